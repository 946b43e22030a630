/** Where things go on a maker's picture: its crop, the spots in a room and the office's entrances. */
import type { Rect, Spot } from "../art/art-types.ts";
import { LEAST_OFFICE_WIDTH, type OwnEntrance, type OwnSpot } from "../building/own-art.ts";
import { clamp } from "../core/clamp.ts";
import type { Door } from "../core/vocabulary.ts";
import type { Size } from "./pixels/planes.ts";

export const SCREEN: Rect = { x: 0, y: 0, width: 1280, height: 720 };

/** How tall the built-in looks are, so that anyone's figure is their size. */
export const FIGURE_METERS = 2.2;
export const USUAL_HEIGHT = 0.6;
export const USUAL_FOCUS: [number, number] = [0.5, 0.56];

const MOST_OFFICE_WIDTH = 2560;
/** An upright photo is not cropped to less than this much of its height. */
const LEAST_SHOWN = 0.58;

/** With its feet below the screen, a figure cannot be seen to miss a floor that nobody marked. */
export const USUAL_SPOTS: Required<Omit<OwnSpot, "for">>[] = [
  { at: [0.47, 1.1], height: 0.92 },
  { at: [0.24, 1.04], height: 0.78 },
  { at: [0.68, 1.02], height: 0.76 },
  { at: [0.36, 1], height: 0.68 },
  { at: [0.58, 1], height: 0.66 },
];

export const USUAL_ENTRANCES: Record<Door, Required<OwnEntrance>> = {
  left: { at: [0.125, 0.55], size: [0.2, 0.9] },
  right: { at: [0.875, 0.55], size: [0.2, 0.9] },
  vent: { at: [0.5, 0.17], size: [0.15, 0.24] },
};

/** Where the whole picture lies over a frame. An upright one leaves a gap at either side. */
export function framing(picture: Size, frame: Size, [x, y] = USUAL_FOCUS): Rect {
  const [across, down] = [frame.width / picture.width, frame.height / picture.height];
  const scale = Math.max(down, Math.min(across, down / LEAST_SHOWN));
  const [width, height] = [picture.width * scale, picture.height * scale];
  const spare = frame.width - width;
  return {
    x: spare > 0 ? spare / 2 : clamp(frame.width / 2 - x * width, spare, 0),
    y: clamp(frame.height / 2 - y * height, Math.min(0, frame.height - height), 0),
    width,
    height,
  };
}

export function officeWidth({ width, height }: Size): number {
  return Math.round(clamp((SCREEN.height * width) / height, LEAST_OFFICE_WIDTH, MOST_OFFICE_WIDTH));
}

export function spotOf({ at: [x, y], height = USUAL_HEIGHT }: OwnSpot): Spot {
  const pixelsPerMeter = (height * SCREEN.height) / FIGURE_METERS;
  return { x: x * SCREEN.width, y: y * SCREEN.height, pixelsPerMeter };
}

/** The maker's, and then the usual ones that are clear of all of those, for a crowd. */
export function spareSpots(given: OwnSpot[] = []): Spot[] {
  const isClear = ({ at }: OwnSpot): boolean =>
    given.every((other) => Math.abs(other.at[0] - at[0]) > 0.08);
  const spares = [...given.filter((spot) => !spot.for), ...USUAL_SPOTS.filter(isClear)];
  return (spares.length > 0 ? spares : USUAL_SPOTS).map(spotOf);
}

export interface Entrance {
  door: Door;
  opening: Rect;
  doorButton: Rect;
  lightButton: Rect;
  /** The maker has marked it on the photo, so its light shows what the photo has there. */
  marked: boolean;
}

const BUTTON = { width: 62, height: 72 };
const BUTTON_GAP = 24;

function rounded({ x, y, width, height }: Rect): Rect {
  const [left, top, wide, tall] = [x, y, width, height].map(Math.round);
  return { x: left, y: top, width: wide, height: tall };
}

/** Its buttons are on the side toward the middle of the office, and never off the picture. */
export function entranceOf(door: Door, office: Size, given?: OwnEntrance): Entrance {
  const usual = USUAL_ENTRANCES[door];
  const { at, size: marked } = given ?? { at: usual.at };
  const width = marked ? marked[0] * office.width : usual.size[0] * LEAST_OFFICE_WIDTH;
  const height = (marked ?? usual.size)[1] * office.height;
  const x = clamp(at[0] * office.width - width / 2, 0, office.width - width);
  const y = clamp(at[1] * office.height - height / 2, 0, office.height - height);
  const beside = at[0] > 0.5 ? x - BUTTON_GAP - BUTTON.width : x + width + BUTTON_GAP;
  const doorButton = rounded({
    x: clamp(beside, 0, office.width - BUTTON.width),
    y: clamp(y + 0.45 * height - BUTTON.height, 40, office.height - 3.5 * BUTTON.height),
    ...BUTTON,
  });
  const lightButton = { ...doorButton, y: doorButton.y + BUTTON.height };
  return {
    door,
    opening: rounded({ x, y, width, height }),
    doorButton,
    lightButton,
    marked: !!given,
  };
}
