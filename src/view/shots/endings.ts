/** The timelines of a blackout and of each way that a night can end. */
import type { Picture } from "../../art/art-types.ts";
import { clamp } from "../../core/clamp.ts";
import type { BlackoutPhase, PlayerView } from "../../night/player-view.ts";
import type { Comfort } from "../comfort.ts";
import { ramp, scatter, swell } from "./easing.ts";
import { noise } from "./noise.ts";
import type { MapArt } from "../art/map-art.ts";
import { type Draw, drawBlack, drawPicture, faded, FRAME, moved, scaled } from "./shot.ts";

export type Ending =
  | { kind: "jumpscare"; frames: Picture[]; tint: string | null }
  | { kind: "dawn" }
  | { kind: "lights-out" };

export const ENDING_MS: Record<Ending["kind"], number> = {
  jumpscare: 1800,
  dawn: 5000,
  "lights-out": 7000,
};

export const LIGHTS_DIE_MS = 1400;
const EYES_OPEN_MS = 2000;
const EYES_SHUT_MS = 6500;
const SCARE_FRAME_MS = 1000 / 18;
const SCARE_CUT_MS = 1250;
/** One step is longer than a sixth of a second, so the face cannot flash too fast. */
const FACE_STEP_MS = 230;
const FACE_GLOWS = [1, 1, 0.25, 1, 0.7, 1, 1, 0.1, 0.1, 1, 0.45, 1, 1];

/** `wasDark` tells whether a blackout's phases came first. */
export function endingOf(mapArt: MapArt, view: PlayerView, wasDark: boolean): Ending | null {
  if (view.outcome === null) return null;
  if (view.outcome === "survived") return { kind: "dawn" };
  if (view.outcome === "power-out" && !wasDark) return { kind: "lights-out" };
  const catcher = view.caught && mapArt.figures.get(view.caught.who);
  const { jumpscare } = catcher?.art ?? mapArt.blackoutFigure;
  return { kind: "jumpscare", frames: jumpscare, tint: catcher?.tint ?? null };
}

/** The `lights-out` ending goes through a blackout's phases by the clock. */
export function lightsOutPhase(ageMs: number): BlackoutPhase {
  if (ageMs < EYES_OPEN_MS) return "dark";
  return ageMs < EYES_SHUT_MS ? "music" : "black";
}

/** How brightly the face shows, `ageMs` into the music. */
export function faceGlow(ageMs: number, comfort: Comfort): number {
  if (comfort.noFlashes) return ramp(ageMs, 0, 900);
  return ramp(ageMs, 0, 200) * FACE_GLOWS[Math.floor(ageMs / FACE_STEP_MS) % FACE_GLOWS.length];
}

export function dawnShot({ office }: MapArt, room: Draw[], ageMs: number): Draw[] {
  if (ageMs < 900) return [...room, drawBlack(ramp(ageMs, 0, 900))];
  return [faded(drawPicture(office.dawn), ramp(ageMs, 1100, 3600))];
}

export function jumpscareShot(
  frames: Draw[],
  room: Draw[],
  ageMs: number,
  comfort: Comfort,
): Draw[] {
  if (comfort.gentleScares) {
    const dark = ramp(ageMs, 0, 700);
    const still = faded(frames[Math.floor(frames.length / 4)], 0.4 * swell(ageMs - 300, 1500));
    return [...(dark < 1 ? [...room, drawBlack(dark)] : []), still];
  }
  const afterMs = ageMs - SCARE_CUT_MS;
  if (afterMs >= 0 && !comfort.noFlashes) {
    return [noise("snow", 0.9 - 0.68 * ramp(afterMs, 250, 1400), ageMs, comfort)];
  }
  if (afterMs >= 500) return [];
  const face = frames[scareFrame(frames.length, ageMs, comfort)];
  return [
    ...room.map((draw) => shaken(draw, ageMs, comfort.lessMotion ? 0 : 7)),
    drawBlack(0.7 * ramp(ageMs, 0, 450)),
    comfort.lessMotion ? face : lunging(face, ageMs),
    drawBlack(ramp(afterMs, 0, 500)),
  ];
}

/** The frames play once, and then the jaws work back and forth over the last three. */
function scareFrame(count: number, ageMs: number, { lessMotion, noFlashes }: Comfort): number {
  const step = Math.floor(ageMs / SCARE_FRAME_MS);
  if (step < count) return step;
  const back = lessMotion || noFlashes ? 0 : [1, 2, 1, 0][Math.floor((step - count) / 2) % 4];
  return Math.max(0, count - 1 - back);
}

/** Always larger than the shake is wide, so that the picture's cut edges stay off the screen. */
function lunging(face: Draw, ageMs: number): Draw {
  const size = 1.065 + 0.07 * clamp(ageMs / SCARE_CUT_MS) ** 2;
  return shaken(scaled(face, { x: FRAME.width / 2, y: FRAME.height / 3 }, size), ageMs, 15);
}

export function shaken(draw: Draw, ageMs: number, pixels: number): Draw {
  const step = Math.floor(ageMs / 33);
  const [right, down] = [step, step + 0.5].map((at) => Math.round((2 * scatter(at) - 1) * pixels));
  return moved(draw, right, down);
}
