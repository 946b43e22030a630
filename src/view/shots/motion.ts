/** Follows the player's view through time: doors fall, lights flicker, the monitor flips. */
import { clamp } from "../../core/clamp.ts";
import { type Door, DOORS } from "../../core/vocabulary.ts";
import type { PlayerView, Sighting } from "../../night/player-view.ts";
import type { Comfort } from "../comfort.ts";
import { approach, ramp, scatter, swell } from "./easing.ts";
import { FlashBudget } from "./flash-budget.ts";
import { USUAL_PLAN } from "./framing.ts";

const SLAM_MS = 130;
const LIFT_MS = 260;
const FLIP_MS = 190;
export const SOFT_LIGHT_MS = 160;
const BURST_MS = 260;
const DIP_MS = 190;
const GUTTER_MS = 900;
const TURN_LAG_MS = 110;
/** Spreads a masher's changes over the second, so that the picture never lags far behind. */
const CHANGE_GAP_MS = 110;
/** The light is steady for long enough to see who is there. */
const STEADY_LIGHT_MS = 550;

export interface DoorwayPose {
  /** From 0, open, to 1, shut. */
  drop: number;
  /** From 0, dark, to 1. */
  light: number;
  visitors: Sighting[];
}

export interface Feed {
  camera: string | null;
  seen: Sighting[];
  /** When this camera and company came on. */
  sinceMs: number;
  /** The id of one who has come up to the lens. */
  staring: string | null;
}

type Controls = Pick<PlayerView, "shut" | "light" | "monitor" | "camera" | "seen">;

export class Motion {
  nowMs = 0;
  /** From -1, the left door, to 1. */
  facing = 0;
  /** How far up the monitor is, from 0 to 1. */
  raise = 0;
  /** The view's controls, a moment late when they change faster than the eye should see. */
  shown: Controls = { shut: [], light: null, monitor: false, camera: null, seen: [] };
  feed: Feed = { camera: null, seen: [], sinceMs: 0, staring: null };
  /** Where the floor plan covers the monitor. */
  plan = USUAL_PLAN;
  readonly doorways: Record<Door, DoorwayPose> = {
    left: { drop: 0, light: 0, visitors: [] },
    right: { drop: 0, light: 0, visitors: [] },
    vent: { drop: 0, light: 0, visitors: [] },
  };
  private readonly random: () => number;
  private readonly budget = new FlashBudget();
  private changedMs = -Infinity;
  private slamMs = -Infinity;
  private burstMs = -Infinity;
  private dipMs = -Infinity;
  private gutterMs = -Infinity;
  private nextDipMs = 0;
  private nextGutterMs: number;
  private fresh = true;

  constructor(random: () => number) {
    this.random = random;
    this.nextGutterMs = this.later(20_000, 50_000);
  }

  /** How much static covers the feed, from 0 to 1. */
  get burst(): number {
    return 1 - ramp(this.nowMs - this.burstMs, BURST_MS * 0.25, BURST_MS);
  }

  /** How far the office's lamp has sunk, from 0 to 1. */
  get gutter(): number {
    return swell(this.nowMs - this.gutterMs, GUTTER_MS);
  }

  /** Pixels by which a slammed door has knocked the office down. */
  get jolt(): number {
    const ageMs = Math.min(this.nowMs - this.slamMs, 240);
    return 5 * Math.cos(ageMs / 22) * (1 - ageMs / 240) ** 2;
  }

  /** What is left of a door light by its failing tube, from 0 to 1. */
  buzz(comfort: Comfort): number {
    if (comfort.noFlashes) return 1;
    const shimmer = 0.06 * scatter(Math.floor(this.nowMs / 50));
    return 1 - Math.max(shimmer, 0.6 * swell(this.nowMs - this.dipMs, DIP_MS));
  }

  /** `staring` is who should be at the lens of the view's camera. */
  advance(
    view: PlayerView,
    elapsedMs: number,
    comfort: Comfort,
    staring: string | null = null,
  ): void {
    this.nowMs += elapsedMs;
    const over = view.outcome !== null || view.blackout !== null;
    if (over) this.letGo(view);
    else this.follow(view, comfort, comfort.gentleScares ? null : staring);
    // A resumed night opens with its doors and monitor where they were.
    this.move(this.fresh ? Infinity : elapsedMs, comfort);
    this.fresh = false;
    this.calm(comfort);
    if (!over && !comfort.noFlashes && !this.shown.monitor) this.flicker();
  }

  /** For whatever else moves: books swings that will be over after these delays, or none. */
  bookChange(delaysMs: number[]): boolean {
    return this.budget.bookChange(this.nowMs, delaysMs);
  }

  bookEffect(delaysMs: number[]): boolean {
    return this.budget.bookEffect(this.nowMs, delaysMs);
  }

  turnToward(heading: number, elapsedMs: number): void {
    const gap = heading - this.facing;
    const eased = Math.abs(gap) < 0.002 ? 1 : 1 - Math.exp(-elapsedMs / TURN_LAG_MS);
    this.facing = clamp(this.facing + gap * eased, -1, 1);
  }

  /**
   * With no sweep, the guard faces one of three ways. The heading must go all the way to another,
   * or a button would jump away from the pointer that nears it.
   */
  cutToward(heading: number): void {
    const settled = Number.isInteger(this.facing) && Math.abs(heading - this.facing) < 1;
    if (!settled && this.budget.bookCut(this.nowMs)) this.facing = Math.round(heading);
  }

  /** A setting also ends whatever began before it was chosen. */
  private calm({ noFlashes, lessMotion }: Comfort): void {
    if (noFlashes) this.burstMs = this.dipMs = this.gutterMs = -Infinity;
    if (lessMotion) this.slamMs = -Infinity;
  }

  private follow(view: PlayerView, comfort: Comfort, staring: string | null): void {
    const before = this.shown;
    if (keyOf(view) === keyOf(before)) {
      // A box runs down with no cut.
      if (view.monitor) this.feed.seen = view.seen;
      if (view.monitor && staring !== this.feed.staring) this.turnFace(staring, comfort);
      return;
    }
    if (this.nowMs < this.changedMs + CHANGE_GAP_MS) return;
    if (!this.budget.bookChange(this.nowMs, swingsBetween(before, view, comfort))) return;
    this.changedMs = this.nowMs;
    this.shown = view;
    if (view.light) this.doorways[view.light].visitors = view.seen;
    if (view.light !== before.light) this.nextDipMs = this.later(STEADY_LIGHT_MS, 1100);
    if (!view.monitor) return;
    this.feed = { camera: view.camera, seen: view.seen, sinceMs: this.nowMs, staring };
    const delayMs = before.monitor || comfort.lessMotion ? 0 : FLIP_MS * 0.6;
    const wanted = !comfort.noFlashes && !this.fresh;
    if (wanted && this.budget.bookEffect(this.nowMs, [delayMs + BURST_MS])) {
      this.burstMs = this.nowMs + delayMs;
    }
  }

  /** It moves behind a burst of static. With no flashes or less motion, it waits for the next look. */
  private turnFace(staring: string | null, { noFlashes, lessMotion, gentleScares }: Comfort): void {
    if (gentleScares) this.feed.staring = null;
    if (gentleScares || noFlashes || lessMotion || this.raise < 1) return;
    if (!this.budget.bookEffect(this.nowMs, [0, BURST_MS])) return;
    this.burstMs = this.nowMs;
    this.feed.staring = staring;
  }

  private letGo({ outcome, caught }: PlayerView): void {
    if (outcome === "survived") return;
    const shut = caught ? this.shown.shut.filter((door) => door !== caught.door) : [];
    this.shown = { ...this.shown, shut, light: null, monitor: false, seen: [] };
  }

  private move(elapsedMs: number, { lessMotion, noFlashes }: Comfort): void {
    const { shut, light, monitor } = this.shown;
    this.raise = approach(this.raise, monitor ? 1 : 0, lessMotion ? 1 : elapsedMs / FLIP_MS);
    for (const door of DOORS) {
      const pose = this.doorways[door];
      const falling = shut.includes(door);
      const drop = approach(pose.drop, falling ? 1 : 0, elapsedMs / (falling ? SLAM_MS : LIFT_MS));
      if (drop === 1 && pose.drop < 1 && !this.fresh) this.slamMs = this.nowMs;
      pose.drop = drop;
      const step = noFlashes ? elapsedMs / SOFT_LIGHT_MS : 1;
      pose.light = approach(pose.light, light === door ? 1 : 0, step);
    }
  }

  private flicker(): void {
    const { nowMs, budget } = this;
    if (this.shown.light && nowMs >= this.nextDipMs) {
      if (budget.bookEffect(nowMs, [DIP_MS * 0.3, DIP_MS])) this.dipMs = nowMs;
      this.nextDipMs = this.later(500, 1700);
    }
    if (!this.shown.light && nowMs >= this.nextGutterMs) {
      if (budget.bookEffect(nowMs, [GUTTER_MS * 0.3, GUTTER_MS])) this.gutterMs = nowMs;
      this.nextGutterMs = this.later(25_000, 70_000);
    }
  }

  private later(leastMs: number, mostMs: number): number {
    return this.nowMs + leastMs + this.random() * (mostMs - leastMs);
  }
}

/** When each swing of a change is over. Parts that move at different speeds swing separately. */
function swingsBetween(before: Controls, after: Controls, { noFlashes }: Comfort): number[] {
  const doors = DOORS.filter((door) => before.shut.includes(door) !== after.shut.includes(door));
  const delaysMs = [];
  if (doors.length > 0) {
    delaysMs.push(doors.every((door) => after.shut.includes(door)) ? SLAM_MS : LIFT_MS);
  }
  if (before.monitor !== after.monitor) delaysMs.push(FLIP_MS);
  if (before.light !== after.light) delaysMs.push(noFlashes ? SOFT_LIGHT_MS : 0);
  return delaysMs.length > 0 ? delaysMs : [0];
}

function keyOf({ shut, light, monitor, camera, seen }: Controls): string {
  const company = seen.map(({ who, stage, running }) => [who, stage, running]);
  return JSON.stringify([shut, light, monitor && [camera], (light || monitor) && company]);
}
