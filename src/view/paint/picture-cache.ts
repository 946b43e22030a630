/** Makes the textures that shots ask for, and lets go of those that were not asked for lately. */
import { CanvasSource, ImageSource, type TextureSource } from "pixi.js";
import { Random } from "../../core/random.ts";
import { dye } from "./dye.ts";
import { PICTURE_CACHE_BYTES } from "../shots/needs.ts";
import { paintOverlay } from "./overlays.ts";
import { blankSheet, type Pen } from "./sheet.ts";
import type { Finish, Overlay, Print, Sketch } from "../shots/shot.ts";

export class PictureCache {
  private readonly imageOf: (file: string) => ImageBitmap | undefined;
  private readonly painted = new Map<string, TextureSource>();
  /** From the least recently used to the most. */
  private readonly prints = new Map<
    string,
    { image: ImageBitmap | null; texture: TextureSource }
  >();

  constructor(imageOf: (file: string) => ImageBitmap | undefined) {
    this.imageOf = imageOf;
  }

  overlay(overlay: Overlay): TextureSource {
    return this.paintOnce(overlay, () => new CanvasSource({ resource: paintOverlay(overlay) }));
  }

  color(color: string): TextureSource {
    return this.paintOnce(color, () => {
      const pen = blankSheet({ width: 1, height: 1 });
      pen.fillStyle = color;
      pen.fillRect(0, 0, 1, 1);
      return new CanvasSource({ resource: pen.canvas, scaleMode: "nearest" });
    });
  }

  sketch(sketch: Sketch, tint: string | null, brightness: number): TextureSource {
    return this.keep(JSON.stringify([sketch.name, tint, brightness]), null, () => {
      const pen = blankSheet(sketch, true);
      sketch.paint(pen, new Random(0, sketch.name));
      return dyed(pen, tint, brightness);
    });
  }

  /** Null while the picture is loading. */
  print({ file, tint, gain, finish }: Print, brightness: number): TextureSource | null {
    const image = this.imageOf(file);
    if (!image) return null;
    const key = JSON.stringify([file, tint, gain * brightness, finish?.name]);
    return this.keep(key, image, () => develop(image, tint, gain * brightness, finish));
  }

  /** Call between frames, never while a texture waits to be drawn. */
  tidy(): void {
    let bytes = 0;
    for (const [key, { image, texture }] of [...this.prints].reverse()) {
      bytes += texture.pixelWidth * texture.pixelHeight * 4;
      const freed = image?.width === 0;
      if (bytes <= PICTURE_CACHE_BYTES && !freed) continue;
      texture.destroy();
      this.prints.delete(key);
    }
  }

  private keep(key: string, image: ImageBitmap | null, make: () => TextureSource): TextureSource {
    const known = this.prints.get(key);
    // A picture that was freed and loaded again is another bitmap under the same name.
    if (known && known.image !== image) known.texture.destroy();
    const print = known?.image === image ? known : { image, texture: make() };
    this.prints.delete(key);
    this.prints.set(key, print);
    return print.texture;
  }

  private paintOnce(key: string, paint: () => TextureSource): TextureSource {
    const texture = this.painted.get(key) ?? paint();
    this.painted.set(key, texture);
    return texture;
  }
}

function develop(
  image: ImageBitmap,
  tint: string | null,
  brightness: number,
  finish?: Finish,
): TextureSource {
  if (tint === null && brightness === 1 && !finish) return new ImageSource({ resource: image });
  const pen = blankSheet(image, true);
  pen.drawImage(image, 0, 0);
  finish?.apply(pen, new Random(0, finish.name));
  return dyed(pen, tint, brightness);
}

function dyed(pen: Pen, tint: string | null, brightness: number): TextureSource {
  if (tint !== null || brightness !== 1) {
    const pixels = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    dye(pixels.data, tint, brightness);
    pen.putImageData(pixels, 0, 0);
  }
  return new CanvasSource({ resource: pen.canvas });
}
