/** The frames of a jumpscare, from one still: it springs up from below, and its jaw drops. */
import { smooth } from "../pixels/planes.ts";
import type { Figure } from "./figures.ts";
import { black, flood, type Pen, sheet, withStops } from "./sheet.ts";

const FRAME = { width: 960, height: 540 };

/**
 * Where the face is and how large, in heights of the frame. The last three repeat, so they differ
 * too little to flash.
 */
const POSES = [
  { x: -0.2, y: 1, size: 0.3, tilt: -0.4, jaw: 0, smear: 0.2 },
  { x: -0.15, y: 0.66, size: 0.4, tilt: -0.3, jaw: 0, smear: 0.18 },
  { x: -0.08, y: 0.45, size: 0.54, tilt: -0.16, jaw: 0.1, smear: 0.14 },
  { x: 0, y: 0.38, size: 0.66, tilt: 0.02, jaw: 0.45, smear: 0.12 },
  { x: 0.03, y: 0.41, size: 0.8, tilt: 0.15, jaw: 0.9, smear: 0.08 },
  { x: 0.01, y: 0.4, size: 0.84, tilt: 0.07, jaw: 0.55, smear: 0.03 },
  { x: 0, y: 0.4, size: 0.85, tilt: 0.1, jaw: 0.8, smear: 0.03 },
  { x: 0, y: 0.4, size: 0.87, tilt: 0.13, jaw: 1, smear: 0.03 },
];

const SMEARS = 4;
const STRIP_PIXELS = 2;

/** Stretches the lower half of the face downward. */
function gaping({ canvas, face }: Figure, jaw: number): OffscreenCanvas {
  const pen = sheet(canvas);
  const dropAt = (y: number): number =>
    Math.round(y + 0.17 * jaw * face.size * smooth((y - face.y) / face.size, 0.02, 0.42));
  for (let y = 0; y < canvas.height; y += STRIP_PIXELS) {
    const [top, bottom] = [dropAt(y), dropAt(y + STRIP_PIXELS)];
    pen.drawImage(canvas, 0, y, canvas.width, STRIP_PIXELS, 0, top, canvas.width, bottom - top);
  }
  return pen.canvas;
}

/** `close` is as `closeUp` gives it. */
export function scareFrame(close: Figure, frame: number): Pen {
  const { x, y, size, tilt, jaw, smear } = POSES[frame];
  const { face } = close;
  const { width, height } = FRAME;
  const still = gaping(close, jaw);
  const pen = sheet(still);
  pen.drawImage(still, 0, 0);
  // Nothing may end at the straight edge of the sheet.
  const edge = pen.createRadialGradient(
    face.x,
    face.y + 90,
    0.8 * face.size,
    face.x,
    face.y + 90,
    1.1 * face.size,
  );
  flood(pen, withStops(edge, [0, black(0)], [1, "black"]), "destination-out");
  const shot = sheet(FRAME);
  shot.imageSmoothingQuality = "low";
  for (let copy = 0; copy <= SMEARS; copy++) {
    const scale = ((size * height) / face.size) * (1 + (smear * copy) / SMEARS);
    shot.globalAlpha = copy === 0 ? 1 : 0.14;
    shot.setTransform(scale, 0, 0, scale, width / 2 + x * height, y * height);
    shot.rotate(tilt);
    shot.drawImage(pen.canvas, -face.x, -face.y);
  }
  return shot;
}
