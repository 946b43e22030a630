/** A phantom is its figure's jumpscare, burnt. */
import type { Picture } from "../../art/art-types.ts";
import type { Figure } from "../art/map-art.ts";
import { BURNT } from "../paint/burnt.ts";
import { type Draw, drawBlack, drawPicture, finished } from "./shot.ts";

/** How far through the jumpscare the face has arrived with its jaws shut, and then opened them. */
const STARING = 0.38;
const LEAPING = 0.6;

function frameAt({ art: { jumpscare } }: Figure, along: number): Picture {
  return jumpscare[Math.floor(jumpscare.length * along)];
}

export function phantomPictures(figure: Figure): Picture[] {
  return [frameAt(figure, STARING), frameAt(figure, LEAPING)];
}

/** Against the lens, with the darkened room showing through it. */
export function staringPhantom(figure: Figure): Draw[] {
  return [drawBlack(0.4), finished(drawPicture(frameAt(figure, STARING)), BURNT)];
}

export function leapingPhantom(figure: Figure): Draw {
  return finished(drawPicture(frameAt(figure, LEAPING)), BURNT);
}
