/** A photo as a camera's room, and behind the title, the ending and the dawn. */
import { framing, SCREEN } from "../layout.ts";
import { gradeToDawn, gradeToNight, type Lamp, LAMP_COLORS } from "../pixels/grade.ts";
import type { Size } from "../pixels/planes.ts";
import type { Photo } from "../recipe.ts";
import { black, flood, type Pen, resized, retouch, sheet, withStops } from "./sheet.ts";

const ROOM_COLORS = Object.values(LAMP_COLORS);

/** Beside an upright photo its mirror image goes on, and fades into the dark. */
export function framed(photo: Pen, { focus }: Photo, frame: Size): Pen {
  const pen = sheet(frame);
  const { x, y, width, height } = framing(photo.canvas, frame, focus);
  flood(pen, "black");
  if (x > 0) {
    pen.save();
    pen.scale(-1, 1);
    for (const edge of [x + 1, x + 2 * width - 1])
      pen.drawImage(photo.canvas, -edge, y, width, height);
    pen.restore();
  }
  pen.drawImage(photo.canvas, x, y, width, height);
  return pen;
}

/** After grading, which would even it out again. */
export function darkenMirrors(pen: Pen, photo: Pen): Pen {
  const { width } = pen.canvas;
  const edge = framing(photo.canvas, pen.canvas).x / width;
  if (edge <= 0) return pen;
  const [dark, clear] = [Math.max(0, edge - 0.2), Math.min(0.5, edge + 0.04)];
  const across = pen.createLinearGradient(0, 0, width, 0);
  flood(
    pen,
    withStops(
      across,
      [dark, black(0.92)],
      [clear, black(0)],
      [1 - clear, black(0)],
      [1 - dark, black(0.92)],
    ),
  );
  return pen;
}

export function underLamp(photo: Pen, from: Photo, frame: Size, lamp: Lamp, seed: number): Pen {
  const pen = framed(photo, from, frame);
  if (from.grade !== false) retouch(pen, (pixels) => gradeToNight(pixels, lamp, seed));
  return darkenMirrors(pen, photo);
}

function roomLamp(seed: number, x: number): Lamp {
  return {
    x,
    y: 0.55,
    reach: [0.38, 0.58],
    color: ROOM_COLORS[seed % ROOM_COLORS.length],
    strength: 0.56,
  };
}

export function room(photo: Pen, from: Photo, seed: number, lampX: number): Pen {
  return underLamp(photo, from, SCREEN, roomLamp(seed, lampX), seed);
}

/** The room's own air and shadow, laid over whoever stands in it. */
export function veil(photo: Pen, from: Photo, seed: number, lampX: number): Pen {
  const small = underLamp(photo, from, { width: 160, height: 90 }, roomLamp(seed, lampX), seed);
  const haze = resized(small.canvas, { width: 12, height: 7 });
  const pen = sheet(small.canvas);
  const { width, height } = pen.canvas;
  pen.globalAlpha = 0.15;
  pen.drawImage(haze.canvas, 0, 0, width, height);
  pen.globalAlpha = 1;
  const [x, y] = [lampX * width, 0.42 * height];
  const round = pen.createRadialGradient(x, y, 0.3 * height, x, y, 0.65 * width);
  flood(pen, withStops(round, [0, black(0)], [1, black(0.45)]));
  return pen;
}

export function title(photo: Pen, from: Photo): Pen {
  const lamp: Lamp = {
    x: 0.7,
    y: 0.5,
    reach: [0.36, 0.7],
    color: LAMP_COLORS.tube,
    strength: 0.52,
  };
  return underLamp(photo, from, SCREEN, lamp, 11);
}

export function glimpse(photo: Pen, from: Photo): Pen {
  return room(photo, from, 0, 0.5);
}

export function ending(photo: Pen, from: Photo): Pen {
  return from.grade === false
    ? darkenMirrors(framed(photo, from, SCREEN), photo)
    : dawn(photo, from);
}

export function dawn(photo: Pen, from: Photo): Pen {
  return darkenMirrors(retouch(framed(photo, from, SCREEN), gradeToDawn), photo);
}
