/** Draws shots with one pixi.js renderer. */
import { type Renderer, RenderTexture, type TextureSource } from "pixi.js";
import { PictureCache } from "./picture-cache.ts";
import type { PictureLibrary } from "../art/picture-library.ts";
import { type Draw, filesOf, FRAME, isVisible, type Plate, type Source } from "../shots/shot.ts";
import { SpriteStack } from "./sprite-stack.ts";

export class Painter {
  readonly canvas: HTMLCanvasElement;
  private readonly renderer: Renderer;
  private readonly pictures: PictureCache;
  private readonly has: (file: string) => boolean;
  private readonly screen = new SpriteStack();
  private readonly workbench = new SpriteStack();
  private readonly plates = new Map<Plate["name"], { key: string; texture: RenderTexture }>();
  private brightness = 1;
  private paintedKey = "";

  constructor(renderer: Renderer, library: PictureLibrary) {
    this.renderer = renderer;
    this.pictures = new PictureCache((file) => library.get(file));
    this.has = library.has;
    this.canvas = renderer.canvas;
    this.canvas.style.cssText = "display: block; width: 100%; height: 100%";
    this.canvas.dataset.renderer = renderer.name;
  }

  /** A shot that is the same as the last one costs nothing. */
  paint(shot: Draw[], brightness: number): void {
    this.brightness = brightness;
    const key = this.keyOf(shot);
    if (key === this.paintedKey) return;
    this.paintedKey = key;
    this.lay(this.screen, shot);
    this.renderer.render({ container: this.screen.container, clear: !hidesLastFrame(shot) });
    this.pictures.tidy();
  }

  destroy(): void {
    this.renderer.destroy();
  }

  private keyOf(draws: Draw[]): string {
    return JSON.stringify([draws, this.brightness, filesOf(draws).map(this.has)]);
  }

  private lay(stack: SpriteStack, draws: Draw[]): void {
    stack.lay(
      draws.filter(isVisible).flatMap((draw) => {
        const source = this.textureOf(draw.source);
        return source ? [{ draw, source }] : [];
      }),
    );
  }

  private textureOf(source: Source): TextureSource | null {
    if ("plate" in source) return this.flatten(source.plate);
    if ("overlay" in source) return this.pictures.overlay(source.overlay);
    if ("sketch" in source)
      return this.pictures.sketch(source.sketch, source.tint, source.gain * this.brightness);
    if ("color" in source) return this.pictures.color(source.color);
    return this.pictures.print(source, this.brightness);
  }

  private flatten({ name, width, height, draws }: Plate): TextureSource {
    const key = this.keyOf(draws);
    const old = this.plates.get(name);
    // Offices differ in width.
    const fits = old?.texture.width === width && old.texture.height === height;
    const texture = fits ? old.texture : RenderTexture.create({ width, height });
    if (!fits) old?.texture.destroy(true);
    if (!fits || old.key !== key) {
      this.lay(this.workbench, draws);
      const { container } = this.workbench;
      this.renderer.render({ container, target: texture, clear: true, clearColor: [0, 0, 0, 1] });
      this.plates.set(name, { key, texture });
    }
    return texture.source;
  }
}

/** A plate is opaque, so under one that fills the frame there is nothing to clear. */
function hidesLastFrame([first]: Draw[]): boolean {
  if (!first || !("plate" in first.source) || first.alpha < 1) return false;
  const { x, y, width, height } = first;
  return x <= 0 && y <= 0 && x + width >= FRAME.width && y + height >= FRAME.height;
}
