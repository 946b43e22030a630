/** A round between nights. It cannot be lost, and it plays itself if the player does not. */
import { breadthFirstPath } from "../../graph/breadth-first.ts";
import type { Game, GameEvent, GameView } from "./game.ts";
import type { Heading } from "./grid.ts";
import { WalkingGuard } from "./guard.ts";
import { ARCADE_TICK_MS, Mover } from "./mover.ts";
import {
  type Beat,
  type Role,
  type Scenery,
  type Script,
  scriptAfter,
  USUAL_SCENERY,
} from "./story-script.ts";
import { STORY_GRID as GRID, tileOf } from "./story-set.ts";

const TILES_PER_SECOND = { guard: 7, carried: 4.5, actor: 5.5 };
/** The guard walks by himself after this long without a key, or this long after one goal. */
const IDLE_MS = 5000;
const PATIENCE_MS = 9000;
const READING_MS = { least: 1800, perLetter: 45 };
/** Each keeps its own distance, so that they do not stand on one another. */
const FOLLOWING_TILES: Partial<Record<Role, number>> = { bear: 1, rabbit: 2, chicken: 3, fox: 4 };

/** The tiles after `from`. A way to a piece of furniture ends beside it. */
export function wayTo(from: number, goal: number): number[] {
  const free = (tile: number): boolean => GRID.ground[tile] === "floor";
  const graph = free(goal)
    ? GRID.guardGraph
    : GRID.chaserGraph.keeping(({ to }) => to === goal || free(to));
  return (breadthFirstPath(graph, from, goal) ?? []).slice(1).filter(free);
}

export class Actor extends Mover {
  way: number[] = [];
  following = false;

  protected choose(): Heading | null {
    return GRID.headingTo(this.tile, this.way.shift() ?? this.tile);
  }
}

export class Story implements Game {
  readonly script: Script;
  readonly guard: WalkingGuard;
  readonly actors = new Map<Role, Actor>();
  readonly events: GameEvent[] = [];
  readonly scenery: Scenery = { ...USUAL_SCENERY };
  beat!: Beat;
  beatMs = 0;
  playedMs = 0;
  outcome: "finished" | "skipped" | null = null;
  private reached = false;
  private idleMs = 0;
  private wishes = 0;

  constructor(night: number) {
    this.script = scriptAfter(night);
    this.guard = new WalkingGuard(GRID, tileOf(this.script.start));
    for (const [role, mark] of Object.entries(this.script.cast)) {
      this.actors.set(role as Role, new Actor(GRID, tileOf(mark)));
    }
    this.begin(this.script.beats[0]);
  }

  tick(): void {
    this.playedMs += ARCADE_TICK_MS;
    this.beatMs += ARCADE_TICK_MS;
    this.moveGuard();
    for (const [role, actor] of this.actors) this.moveActor(role, actor);
    if (!this.isBeatOver()) return;
    if (this.beat.goal) this.events.push("found");
    const next = this.script.beats[this.script.beats.indexOf(this.beat) + 1];
    if (next) this.begin(next);
    else this.outcome = "finished";
  }

  quit(): void {
    this.outcome ??= "skipped";
  }

  view(): GameView {
    const player = GRID.spotOf(this.guard.nearestTile);
    const seconds = this.playedMs / 1000;
    return { player, score: 0, seconds, outcome: this.outcome, tiles: GRID.drawn() };
  }

  private begin(beat: Beat): void {
    this.events.push(beat.set?.dark && this.playedMs > 0 ? "lights-out" : "line");
    this.beat = beat;
    this.beatMs = this.idleMs = 0;
    this.reached = false;
    Object.assign(this.scenery, beat.set);
    this.guard.led = null;
    this.guard.stop();
    for (const [role, actor] of this.actors) {
      const mark = beat.send?.[role];
      if (!mark) continue;
      actor.following = mark === "player";
      actor.way = mark === "player" ? [] : wayTo(actor.next, tileOf(mark));
    }
  }

  private leadGuard(): void {
    if (this.beat.goal) this.guard.led = wayTo(this.guard.next, tileOf(this.beat.goal));
  }

  private moveGuard(): void {
    const { guard, scenery } = this;
    if (scenery.hold === "seated" || scenery.cards !== null) return;
    const active = guard.wishes !== this.wishes || guard.held.length > 0;
    this.wishes = guard.wishes;
    this.idleMs = active ? 0 : this.idleMs + ARCADE_TICK_MS;
    const leads = scenery.hold || this.idleMs >= IDLE_MS || this.beatMs >= PATIENCE_MS;
    if (!leads) guard.led = null;
    else if (!guard.led) this.leadGuard();
    if (guard.walk(TILES_PER_SECOND[scenery.hold ?? "guard"])) this.events.push("step");
  }

  private moveActor(role: Role, actor: Actor): void {
    const lookUp = this.playedMs % 100 === 0;
    if (actor.following && lookUp) {
      actor.way = wayTo(actor.next, this.guard.next).slice(0, -(FOLLOWING_TILES[role] ?? 1));
    }
    const arrived = actor.walk(TILES_PER_SECOND.actor);
    if (arrived && actor.tile === tileOf("entrance")) this.actors.delete(role);
  }

  private isBeatOver(): boolean {
    const { goal, say } = this.beat;
    if (!goal) {
      const walking = [...this.actors.values()].some((actor) => actor.moving && !actor.following);
      return !walking && this.beatMs >= READING_MS.least + say.length * READING_MS.perLetter;
    }
    const apart = GRID.stepsApart(this.guard.spot, GRID.spotOf(tileOf(goal)));
    this.reached ||= this.scenery.hold === "carried" ? apart === 0 : apart <= 2;
    return this.reached && this.beatMs >= READING_MS.least;
  }
}
