import { Random } from "../core/random.ts";
import type { Door } from "../core/vocabulary.ts";
import type { Animatronic } from "../building/game-map.ts";
import type { LiveGraph } from "../building/live-graph.ts";
import type { Cue, CueKind, Sighting } from "./senses.ts";
import type { Territory } from "../building/territory.ts";
import type { World } from "./world.ts";

/** What the x-ray shows of an animatronic's mind. Rooms are ids. */
export interface Insight {
  doing: "roaming" | "waiting" | "resting" | "hiding" | "running";
  /** Until its wait or its rest ends. */
  secondsLeft?: number;
  /** Where it means to go, from its own room on. */
  path?: string[];
  /** The rooms that it remembers, and avoids for now. */
  memory?: string[];
  /** A runner's finished stages, and its timer as a fraction of the next one. */
  stage?: { finished: number; of: number; progress: number };
}

/** One animatronic during one night. */
export abstract class Mover {
  readonly id: string;
  room: number;
  protected readonly world: World;
  protected readonly territory: Territory;
  protected readonly random: Random;
  private readonly index: number;

  constructor(world: World, index: number) {
    const animatronic: Animatronic = world.building.map.animatronics[index];
    this.id = animatronic.id;
    this.room = world.building.room(animatronic.start);
    this.world = world;
    this.index = index;
    this.territory = world.building.territories[index];
    this.random = new Random(world.setup.seed, animatronic.id);
  }

  abstract tick(): void;

  /** In how many ticks it may next act, if the player does nothing until then. */
  abstract ticksToDeadline(): number;

  /** Has the effect of that many ticks, all before its deadline. The clock has not moved yet. */
  abstract pass(ticks: number): void;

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

  get level(): number {
    return this.world.levels[this.index];
  }

  protected get watched(): boolean {
    return this.world.watchedRoom === this.room;
  }

  protected get live(): LiveGraph {
    return this.territory.live(this.world.cuts.all);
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

  /** Comes into the office if its link is in the live graph. False if it is blocked. */
  protected tryToEnter(door: Door): boolean {
    const { world } = this;
    const { office } = world.building;
    if (!this.live.graph.has(this.room, office)) {
      world.report({ type: "blocked", who: this.id, door });
      return false;
    }
    this.moveTo(office);
    world.caught = { who: this.id, door };
    world.signal("entered");
    return true;
  }

  protected sound(kind: CueKind, door: Door | undefined): void {
    const { building, nowMs } = this.world;
    const distance = building.isNear(this.room) ? "near" : "far";
    const cue: Cue = { t: nowMs / 1000, kind, who: this.id, distance };
    const { side } = building.map.rooms[this.room];
    if (door) cue.door = door;
    if (kind === "laugh" && side) cue.side = side;
    this.world.sound(cue);
  }

  protected ids(rooms: Iterable<number>): string[] {
    return Array.from(rooms, (room) => this.world.building.id(room));
  }

  protected secondsUntil(dueMs: number): number {
    return Math.max(0, dueMs - this.world.nowMs) / 1000;
  }
}
