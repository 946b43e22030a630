import * as z from "zod/mini";
import { NEVER_MS, NEVER_TICKS, TICK_MS, ticksUntil, toMs } from "../core/time.ts";
import { type Door, MAX_LEVEL } from "../core/vocabulary.ts";
import { described, MAX_SECONDS, seconds, type Settings } from "../engine/fields.ts";
import { type Insight, Mover } from "../engine/mover.ts";
import type { Sighting } from "../engine/senses.ts";
import type { Gauge } from "../engine/tool.ts";
import type { World } from "../engine/world.ts";
import type { Behavior } from "./behavior.ts";
import { checkWarning } from "./warnings.ts";

const boxTime = z.number().check(z.gte(1), z.lte(MAX_SECONDS));

const fields = {
  boxSeconds: described(
    z._default(z.tuple([boxTime, boxTime]), [50, 17]),
    "How many seconds a full box plays at level 1, and at level 20. At level 0 it never runs down.",
  ),
  warningSeconds: seconds(8, "For how many seconds it is heard running down, at the least."),
  stepSeconds: seconds(2, "Seconds between the links of its way, once it has woken.", 0.05),
};

export type SleeperSettings = Settings<typeof fields>;

const FULL_BOX = 10_000_000;
export const CUE_EVERY_MS = 3000;

/** How long a full box plays at that level, at the usual pace. */
export function boxMs({ boxSeconds: [first, last] }: SleeperSettings, level: number): number {
  return level === 0 ? Infinity : toMs(first + ((last - first) * (level - 1)) / (MAX_LEVEL - 1));
}

class Sleeper extends Mover implements Gauge {
  private readonly settings: SleeperSettings;
  private readonly warningTicks: number;
  private charge = FULL_BOX;
  private windPerTick = 0;
  /** Set from the first warning until the box is wound well up again. It cannot wake sooner. */
  private wakesFromMs = NEVER_MS;
  private nextCueMs = 0;
  /** Set once it has woken. */
  private nextStepMs = NEVER_MS;
  private drainPerTick = 0;
  /** It is heard from here down. */
  private lowCharge = 0;

  constructor(world: World, index: number, settings: SleeperSettings) {
    super(world, index, []);
    this.settings = settings;
    this.warningTicks = Math.ceil(toMs(settings.warningSeconds) / TICK_MS);
  }

  tick(): void {
    const { nowMs } = this.world;
    if (this.up) {
      if (nowMs >= this.nextStepMs) this.step();
      return;
    }
    this.pass(1);
    if (this.windPerTick > 0 || this.charge > this.lowCharge) return;
    if (this.charge === 0 && nowMs >= this.wakesFromMs) return this.rise();
    if (this.wakesFromMs === NEVER_MS) {
      this.wakesFromMs = nowMs + toMs(this.settings.warningSeconds);
    } else if (nowMs < this.nextCueMs) return;
    this.nextCueMs = nowMs + CUE_EVERY_MS;
    this.sound("unwinding");
  }

  ticksToDeadline(): number {
    const { nowMs } = this.world;
    if (this.up) return ticksUntil(nowMs, this.nextStepMs);
    if (this.windPerTick > 0) return NEVER_TICKS;
    const { charge, lowCharge, drainPerTick } = this;
    if (charge > lowCharge) return Math.ceil((charge - lowCharge) / drainPerTick);
    if (this.wakesFromMs === NEVER_MS) return 1;
    const toEmpty = charge === 0 ? 1 : Math.ceil(charge / drainPerTick);
    const toWaking = Math.max(toEmpty, ticksUntil(nowMs, this.wakesFromMs));
    return Math.min(toWaking, ticksUntil(nowMs, this.nextCueMs));
  }

  pass(ticks: number): void {
    if (this.up) return;
    if (this.windPerTick === 0) {
      this.charge = Math.max(0, this.charge - ticks * this.drainPerTick);
    } else {
      this.charge = Math.min(FULL_BOX, this.charge + ticks * this.windPerTick);
      if (this.charge > FULL_BOX / 2) this.wakesFromMs = NEVER_MS;
    }
  }

  resume(stillMs: number): void {
    this.wakesFromMs = NEVER_MS;
    if (this.up) this.nextStepMs += stillMs;
  }

  sighting(): Sighting {
    const room = this.world.building.id(this.room);
    if (this.up) return { who: this.id, room, running: true };
    return { who: this.id, room, wound: this.wound };
  }

  insight(): Insight {
    if (this.up) return { doing: "running", path: this.ids(this.wayIn()) };
    return { doing: "sleeping", wound: this.wound };
  }

  state(): unknown {
    return [this.random.state, this.charge, this.wakesFromMs, this.nextCueMs, this.nextStepMs];
  }

  override wind(fillMs: number | null): void {
    this.windPerTick = fillMs === null ? 0 : Math.ceil((FULL_BOX * TICK_MS) / fillMs);
  }

  /** One that is already in its box has the box run down, and still gives its warning. */
  override wake(): void {
    if (this.asleep) return super.wake();
    this.charge = 0;
    this.wakesFromMs = NEVER_MS;
  }

  override followLevel(): void {
    super.followLevel();
    const fullMs = this.world.hurried(boxMs(this.settings, this.level));
    this.drainPerTick = Math.ceil((FULL_BOX * TICK_MS) / fullMs);
    this.lowCharge = Math.min(FULL_BOX / 2, this.warningTicks * this.drainPerTick);
  }

  private get up(): boolean {
    return this.nextStepMs !== NEVER_MS;
  }

  private get wound(): number {
    return this.charge / (FULL_BOX / 100);
  }

  /** It goes round what is cut if it can, and otherwise through it. */
  private wayIn(): number[] {
    const round = this.live.pathToOffice(this.room);
    return round.length > 0 ? round : this.territory.open().pathToOffice(this.room);
  }

  private rise(): void {
    const way = this.wayIn();
    this.nextStepMs = this.world.nowMs + toMs(this.settings.stepSeconds);
    this.world.report({ type: "woke", who: this.id });
    this.world.stir(this.room);
    if (way.length > 0) this.sound("running", this.territory.doorFrom(way[way.length - 2]) as Door);
  }

  private step(): void {
    const [, next] = this.wayIn();
    this.nextStepMs += toMs(this.settings.stepSeconds);
    if (next === this.world.building.office) this.enter(this.territory.doorFrom(this.room) as Door);
    else if (next !== undefined) this.moveTo(next);
  }
}

export const sleeper: Behavior<SleeperSettings> = {
  description:
    "Sleeps while its music box plays, and is heard as that runs down. Once it wakes, nothing stops it.",
  look: "rabbit",
  kind: "sleeper",
  tell: "unwinding",
  fields,
  spawn: (world, index, settings) => new Sleeper(world, index, settings),
  check(building, index, { warningSeconds }) {
    const who = `The sleeper "${building.map.animatronics[index].id}"`;
    return checkWarning(who, warningSeconds, 'Raise "warningSeconds".', ["warningSeconds"]);
  },
};
