/**
 * The rare sights. One comes only with a cut, and goes with the next, so it adds no flash. On a
 * camera it takes only an empty room, so it hides nobody, and none has the shape of a figure.
 */
import type { PlayerView } from "../../night/player-view.ts";
import type { Comfort } from "../comfort.ts";
import { ramp } from "../shots/easing.ts";
import {
  clipped,
  type Draw,
  drawPicture,
  drawSketch,
  faded,
  FRAME,
  moved,
  type Sketch,
} from "../shots/shot.ts";
import type { PictureContext, ToolPicture, ToolPictures } from "../shots/tool-picture.ts";
import { HANDS, WRITING } from "./glass.ts";
import { type Occasion, RARE_SIGHTS, type RareSight, type Rarity, raritiesOf } from "./schedule.ts";

/** How long a sight waits for a cut that suits it. */
export const SIGHT_WAITS_SECONDS = 40;
const GENTLE_ALPHA = 0.4;
const SPIDER_STAYS_MS = 4500;
const SPIDER_CLIMBS_MS = 2500;

interface Manner {
  /** It hangs in the office, where the others show on a camera. */
  inOffice?: boolean;
  /** For one that has no baked picture. */
  sketch?: Sketch;
  gain?: number;
  /** How far it has moved from its place, in pixels. */
  drift?: (ageMs: number) => [number, number];
  /** How far it has gone away, from 0 to 1. With less motion, it fades by that much. */
  gone?: (ageMs: number) => number;
}

const climbed = (ageMs: number): number =>
  ramp(ageMs, SPIDER_STAYS_MS, SPIDER_STAYS_MS + SPIDER_CLIMBS_MS);

const MANNERS: Record<RareSight, Manner> = {
  balloon: { drift: (ageMs) => [-260 + ageMs / 45, 14 * Math.sin(ageMs / 700)] },
  moth: {
    // It walks in starts.
    drift(ageMs) {
      const steps = Math.floor(ageMs / 900) + ramp(ageMs % 900, 650, 900);
      return [-90 + 9 * steps, 20 - 16 * steps];
    },
  },
  portrait: { drift: (ageMs) => [-80 + 2 * Math.sin(ageMs / 130), 3 * Math.sin(ageMs / 410)] },
  hands: { sketch: HANDS },
  writing: { sketch: WRITING },
  spider: {
    inOffice: true,
    // It is dark, and hangs before a cluttered wall.
    gain: 2,
    drift: (ageMs) => [-230 + 7 * Math.sin(ageMs / 520), -90 - 620 * climbed(ageMs)],
    gone: climbed,
  },
};

export function rareSights(occasion: Occasion): ToolPictures {
  return { picture: (context) => new RareSights(context, raritiesOf(RARE_SIGHTS, occasion)) };
}

export class RareSights implements ToolPicture {
  private readonly context: PictureContext;
  private due: Rarity<RareSight>[];
  private showing: { name: RareSight; sinceMs: number } | null = null;
  /** Changes at each cut. */
  private take: number | "office" = "office";

  constructor(context: PictureContext, schedule: Rarity<RareSight>[]) {
    this.context = context;
    this.due = schedule;
  }

  follow(view: PlayerView): void {
    const { shown, feed, nowMs } = this.context.motion;
    const take = shown.monitor ? feed.sinceMs : "office";
    const over = view.blackout !== null || view.outcome !== null;
    if (take !== this.take || over) this.showing = null;
    if (take === this.take || over) return;
    this.take = take;
    const sight = this.due.find(({ name, atSeconds }) => {
      const waitedSeconds = view.seconds - atSeconds;
      const suits = MANNERS[name].inOffice
        ? !shown.monitor
        : shown.monitor && this.isEmptyRoom(view);
      return suits && waitedSeconds >= 0 && waitedSeconds < SIGHT_WAITS_SECONDS;
    });
    if (!sight) return;
    this.due = this.due.filter((other) => other !== sight);
    this.showing = { name: sight.name, sinceMs: nowMs };
  }

  feed(comfort: Comfort): Draw[] {
    return this.take === "office" ? [] : this.draws(comfort);
  }

  screen(draws: Draw[], comfort: Comfort): Draw[] {
    if (this.take !== "office" || !this.showing) return draws;
    const uncovered = 1 - this.context.motion.raise;
    return [...draws, ...this.draws(comfort).map((draw) => faded(draw, uncovered))];
  }

  /** An empty lair or an empty box is itself a warning, which nothing may cover. */
  private isEmptyRoom({ failed = [] }: PlayerView): boolean {
    const { camera, seen } = this.context.motion.feed;
    const room = camera === null ? undefined : this.context.mapArt.settings.get(camera);
    if (!room || seen.length > 0 || failed.includes("cameras")) return false;
    const figures = [...this.context.mapArt.figures.values()];
    return room.boxes.length === 0 && !figures.some((who) => who.stages && who.start === camera);
  }

  private draws({ lessMotion, gentleScares }: Comfort): Draw[] {
    if (!this.showing) return [];
    const { name, sinceMs } = this.showing;
    const ageMs = this.context.motion.nowMs - sinceMs;
    const { drift, gone } = MANNERS[name];
    const [right, down] = drift?.(lessMotion ? 0 : ageMs) ?? [0, 0];
    const left = lessMotion && gone ? gone(ageMs) : 0;
    const alpha = (gentleScares ? GENTLE_ALPHA : 1) * (1 - left);
    return this.still(name).map((draw) => faded(clipped(moved(draw, right, down), FRAME), alpha));
  }

  private still(name: RareSight): Draw[] {
    const { sketch, gain = 1 } = MANNERS[name];
    if (sketch) return [drawSketch(sketch, FRAME)];
    const picture = this.context.mapArt.rarities.get(name);
    return picture ? [drawPicture(picture, null, gain)] : [];
  }
}
