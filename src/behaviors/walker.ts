/** The rules that every behavior but the runner shares: chances, the wait at a door, the retreat. */
import { NEVER_MS, ticksUntil, toMs } from "../core/time.ts";
import { type Door, MAX_LEVEL } from "../core/vocabulary.ts";
import { NONE } from "../graph/graph.ts";
import { type Insight, Mover } from "../engine/mover.ts";
import type { Sighting } from "../engine/senses.ts";
import { DIFFICULTY_RULES } from "../engine/setup.ts";
import type { World } from "../engine/world.ts";
import type { Mind, Situation } from "./mind.ts";

export interface WalkerSettings {
  everySeconds: number;
  doorWait: [least: number, most: number];
  restSeconds: number;
  hidesFromLight: boolean;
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
  private nextChanceMs: number;
  private chancesToLose = 0;
  private waitEndsMs = NEVER_MS;
  private restEndsMs = 0;
  /** Set while it rests in a door room that it could not step away from. */
  private waitsAgainMs = NEVER_MS;
  private arrivedMs: number;

  constructor(world: World, index: number, settings: WalkerSettings, temper: Temper, mind: Mind) {
    super(world, index);
    this.settings = settings;
    this.temper = temper;
    this.mind = mind;
    this.everyMs = toMs(settings.everySeconds);
    this.arrivedMs = world.nowMs;
    this.nextChanceMs = world.nowMs + this.drawGapMs();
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
  }

  ticksToDeadline(): number {
    const dueMs = Math.min(this.nextChanceMs, this.waitEndsMs, this.waitsAgainMs);
    return ticksUntil(this.world.nowMs, dueMs);
  }

  pass(): void {}

  resume(stillMs: number): void {
    this.nextChanceMs += stillMs;
    this.restEndsMs += stillMs;
    if (this.waitsAgainMs !== NEVER_MS) this.waitsAgainMs += stillMs;
    else if (this.waitEndsMs !== NEVER_MS) this.settle();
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
    return [this.random.state, deadlines, this.chancesToLose, this.arrivedMs, memory];
  }

  /** On a fixed beat, a timed flash of the camera would freeze it all night. */
  private drawGapMs(): number {
    if (!this.temper.freezes) return this.everyMs;
    return this.random.between(Math.ceil(this.everyMs * 0.5), Math.floor(this.everyMs * 1.5));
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
    const { tell } = this.temper;
    const door = territory.doorFrom(room);
    this.arrivedMs = world.nowMs;
    this.waitsAgainMs = NEVER_MS;
    if (tell === "laugh" || world.building.isNear(room)) {
      this.sound(tell, door ?? territory.nearestDoor(room));
    }
    if (!door) return;
    const { waitFactor } = DIFFICULTY_RULES[world.setup.difficulty];
    const [least, most] = this.settings.doorWait;
    this.waitEndsMs =
      world.nowMs + this.random.between(toMs(least * waitFactor), toMs(most * waitFactor));
    world.report({ type: "waiting", who: this.id, door });
  }

  private endWait(): void {
    const door = this.territory.doorFrom(this.room) as Door;
    this.waitEndsMs = NEVER_MS;
    if (this.tryToEnter(door)) return;
    this.restEndsMs = this.world.nowMs + toMs(this.settings.restSeconds);
    const next = this.mind.choose(this.situation(), this.random, true);
    if (next === NONE) {
      this.waitsAgainMs = this.restEndsMs;
    } else {
      this.sound("retreat", door);
      this.stepTo(next);
    }
  }

  private situation(): Situation {
    const { building, lastSeenMs } = this.world;
    return { building, live: this.live, room: this.room, arrivedMs: this.arrivedMs, lastSeenMs };
  }
}
