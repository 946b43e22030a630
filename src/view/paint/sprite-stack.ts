/**
 * Lays a list of draws out as sprites, which it reuses from frame to frame. There are no blend
 * modes: pixi.js keeps one mode for all of its canvases, so one used on a plate would stick there.
 */
import { Container, Rectangle, Sprite, Texture, type TextureSource } from "pixi.js";
import type { Draw } from "../shots/shot.ts";

export class SpriteStack {
  readonly container = new Container();
  private readonly sprites: Sprite[] = [];

  lay(draws: { draw: Draw; source: TextureSource }[]): void {
    while (this.sprites.length < draws.length) this.sprites.push(new Sprite());
    this.container.removeChildren();
    this.sprites.forEach((sprite, index) => {
      if (index >= draws.length) return wear(sprite, Texture.EMPTY);
      const { draw, source } = draws[index];
      const frame = frameOf(draw, source);
      const same = sprite.texture.source === source && isSameRect(sprite.texture.frame, frame);
      if (!same) wear(sprite, new Texture({ source, frame }));
      const across = draw.width / frame.width;
      sprite.scale.set(draw.mirrored ? -across : across, draw.height / frame.height);
      sprite.position.set(draw.mirrored ? draw.x + draw.width : draw.x, draw.y);
      sprite.alpha = draw.alpha;
      this.container.addChild(sprite);
    });
  }
}

function wear(sprite: Sprite, texture: Texture): void {
  const old = sprite.texture;
  sprite.texture = texture;
  if (old !== Texture.EMPTY) old.destroy();
}

/** In whole pixels: without a GPU, a copy that needs no resampling is several times faster. */
function frameOf({ part }: Draw, { width, height }: TextureSource): Rectangle {
  if (!part) return new Rectangle(0, 0, width, height);
  return new Rectangle(
    Math.round(part.x * width),
    Math.round(part.y * height),
    Math.max(1, Math.round(part.width * width)),
    Math.max(1, Math.round(part.height * height)),
  );
}

function isSameRect(a: Rectangle, b: Rectangle): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}
