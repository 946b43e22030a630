/** Turns one night's views into shots. It knows nothing of pixi.js, the DOM or the wall clock. */
import type { Rect } from "../../art/art-types.ts";
import type { BlackoutPhase, PlayerView } from "../../night/player-view.ts";
import { Apparitions } from "./apparitions.ts";
import { placeFigures } from "./placement.ts";
import type { Comfort } from "../comfort.ts";
import { ramp } from "./easing.ts";
import {
  dawnShot,
  type Ending,
  ENDING_MS,
  endingOf,
  faceGlow,
  jumpscareShot,
  LIGHTS_DIE_MS,
  lightsOutPhase,
} from "./endings.ts";
import { monitorShot } from "./monitor-shot.ts";
import { Motion } from "./motion.ts";
import { filesForEnding } from "./needs.ts";
import { noise } from "./noise.ts";
import { darkOffice, litOffice, scrollOf } from "./office-shot.ts";
import type { MapArt } from "../art/map-art.ts";
import { type Draw, drawBlack, drawOverlay, drawPicture, faded, isVisible, moved } from "./shot.ts";
import { type NightSoFar, Stares } from "./stares.ts";
import type { ToolPicture, ToolPictures } from "./tool-picture.ts";

const FAN_FRAME_MS = 1000 / 30;
const FADE_TO_BLACK_MS = 350;
const LIGHTS_RETURN_MS = 500;

export class ShotComposer {
  readonly mapArt: MapArt;
  readonly apparitions: Apparitions;
  /** Where the guard is turning to, from -1 to 1. */
  heading = 0;
  private readonly motion: Motion;
  private readonly has: (file: string) => boolean;
  private readonly tools: ToolPicture[];
  private stares: Stares | null = null;
  private fanFrames = 0;
  private blackout: { phase: BlackoutPhase; sinceMs: number; phaseSinceMs: number } | null = null;
  private relitMs = -Infinity;
  private ending: (Ending & { sinceMs: number }) | null = null;

  /** `has` tells whether a picture has loaded. */
  constructor(
    mapArt: MapArt,
    has: (file: string) => boolean,
    random: () => number,
    tools: readonly ToolPictures[] = [],
  ) {
    this.mapArt = mapArt;
    this.has = has;
    this.motion = new Motion(random);
    this.apparitions = new Apparitions(mapArt, this.motion);
    const context = { map: mapArt.map, mapArt, motion: this.motion };
    this.tools = tools.flatMap((tool) => tool.picture?.(context) ?? []);
  }

  get endingDone(): boolean {
    return this.ending !== null && this.ageOf(this.ending) >= ENDING_MS[this.ending.kind];
  }

  get unseen(): number {
    const { shown, plan } = this.motion;
    const { monitor, camera, seen } = shown;
    const roomArt = monitor && camera !== null && this.mapArt.settings.get(camera);
    return roomArt
      ? placeFigures(this.mapArt, roomArt, seen, 0, { plan, staring: this.motion.feed.staring })
          .unseen
      : 0;
  }

  get scroll(): number {
    return scrollOf(this.mapArt, this.motion.facing);
  }

  get buttonsWork(): boolean {
    return !this.motion.shown.monitor && !this.blackout && !this.ending;
  }

  /** Without it, nobody comes up to a camera. */
  followNight(night: NightSoFar): void {
    this.stares = new Stares(this.mapArt, night);
  }

  /** `plan` is where the floor plan covers the frame. */
  keepClear(plan: Rect): void {
    this.motion.plan = plan;
  }

  /** The ending that this view calls for, which may not have begun. */
  endingFor(view: PlayerView): Ending | null {
    return this.ending ?? endingOf(this.mapArt, view, (this.blackout ?? view.blackout) !== null);
  }

  compose(view: PlayerView, elapsedMs: number, comfort: Comfort): Draw[] {
    this.motion.advance(view, elapsedMs, comfort, this.starerIn(view));
    for (const tool of this.tools) tool.follow(view, elapsedMs, comfort);
    this.apparitions.follow(view, this.has);
    this.beginEnding(view);
    this.followBlackout(view);
    this.turn(elapsedMs, comfort);
    this.fanFrames += (elapsedMs / FAN_FRAME_MS) * (1 - this.darkness);
    return this.withEnding(this.room(comfort), comfort).filter(isVisible);
  }

  /** How far the lights have died, from 0 to 1. */
  private get darkness(): number {
    return this.blackout ? ramp(this.ageOf(this.blackout), -300, LIGHTS_DIE_MS) : 0;
  }

  /** The first who is due, whose picture has loaded, and who would hide nobody. */
  private starerIn(view: PlayerView): string | null {
    const { mapArt, motion } = this;
    const roomArt = view.camera !== null && mapArt.settings.get(view.camera);
    const able = (staring: string): boolean => {
      const picture = mapArt.figures.get(staring)?.art.staring;
      if (!roomArt || !picture || !this.has(picture.file)) return false;
      return placeFigures(mapArt, roomArt, view.seen, 0, { plan: motion.plan, staring }).stares;
    };
    return this.stares?.due(view).find(able) ?? null;
  }

  private ageOf({ sinceMs }: { sinceMs: number }): number {
    return this.motion.nowMs - sinceMs;
  }

  /** An ending waits for its pictures, so that it is never played to a blank screen. */
  private beginEnding(view: PlayerView): void {
    const ending = this.ending ? null : this.endingFor(view);
    if (!ending || !filesForEnding(this.mapArt, ending).every(this.has)) return;
    this.ending = { ...ending, sinceMs: this.motion.nowMs };
  }

  private followBlackout(view: PlayerView): void {
    const { ending, blackout, motion } = this;
    const phase =
      ending?.kind === "lights-out" ? lightsOutPhase(this.ageOf(ending)) : view.blackout;
    // An endless shift's power comes back at dawn. A night that ends in the dark stays dark.
    if (blackout && phase === null && view.outcome === null) {
      this.blackout = null;
      this.relitMs = motion.nowMs;
    }
    if (phase === null || phase === blackout?.phase) return;
    const sinceMs = blackout?.sinceMs ?? motion.nowMs;
    this.blackout = { phase, sinceMs, phaseSinceMs: motion.nowMs };
  }

  /** In the dark the guard turns to the left door, where the face will be: slowly, or by a cut. */
  private turn(elapsedMs: number, { lessMotion }: Comfort): void {
    const { motion } = this;
    if (this.blackout) {
      if (!lessMotion) motion.turnToward(-1, elapsedMs / 5);
      else if (this.darkness === 1) motion.facing = -1;
    } else if (!this.ending) {
      if (lessMotion) motion.cutToward(this.heading);
      else motion.turnToward(this.heading, elapsedMs);
    }
  }

  private room(comfort: Comfort): Draw[] {
    const { mapArt, motion } = this;
    const draws = [
      ...(motion.raise < 1 ? this.office(comfort) : []),
      ...(motion.raise > 0 ? monitorShot(mapArt, motion, comfort, this.has, this.tools) : []),
    ];
    return [
      ...this.tools.reduce((seen, tool) => tool.screen?.(seen, comfort) ?? seen, draws),
      ...this.apparitions.draws(comfort),
    ];
  }

  private office(comfort: Comfort): Draw[] {
    const { mapArt, motion, blackout, darkness } = this;
    const phaseMs = motion.nowMs - (blackout?.phaseSinceMs ?? 0);
    const black = blackout?.phase === "black" ? ramp(phaseMs, 0, FADE_TO_BLACK_MS) : 0;
    if (black === 1) return [];
    const glow = blackout?.phase === "music" ? faceGlow(phaseMs, comfort) : 0;
    const wide = [
      ...(darkness < 1
        ? litOffice(mapArt, motion, Math.floor(this.fanFrames), comfort, this.tools)
        : []),
      ...darkOffice(mapArt, glow).map((draw) => faded(draw, darkness)),
    ];
    const placed = wide.map((draw) => moved(draw, -this.scroll, Math.round(motion.jolt)));
    // The lens is left out while something else fills the screen, to spare the frame rate.
    if (motion.raise > 0 || this.ending?.kind === "jumpscare") return placed;
    const waking = 1 - ramp(motion.nowMs - this.relitMs, 0, LIGHTS_RETURN_MS);
    return [
      ...placed,
      noise("film-grain", 1, motion.nowMs, comfort),
      drawOverlay("vignette"),
      drawBlack(Math.max(black, waking, 0.42 * motion.gutter)),
    ];
  }

  private withEnding(room: Draw[], comfort: Comfort): Draw[] {
    const { ending, mapArt } = this;
    if (ending?.kind === "dawn") return dawnShot(mapArt, room, this.ageOf(ending));
    if (ending?.kind !== "jumpscare") return room;
    const frames = ending.frames.map((frame) => drawPicture(frame, ending.tint));
    return jumpscareShot(frames, room, this.ageOf(ending), comfort);
  }
}
