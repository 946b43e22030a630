/** Recolors pixels, once for each picture: neither renderer tints or filters a frame. */
import { clamp } from "../../core/clamp.ts";
import { levelsOf, lightness } from "./color.ts";

/** How much of a tinted picture's own color is replaced. */
const TINT_STRENGTH = 0.75;
/** Teeth, eyes and glints are lighter than this, and keep their color. */
const UNTINTED_LIGHTNESS = 190;
/** Keeps a pure blue, which is very dark to the eye, from being raised until it clips. */
const MOST_TINT_GAIN = 2.2;

/**
 * Changes RGBA bytes in place. A tint replaces hue and keeps lightness, so a shadow stays black and
 * no tint makes anyone too dark to see. Brightness above 1 lifts the shadows and spares the lamps.
 * A tint given as `#rrggbbaa` is weaker by its alpha.
 */
export function dye(pixels: Uint8ClampedArray, tint: string | null, brightness: number): void {
  if (tint) recolor(pixels, tint);
  if (brightness === 1) return;
  const curve = Uint8ClampedArray.from({ length: 256 }, (_, level) => {
    return (level * brightness) / (1 + (Math.max(0, brightness - 1) * level) / 255);
  });
  for (let at = 0; at < pixels.length; at += 4) {
    pixels[at] = curve[pixels[at]];
    pixels[at + 1] = curve[pixels[at + 1]];
    pixels[at + 2] = curve[pixels[at + 2]];
  }
}

function recolor(pixels: Uint8ClampedArray, tint: string): void {
  const channels = levelsOf(tint).map((level) => level + 8);
  const tintLightness = lightness(channels[0], channels[1], channels[2]);
  const [red, green, blue] = channels.map((level) =>
    Math.min(level / tintLightness, MOST_TINT_GAIN),
  );
  const most = (TINT_STRENGTH * parseInt(tint.slice(7) || "ff", 16)) / 255;
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3] === 0) continue;
    const gray = lightness(pixels[at], pixels[at + 1], pixels[at + 2]);
    const strength = most * clamp((UNTINTED_LIGHTNESS - gray) / 110);
    pixels[at] += (gray * red - pixels[at]) * strength;
    pixels[at + 1] += (gray * green - pixels[at + 1]) * strength;
    pixels[at + 2] += (gray * blue - pixels[at + 2]) * strength;
  }
}
