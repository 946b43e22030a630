import { NEVER_MS, TICK_MS, ticksUntil, toMs } from "../core/time.ts";
import { MAX_LEVEL, type System, SYSTEMS } from "../core/vocabulary.ts";
import { count, seconds, type Settings, word } from "../engine/fields.ts";
import { type Insight, Mover } from "../engine/mover.ts";
import { PERCENT } from "../engine/power.ts";
import type { Sighting } from "../engine/senses.ts";
import { DIFFICULTY_RULES } from "../engine/setup.ts";
import type { Gauge } from "../engine/tool.ts";
import type { World } from "../engine/world.ts";
import { NONE } from "../graph/graph.ts";
import type { Behavior } from "./behavior.ts";
import { checkWarning } from "./warnings.ts";

const fields = {
  everySeconds: seconds(5, "Seconds between its chances to appear on the watched camera.", 0.05),
  stareSeconds: seconds(2.5, "For how many seconds it can be looked at before it leaps."),
  restSeconds: seconds(20, "Seconds that it stays away after it has gone."),
  breaks: word(
    ["any", ...SYSTEMS, "power"],
    "any",
    "What its leap costs. Where the office has no such system working, it drains the power.",
  ),
  drain: count(5, [0, 100], "The percent of power that it drains. It always leaves some."),
};

export type PhantomSettings = Settings<typeof fields>;

/** It never kills, so it takes nothing below this. */
const SPARED_POWER = 10 * PERCENT;
const LEAST_FAIR_STARE_SECONDS = 1;

class Phantom extends Mover implements Gauge {
  private readonly settings: PhantomSettings;
  private nextTryMs: number;
  private restEndsMs = 0;
  /** Set while it shows. */
  private leapsMs = NEVER_MS;

  constructor(world: World, index: number, settings: PhantomSettings) {
    super(world, index, []);
    this.settings = settings;
    this.nextTryMs = world.nowMs + this.drawGapMs();
    this.noteDeadlines();
  }

  tick(): void {
    const { nowMs } = this.world;
    if (this.showing && !this.watched) this.vanish();
    else if (nowMs >= this.leapsMs) this.leap();
    if (nowMs >= this.nextTryMs) {
      this.nextTryMs = nowMs + this.drawGapMs();
      this.takeChance();
    }
    this.noteDeadlines();
  }

  ticksToDeadline(): number {
    if (!this.watched) return 1;
    return ticksUntil(this.world.nowMs, Math.min(this.nextTryMs, this.leapsMs));
  }

  pass(): void {}

  resume(stillMs: number): void {
    this.nextTryMs += stillMs;
    if (this.showing) this.vanish();
    this.noteDeadlines();
  }

  sighting(by: "camera" | "light"): Sighting | null {
    if (!this.showing || by !== "camera") return null;
    return { who: this.id, room: this.world.building.id(this.room), phantom: true };
  }

  insight(): Insight {
    if (this.showing) return { doing: "haunting", secondsLeft: this.secondsUntil(this.leapsMs) };
    if (this.world.nowMs >= this.restEndsMs) return { doing: "hiding" };
    return { doing: "resting", secondsLeft: this.secondsUntil(this.restEndsMs) };
  }

  state(): unknown {
    return [this.random.state, this.nextTryMs, this.restEndsMs, this.leapsMs];
  }

  private get showing(): boolean {
    return this.leapsMs !== NEVER_MS;
  }

  /** While it shows, any command may make it vanish. */
  private noteDeadlines(): void {
    this.idleUntilMs = this.showing ? 0 : this.nextTryMs;
  }

  /** Uneven, so that no rhythm of glances avoids it. */
  private drawGapMs(): number {
    const everyMs = Math.max(TICK_MS, this.world.hurried(toMs(this.settings.everySeconds)));
    return this.random.between(Math.ceil(everyMs * 0.5), Math.floor(everyMs * 1.5));
  }

  private takeChance(): void {
    const { world } = this;
    const { watchedRoom, nowMs, building } = world;
    if (this.showing || nowMs < this.restEndsMs || watchedRoom === NONE) return;
    if (!this.territory.allowed[watchedRoom] || building.map.rooms[watchedRoom].audioOnly) return;
    if (this.random.between(1, MAX_LEVEL) > this.level) return;
    const { waitFactor } = DIFFICULTY_RULES[world.setup.difficulty];
    this.room = watchedRoom;
    this.leapsMs = nowMs + toMs(this.settings.stareSeconds * waitFactor);
    world.report({ type: "appeared", who: this.id, room: building.id(watchedRoom) });
    this.sound("whisper");
  }

  private leap(): void {
    const { world } = this;
    const system = this.chooseSystem();
    const toDrain = Math.min(this.settings.drain * PERCENT, world.power - SPARED_POWER);
    const drains = !system && toDrain > 0 && world.bars > 0;
    this.vanish();
    this.sound("leap");
    world.report({ type: "leaped", who: this.id, broke: system ?? (drains ? "power" : null) });
    if (system) world.systems?.fail(system);
    else if (drains) world.spend(toDrain, this.id);
  }

  private chooseSystem(): System | null {
    const { breaks } = this.settings;
    const working = this.world.systems?.working() ?? [];
    const choices = working.filter((system) => breaks === "any" || breaks === system);
    return choices.length > 0 ? this.random.pick(choices) : null;
  }

  private vanish(): void {
    this.leapsMs = NEVER_MS;
    this.restEndsMs = this.world.nowMs + this.world.hurried(toMs(this.settings.restSeconds));
  }
}

export const phantom: Behavior<PhantomSettings> = {
  description:
    "Appears on the watched camera. Unless the player looks away, it leaps, breaks a system or drains power, and leaves. It never kills.",
  look: "chicken",
  kind: "phantom",
  tell: "whisper",
  fields,
  spawn: (world, index, settings) => new Phantom(world, index, settings),
  check(building, index, { stareSeconds }) {
    const who = `The phantom "${building.map.animatronics[index].id}"`;
    const hint = 'Raise "stareSeconds".';
    return checkWarning(who, stareSeconds, hint, ["stareSeconds"], LEAST_FAIR_STARE_SECONDS);
  },
};
