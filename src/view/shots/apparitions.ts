/** What fills the screen for a moment and does no harm: a phantom's leap, and a trigger's picture. */
import type { PlayerView } from "../../night/player-view.ts";
import type { MapArt } from "../art/map-art.ts";
import type { Comfort } from "../comfort.ts";
import { ramp, swell } from "./easing.ts";
import { shaken } from "./endings.ts";
import type { Motion } from "./motion.ts";
import { leapingPhantom } from "./phantom.ts";
import { type Draw, drawBlack, drawPicture, faded, filesOf, FRAME, scaled } from "./shot.ts";

const LENGTH_MS = 800;
const FADE_MS = 320;
const SOFT_START_MS = 220;
/** One that could not be shown by then would no longer belong to its sound. */
const PATIENCE_MS = 2000;
const FACE = { x: FRAME.width / 2, y: FRAME.height * 0.4 };

interface Apparition {
  draw: Draw;
  leaps: boolean;
  sinceMs: number;
}

export class Apparitions {
  private readonly mapArt: MapArt;
  private readonly motion: Motion;
  private noticedSeconds = -1;
  private waiting: Apparition | null = null;
  private showing: Apparition | null = null;

  constructor(mapArt: MapArt, motion: Motion) {
    this.mapArt = mapArt;
    this.motion = motion;
  }

  /** What the one that is waiting needs. */
  get files(): string[] {
    return this.waiting ? filesOf([this.waiting.draw]) : [];
  }

  /** Call for every tick: a cue or a notice is in the view for only one. */
  notice({ cues, notices = [] }: PlayerView): void {
    const { figures, glimpses } = this.mapArt;
    const leap = cues.find(({ kind }) => kind === "leap");
    const notice = notices.findLast(({ picture }) => picture);
    const t = (leap ?? notice)?.t;
    if (t === undefined || t === this.noticedSeconds) return;
    this.noticedSeconds = t;
    const figure = leap && figures.get(leap.who);
    const picture = notice?.picture && glimpses.get(notice.picture);
    const draw = figure ? leapingPhantom(figure) : picture && drawPicture(picture);
    if (draw) this.waiting = { draw, leaps: leap !== undefined, sinceMs: this.motion.nowMs };
  }

  /** An ending takes the screen from them. */
  follow(view: PlayerView, has: (file: string) => boolean): void {
    const { nowMs } = this.motion;
    this.notice(view);
    if (this.showing && nowMs - this.showing.sinceMs >= LENGTH_MS) this.showing = null;
    if (this.waiting && nowMs - this.waiting.sinceMs > PATIENCE_MS) this.waiting = null;
    if (view.outcome && view.outcome !== "survived") this.waiting = null;
    if (!this.waiting || this.showing || !this.files.every(has)) return;
    if (!this.motion.bookChange([SOFT_START_MS, LENGTH_MS])) return;
    this.showing = { ...this.waiting, sinceMs: nowMs };
    this.waiting = null;
  }

  draws({ gentleScares, noFlashes, lessMotion }: Comfort): Draw[] {
    if (!this.showing) return [];
    const { draw, leaps, sinceMs } = this.showing;
    const ageMs = this.motion.nowMs - sinceMs;
    if (gentleScares) return [faded(draw, 0.4 * swell(ageMs, LENGTH_MS))];
    const start = noFlashes ? ramp(ageMs, 0, SOFT_START_MS) : 1;
    const strength = start * (1 - ramp(ageMs, LENGTH_MS - FADE_MS, LENGTH_MS));
    const size = 1.06 + 0.3 * ramp(ageMs, -200, 300) + (0.25 * ageMs) / LENGTH_MS;
    const placed = leaps && !lessMotion ? shaken(scaled(draw, FACE, size), ageMs, 12) : draw;
    return [drawBlack(0.8 * strength), faded(placed, strength)];
  }
}
