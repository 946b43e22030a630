import { Random } from "../core/random.ts";
import { NEVER_MS } from "../core/time.ts";
import { type Door, MAX_LEVEL, type Stopper } from "../core/vocabulary.ts";
import type { Animatronic } from "../building/game-map.ts";
import type { CutSet } from "../building/cut-sets.ts";
import type { LiveGraph } from "../building/live-graph.ts";
import type { Cue, CueKind, Sighting } from "./senses.ts";
import type { Territory } from "../building/territory.ts";
import type { Timer } from "./tool.ts";
import type { World } from "./world.ts";

/** What the x-ray shows of an animatronic's mind. Rooms are ids. */
export interface Insight {
  doing: "roaming" | "waiting" | "resting" | "hiding" | "running" | "sleeping" | "haunting";
  /** Until its wait or its rest ends. */
  secondsLeft?: number;
  /** Where it means to go, from its own room on. */
  path?: string[];
  /** The rooms that it remembers, and avoids for now. */
  memory?: string[];
  /** A runner's finished stages, and its timer as a fraction of the next one. */
  stage?: { finished: number; of: number; progress: number };
  /** The percent left in a sleeper's box. */
  wound?: number;
}

/** One animatronic during one night. */
export abstract class Mover implements Timer {
  readonly id: string;
  room: number;
  /** It does nothing, and is nowhere to be seen, until a trigger wakes it. */
  asleep: boolean;
  level = 0;
  /** Its soonest deadline. One that leaves this at 0 is a `Gauge`. */
  idleUntilMs = 0;
  /**
   * A walker's next chance to step, which is not among its deadlines: it changes nothing but where
   * the walker is and how long it waits, so the rest of that tick need not be played.
   */
  nextChanceMs = NEVER_MS;
  /** Set by a trigger, in place of the night's own. */
  forcedLevel: number | null = null;
  /** Where it was at 12 AM. */
  protected readonly home: number;
  protected readonly world: World;
  protected readonly territory: Territory;
  protected readonly random: Random;
  private readonly stoppedBy: readonly Stopper[];
  private readonly obeysDoors: boolean;
  private readonly index: number;

  constructor(world: World, index: number, stoppedBy: readonly Stopper[]) {
    const animatronic: Animatronic = world.building.map.animatronics[index];
    this.id = world.building.cast[index];
    this.world = world;
    this.index = index;
    this.territory = world.building.territories[index];
    this.random = new Random(world.setup.seed, animatronic.id);
    const { starts } = animatronic;
    // A single start draws nothing from the stream.
    this.home = world.building.room(starts.length > 1 ? this.random.pick(starts) : starts[0]);
    this.room = this.home;
    this.asleep = animatronic.asleep;
    this.stoppedBy = stoppedBy;
    this.obeysDoors = stoppedBy.includes("door");
  }

  abstract tick(): void;

  /**
   * The power is back after `stillMs` of standing still. The blackout opened the doors, so whoever
   * was about to come in starts over with a fresh warning.
   */
  abstract resume(stillMs: number): void;

  /** What the player sees of it by camera or by light. Null if it does not show. */
  abstract sighting(by: "camera" | "light"): Sighting | null;

  /** It must draw nothing from the random stream. */
  abstract insight(): Insight;

  /** Everything that its future depends on, as JSON, for the night's hash. */
  abstract state(): unknown;

  // What tools and triggers can do to it. One that is deaf to any of these leaves it out.

  /** A sound plays in that room. True if it has gone there, to stay for `holdMs`. */
  lure?(room: number, holdMs: number): boolean;

  stun?(ms: number): void;

  /** It is turned away now, if it is waiting and that stops it. */
  repel?(by: Stopper): void;

  /** Its box is being wound, at a rate that fills it in `fillMs`. Null when that stops. */
  wind?(fillMs: number | null): void;

  /** Puts it in a room, where it gives its tell. */
  place?(room: number): void;

  wake(): void {
    if (!this.asleep) return;
    this.asleep = false;
    this.followLevel();
    this.world.stir(this.room);
  }

  /** Call it once it is made, and when anything that its level or the pace depends on has changed. */
  followLevel(): void {
    const level = this.asleep ? 0 : (this.forcedLevel ?? this.world.levels[this.index]);
    this.level = level === 0 ? 0 : Math.min(MAX_LEVEL, level + this.world.boldness);
  }

  protected get watched(): boolean {
    return this.world.watchedRoom === this.room;
  }

  /** The cuts that hold it. */
  protected get cuts(): CutSet {
    return this.obeysDoors ? this.world.cuts.all : this.world.cuts.butDoors;
  }

  protected get live(): LiveGraph {
    return this.territory.live(this.cuts);
  }

  protected moveTo(room: number): void {
    const { world } = this;
    const from = this.room;
    this.room = room;
    world.stir(from);
    world.stir(room);
    if (!world.listener) return;
    const { building } = world;
    world.report({ type: "moved", who: this.id, from: building.id(from), to: building.id(room) });
  }

  /** What keeps it out of the office, at the entrance that it stands at. */
  protected obstacleAt(door: Door): Stopper | "cut" | null {
    const { world, room, territory } = this;
    const { office } = world.building;
    if (!this.live.graph.has(room, office)) {
      return territory.live(world.cuts.butDoors).graph.has(room, office) ? "door" : "cut";
    }
    for (const tool of world.tools) {
      const stopper = tool.stopperAt?.(door);
      if (stopper && this.stoppedBy.includes(stopper)) return stopper;
    }
    return null;
  }

  /** Comes into the office, or else says what blocked it. */
  protected tryToEnter(door: Door): Stopper | "cut" | null {
    const by = this.obstacleAt(door);
    if (by === null) this.enter(door);
    else this.world.report({ type: "blocked", who: this.id, door, ...(by !== "door" && { by }) });
    return by;
  }

  protected enter(door: Door): void {
    const { world } = this;
    this.moveTo(world.building.office);
    world.caught = { who: this.id, door };
    world.signal("entered");
  }

  /** A `vague` sound says only whether it is near. */
  protected sound(kind: CueKind, door?: Door, vague = false): void {
    const { building, nowMs } = this.world;
    const distance = building.isNear(this.room) ? "near" : "far";
    const t = nowMs / 1000;
    const who = this.id;
    const cue: Cue = door && !vague ? { t, kind, who, distance, door } : { t, kind, who, distance };
    const { side } = building.map.rooms[this.room];
    if (kind === "laugh" && side && !vague) cue.side = side;
    this.world.sound(cue);
  }

  protected ids(rooms: Iterable<number>): string[] {
    return Array.from(rooms, (room) => this.world.building.id(room));
  }

  protected secondsUntil(dueMs: number): number {
    return Math.max(0, dueMs - this.world.nowMs) / 1000;
  }
}
