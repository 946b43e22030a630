/** One picture of a figure, posed for each place where it is seen. */
import { clamp } from "../../core/clamp.ts";
import { FIGURE_METERS, SCREEN } from "../layout.ts";
import { calm } from "../pixels/calm.ts";
import { type Face, findFace, solidBounds } from "../pixels/outline.ts";
import { fadeEdges, hasTransparency, isOnWhite, removePaper } from "../pixels/paper.ts";
import type { Size } from "../pixels/planes.ts";
import { type Lighting, relight } from "../pixels/relight.ts";
import { type Drawing, STANDING } from "../recipe.ts";
import { black, flood, type Pen, pixelsOf, retouch, shadowOf, sheet, withStops } from "./sheet.ts";

/** Cut out and cropped to its outline. */
export interface Figure {
  canvas: OffscreenCanvas;
  face: Face;
  graded: boolean;
}

const IN_A_ROOM: Lighting = {
  from: [-0.65, -0.75],
  color: [0.97, 1, 0.98],
  strength: 0.68,
  reach: 2.3,
  colorKept: 0.5,
};
const AT_THE_DOOR: Lighting = { ...IN_A_ROOM, from: [0.45, -0.9], strength: 0.55, reach: 1.7 };
const IN_THE_DARK: Lighting = {
  from: [0.2, 1],
  color: [0.8, 0.9, 1.25],
  strength: 0.42,
  reach: 0.4,
  colorKept: 0.15,
};
const UP_CLOSE: Lighting = {
  from: [0.5, 0.85],
  color: [1.12, 0.96, 0.82],
  strength: 0.66,
  reach: 0.75,
  colorKept: 0.7,
};

export function cutOut(picture: Pen, { removeBackground, face, grade }: Drawing): Figure {
  const pixels = pixelsOf(picture);
  const clear = hasTransparency(pixels);
  const cut = clear || ((removeBackground ?? isOnWhite(pixels)) && removePaper(pixels));
  if (!cut && grade !== false) fadeEdges(pixels);
  const bounds = solidBounds(pixels);
  if (!bounds) throw new Error("it is transparent all over");
  const pen = sheet(bounds);
  pen.putImageData(pixels, -bounds.x, -bounds.y);
  const found = findFace(pixelsOf(pen));
  const given = face && {
    x: face[0] * pixels.width - bounds.x,
    y: face[1] * pixels.height - bounds.y,
  };
  return { canvas: pen.canvas, face: { ...found, ...given }, graded: grade !== false };
}

/** On a sheet of this size, with its face at `to`. */
function posed(figure: Figure, size: Size, to: Face, lighting: Lighting, tilt = 0): Pen {
  const { canvas, face, graded } = figure;
  const pen = sheet(size);
  pen.translate(to.x, to.y);
  pen.rotate(tilt);
  pen.scale(to.size / face.size, to.size / face.size);
  pen.drawImage(canvas, -face.x, -face.y);
  pen.resetTransform();
  return graded ? retouch(pen, (pixels) => relight(pixels, to, lighting)) : pen;
}

/** With a shadow at its feet, and a darkness around it that parts it from any clutter. */
export function standing(figure: Figure): Pen {
  const { canvas, face, graded } = figure;
  const { spot, width, height } = STANDING;
  const tall = FIGURE_METERS * spot.pixelsPerMeter;
  const scale = Math.min(tall / canvas.height, (0.75 * width) / canvas.width);
  const [wide, high] = [canvas.width * scale, canvas.height * scale];
  const to = {
    x: spot.x - wide / 2 + face.x * scale,
    y: spot.y - high + face.y * scale,
    size: face.size * scale,
  };
  const body = posed(figure, STANDING, to, { ...IN_A_ROOM, reach: (0.62 * high) / to.size });
  if (!graded) return body;
  const pen = sheet(STANDING);
  pen.globalAlpha = 0.6;
  pen.drawImage(shadowOf(body, 40), 22, 26, width, height);
  pen.globalAlpha = 0.75;
  pen.setTransform(1, 0, -0.1, -0.1, 0.1 * spot.y, 1.1 * spot.y - 8);
  pen.drawImage(shadowOf(body, 24), 0, 0, width, height);
  pen.setTransform(0.6 * wide, 0, 0, 36, spot.x, spot.y - 6);
  pen.fillStyle = withStops(
    pen.createRadialGradient(0, 0, 0.2, 0, 0, 1),
    [0, "black"],
    [1, black(0)],
  );
  pen.fillRect(-1, -1, 2, 2);
  pen.resetTransform();
  pen.globalAlpha = 1;
  pen.drawImage(body.canvas, 0, 0);
  return pen;
}

function fadeSides(pen: Pen): Pen {
  const across = pen.createLinearGradient(0, 0, pen.canvas.width, 0);
  const down = pen.createLinearGradient(0, 0, 0, pen.canvas.height);
  // Darkness first, so that legs end in shadow and not in thin air.
  const legs = pen.createLinearGradient(0, 0.65 * pen.canvas.height, 0, pen.canvas.height);
  flood(pen, withStops(legs, [0, black(0)], [0.8, "black"]), "source-atop");
  for (const way of [across, down]) {
    flood(
      pen,
      withStops(way, [0, "black"], [0.09, black(0)], [0.88, black(0)], [1, "black"]),
      "destination-out",
    );
  }
  return pen;
}

/** Leaning into an entrance of this size, with its face where the door's window is. */
export function visitor(figure: Figure, size: Size, dark: boolean): Pen {
  const { width, height } = size;
  const [low, y] = height > 1.3 * width ? [false, height / 3] : [true, 0.42 * height];
  // It reaches the floor if it can do so with its face still in the window.
  const reaching =
    (figure.face.size * (height - y)) / Math.max(1, figure.canvas.height - figure.face.y);
  const across = low ? 0.62 * Math.min(width, height) : clamp(reaching, 0.52 * width, 0.8 * width);
  const to = { x: width / 2, y, size: across };
  if (!dark) return fadeSides(posed(figure, size, to, AT_THE_DOOR, -0.09));
  // A blackout's face flickers, so it is always dim.
  return fadeSides(posed({ ...figure, graded: true }, size, to, IN_THE_DARK, 0.12));
}

export function faceOf(figure: Figure): Pen {
  const lighting = { ...IN_A_ROOM, strength: 0.75 };
  return posed(figure, { width: 128, height: 128 }, { x: 64, y: 64, size: 100 }, lighting);
}

/** The title's picture, for a game that gives none. */
export function portrait(figure: Figure, twitch: number): Pen {
  const to = { x: 930 + 14 * twitch, y: 330, size: 520 + 25 * Math.abs(twitch) };
  const lighting = { ...UP_CLOSE, strength: 0.5, reach: 0.55 };
  const pen = posed(figure, SCREEN, to, lighting, 0.1 + 0.17 * twitch);
  flood(pen, "black", "destination-over");
  return pen;
}

/** Its face large and lit from below, on a sheet with room to turn it. */
export function closeUp(figure: Figure): Figure {
  const face = { x: 640, y: 430, size: 560 };
  const pen = posed(figure, { width: 1280, height: 1100 }, face, UP_CLOSE);
  return { ...figure, face, canvas: retouch(pen, calm).canvas };
}
