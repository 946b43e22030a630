/** The rules that every walker shares: chances, the wait at a door, the retreat. */
import { NEVER_MS, TICK_MS, toMs } from "../core/time.ts";
import { type Door, MAX_LEVEL, type Stopper, type Tell, TELLS } from "../core/vocabulary.ts";
import { NONE } from "../graph/graph.ts";
import { type Insight, Mover } from "../engine/mover.ts";
import type { Sighting } from "../engine/senses.ts";
import { DIFFICULTY_RULES } from "../engine/setup.ts";
import type { World } from "../engine/world.ts";
import type { Mind, Situation } from "./mind.ts";
import type { CutSet } from "../building/cut-sets.ts";

export interface WalkerSettings {
  everySeconds: number;
  doorWait: [least: number, most: number];
  restSeconds: number;
  hidesFromLight: boolean;
  stoppedBy: Stopper[];
  tell: Tell;
  lured: boolean;
}

export interface Temper {
  /** A laugh is heard from anywhere; footsteps only from near the office. */
  tell: "footsteps" | "laugh";
  /** It loses a chance while its room is watched. */
  freezes: boolean;
}

export class Walker extends Mover {
  private readonly settings: WalkerSettings;
  private readonly temper: Temper;
  private readonly mind: Mind;
  private readonly everyMs: number;
  private readonly tell: Tell;
  private chancesToLose = 0;
  private waitEndsMs = NEVER_MS;
  private restEndsMs = 0;
  /** Set while it rests in a door room that it could not step away from. */
  private waitsAgainMs = NEVER_MS;
  private arrivedMs: number;
  /** A `quiet` one has made its sound for this approach. */
  private announced = false;

  constructor(world: World, index: number, settings: WalkerSettings, temper: Temper, mind: Mind) {
    super(world, index, settings.stoppedBy);
    this.settings = settings;
    this.temper = temper;
    this.mind = mind;
    this.everyMs = toMs(settings.everySeconds);
    this.tell = TELLS[TELLS.indexOf(settings.tell)];
    this.arrivedMs = world.nowMs;
    this.nextChanceMs = world.nowMs + this.drawGapMs();
    this.noteDeadlines();
  }

  tick(): void {
    const { nowMs } = this.world;
    // Chances come first, so that one that falls in the tick of a retreat is lost to the wait.
    while (nowMs >= this.nextChanceMs) {
      this.nextChanceMs += this.drawGapMs();
      this.takeChance();
    }
    if (nowMs >= this.waitsAgainMs) this.settle();
    else if (nowMs >= this.waitEndsMs && nowMs > this.arrivedMs) this.endWait();
    this.noteDeadlines();
  }

  resume(stillMs: number): void {
    this.nextChanceMs += stillMs;
    this.restEndsMs += stillMs;
    this.announced = false;
    if (this.waitsAgainMs !== NEVER_MS) this.waitsAgainMs += stillMs;
    else if (this.waitEndsMs !== NEVER_MS) this.settle();
    this.noteDeadlines();
  }

  sighting(by: "camera" | "light"): Sighting | null {
    if (by === "light" && this.settings.hidesFromLight) return null;
    return { who: this.id, room: this.world.building.id(this.room) };
  }

  insight(): Insight {
    const { mind } = this;
    const insight: Insight = { doing: "roaming" };
    if (this.waitEndsMs !== NEVER_MS) {
      insight.doing = "waiting";
      insight.secondsLeft = this.secondsUntil(this.waitEndsMs);
    } else if (this.world.nowMs < this.restEndsMs) {
      insight.doing = "resting";
      insight.secondsLeft = this.secondsUntil(this.restEndsMs);
    }
    if (mind.plan) {
      // At an open door it is coming in, whichever way it would choose next.
      const { graph, office } = this.live;
      const comingIn = graph.has(this.room, office);
      insight.path = this.ids(comingIn ? [this.room, office] : mind.plan(this.situation()));
    }
    if (mind.memory) insight.memory = this.ids(mind.memory());
    return insight;
  }

  state(): unknown {
    const deadlines = [this.nextChanceMs, this.waitEndsMs, this.restEndsMs, this.waitsAgainMs];
    const memory = [...(this.mind.memory?.() ?? [])];
    const state = [this.random.state, deadlines, this.chancesToLose, this.arrivedMs, memory];
    return this.announced ? [...state, true] : state;
  }

  override lure(room: number, holdMs: number): boolean {
    if (this.asleep || !this.settings.lured) return false;
    if (!this.live.steps[this.room].includes(room)) return false;
    this.waitEndsMs = NEVER_MS;
    this.stun(holdMs);
    this.stepTo(room);
    this.noteDeadlines();
    return true;
  }

  /** It loses its chances for that long. A wait at an entrance goes on. */
  override stun(ms: number): void {
    this.restEndsMs = Math.max(this.restEndsMs, this.world.nowMs + ms);
  }

  override repel(by: Stopper): void {
    const door = this.waitEndsMs === NEVER_MS ? null : this.territory.doorFrom(this.room);
    if (door && this.settings.stoppedBy.includes(by) && this.obstacleAt(door)) this.endWait();
    this.noteDeadlines();
  }

  override place(room: number): void {
    this.wake();
    this.waitEndsMs = NEVER_MS;
    this.announced = false;
    this.chancesToLose = 0;
    if (room !== this.room) this.moveTo(room);
    else this.world.stir(room);
    this.settle();
    this.noteDeadlines();
  }

  private noteDeadlines(): void {
    this.idleUntilMs = Math.min(this.waitEndsMs, this.waitsAgainMs);
  }

  /** On a fixed beat, a timed flash of the camera would freeze it all night. */
  private drawGapMs(): number {
    const everyMs = Math.max(TICK_MS, this.world.hurried(this.everyMs));
    if (!this.temper.freezes) return everyMs;
    return this.random.between(Math.ceil(everyMs * 0.5), Math.floor(everyMs * 1.5));
  }

  private takeChance(): void {
    if (this.chancesToLose > 0) {
      this.chancesToLose--;
      return;
    }
    const atDoor = this.waitEndsMs !== NEVER_MS || this.waitsAgainMs !== NEVER_MS;
    if (atDoor || this.world.nowMs < this.restEndsMs) return;
    if (this.temper.freezes && this.watched) return;
    if (this.random.between(1, MAX_LEVEL) > this.level) return;
    // Only one that starts in a door room can be there without waiting.
    if (this.territory.doorFrom(this.room)) return this.settle();
    const next = this.mind.choose(this.situation(), this.random, false);
    if (next !== NONE) this.stepTo(next);
  }

  private stepTo(room: number): void {
    this.chancesToLose = (this.live.graph.cost(this.room, room) ?? 1) - 1;
    this.moveTo(room);
    this.settle();
  }

  /** Makes itself heard where it stands, and begins its wait if that is a door room. */
  private settle(): void {
    const { world, territory, room } = this;
    const door = territory.doorFrom(room);
    this.arrivedMs = world.nowMs;
    this.waitsAgainMs = NEVER_MS;
    if (this.isHeard()) {
      const vague = this.tell === "vague";
      this.sound(this.temper.tell, door ?? territory.nearestDoor(room), vague);
    }
    if (!door) return;
    const { waitFactor } = DIFFICULTY_RULES[world.setup.difficulty];
    const [least, most] = this.settings.doorWait;
    this.waitEndsMs =
      world.nowMs + this.random.between(toMs(least * waitFactor), toMs(most * waitFactor));
    world.report({ type: "waiting", who: this.id, door });
  }

  /** Whether its arrival in this room makes a sound. */
  private isHeard(): boolean {
    const { tell } = this;
    const near = this.world.building.isNear(this.room);
    if (tell !== "quiet") return near || tell === "vague" || this.temper.tell === "laugh";
    const crossed = near !== this.announced;
    this.announced = near;
    return crossed;
  }

  private endWait(): void {
    const door = this.territory.doorFrom(this.room) as Door;
    this.waitEndsMs = NEVER_MS;
    if (!this.tryToEnter(door)) return;
    this.restEndsMs = this.world.nowMs + this.world.hurried(toMs(this.settings.restSeconds));
    const next = this.mind.choose(this.situation(this.cutsWhenBlocked()), this.random, true);
    if (next === NONE) {
      this.waitsAgainMs = this.restEndsMs;
    } else {
      this.sound("retreat", door, this.tell === "vague");
      // A step from one entrance straight to another is a new approach.
      if (this.territory.doorFrom(next)) this.announced = false;
      this.stepTo(next);
    }
    if (this.waitEndsMs === NEVER_MS) this.announced = false;
  }

  /** Whatever turned it away, it steps off as if this entrance were shut. */
  private cutsWhenBlocked(): CutSet {
    const { building } = this.world;
    const link = building.linkKey(this.room, building.office);
    return this.cuts.links.includes(link) ? this.cuts : building.cutSets.toggled(this.cuts, link);
  }

  private situation(cuts = this.cuts): Situation {
    const { building, lastSeenMs } = this.world;
    const { room, home, arrivedMs } = this;
    return { building, live: this.territory.live(cuts), room, home, arrivedMs, lastSeenMs };
  }
}
