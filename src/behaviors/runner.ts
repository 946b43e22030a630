import { NEVER_MS, NEVER_TICKS, TICK_MS, ticksUntil, toMs } from "../core/time.ts";
import { type Door, MAX_LEVEL, type Stopper } from "../core/vocabulary.ts";
import type { Building } from "../building/building.ts";
import { type Insight, Mover } from "../engine/mover.ts";
import type { Sighting } from "../engine/senses.ts";
import { bangCost } from "../engine/power.ts";
import type { Gauge } from "../engine/tool.ts";
import type { World } from "../engine/world.ts";
import type { Behavior } from "./behavior.ts";
import { count, seconds, type Settings } from "../engine/fields.ts";
import { stoppedBy } from "./stopped-by.ts";
import { checkWarning, LEAST_FAIR_WARNING_SECONDS } from "./warnings.ts";

const fields = {
  stages: count(3, [1, 100], "How many stages its timer must finish before it runs."),
  stageSeconds: seconds(5, "About how many seconds a stage takes at level 20, unwatched."),
  sprintSeconds: seconds(2, "Seconds between the links of its run."),
  restSeconds: seconds(10, "Seconds that its timer stands still after it is turned away."),
  stoppedBy,
};

export type RunnerSettings = Settings<typeof fields>;

/** How many times faster the timer falls while watched than it rises while not. */
export const WATCHED_LOSS = 6;

/** From its start room to the office, with every door open. Empty if there is no way. */
export function runnerPath(
  building: Building,
  index: number,
  start = building.room(building.map.animatronics[index].start),
): number[] {
  return building.territories[index].open().pathToOffice(start);
}

class Runner extends Mover implements Gauge {
  private readonly settings: RunnerSettings;
  private readonly usualPath: number[];
  /** The way of this run, from where it was last planned. */
  private path: number[];
  private stage = 0;
  private points = 0;
  private gainPerTick = 0;
  private stagePoints: number;
  private restEndsMs = 0;
  /** Set while it runs. */
  private nextLinkMs = NEVER_MS;
  private linksRun = 0;
  private bangs = 0;

  constructor(world: World, index: number, settings: RunnerSettings) {
    super(world, index, settings.stoppedBy);
    this.settings = settings;
    this.path = this.usualPath = runnerPath(world.building, index, this.home);
    this.stagePoints = this.drawStagePoints();
  }

  tick(): void {
    const { nowMs } = this.world;
    if (this.timing && nowMs > this.restEndsMs) {
      this.runTimer(1);
      if (this.points >= this.stagePoints) this.finishStage();
    }
    while (nowMs >= this.nextLinkMs) this.takeLink();
  }

  ticksToDeadline(): number {
    const { nowMs } = this.world;
    if (!this.timing) return ticksUntil(nowMs, this.nextLinkMs);
    if (this.resting) return ticksUntil(nowMs, this.restEndsMs + 1);
    if (this.watched || this.level === 0) return NEVER_TICKS;
    return Math.ceil((this.stagePoints - this.points) / this.gainPerTick) | 0;
  }

  pass(ticks: number): void {
    if (this.timing && this.world.nowMs > this.restEndsMs) this.runTimer(ticks);
  }

  resume(stillMs: number): void {
    this.restEndsMs += stillMs;
    if (!this.running) return;
    this.goBack();
    this.setOff();
  }

  sighting(): Sighting {
    const room = this.world.building.id(this.room);
    if (this.running) return { who: this.id, room, running: true };
    return { who: this.id, room, stage: this.stage };
  }

  insight(): Insight {
    const progress = this.points / this.stagePoints;
    const stage = { finished: this.stage, of: this.settings.stages, progress };
    if (this.running) {
      return { doing: "running", stage, path: this.ids(this.path.slice(this.linksRun)) };
    }
    if (!this.resting) return { doing: "hiding", stage };
    return { doing: "resting", stage, secondsLeft: this.secondsUntil(this.restEndsMs) };
  }

  state(): unknown {
    const timer = [this.stage, this.points, this.stagePoints, this.restEndsMs];
    const state = [this.random.state, timer, this.nextLinkMs, this.linksRun, this.bangs];
    return this.path === this.usualPath ? state : [...state, this.path];
  }

  override stun(ms: number): void {
    this.restEndsMs = Math.max(this.restEndsMs, this.world.nowMs + ms);
  }

  override followLevel(): void {
    super.followLevel();
    this.gainPerTick = Math.floor((this.level * TICK_MS * this.world.pace) / 100);
  }

  private get timing(): boolean {
    return this.stage < this.settings.stages;
  }

  private get running(): boolean {
    return this.nextLinkMs !== NEVER_MS;
  }

  /** Whether the timer will stand still in the next tick. */
  private get resting(): boolean {
    return this.world.nowMs + TICK_MS <= this.restEndsMs;
  }

  private drawStagePoints(): number {
    const points = MAX_LEVEL * toMs(this.settings.stageSeconds);
    return Math.max(1, this.random.between(Math.ceil(points * 0.75), Math.floor(points * 1.25)));
  }

  private runTimer(ticks: number): void {
    const gain = this.gainPerTick * ticks;
    this.points = this.watched
      ? Math.max(0, this.points - WATCHED_LOSS * gain)
      : this.points + gain;
  }

  private finishStage(): void {
    this.stage++;
    this.points = 0;
    this.stagePoints = this.drawStagePoints();
    this.world.report({ type: "stage", who: this.id, stage: this.stage });
    this.world.stir(this.room);
    if (!this.timing && this.path.length > 0) this.setOff();
  }

  /** It goes round any cut but a door. With no way round, it runs until it meets the cut. */
  private setOff(): void {
    const { butDoors } = this.world.cuts;
    const round = butDoors.links.length > 0 ? this.wayRound() : [];
    this.path = round.length > 0 ? round : this.usualPath;
    this.sound("running", this.door());
    this.nextLinkMs = this.world.nowMs;
  }

  private goBack(): void {
    if (this.room !== this.home) this.moveTo(this.home);
    this.linksRun = 0;
    this.path = this.usualPath;
  }

  private wayRound(): number[] {
    return this.territory.live(this.world.cuts.butDoors).pathToOffice(this.room);
  }

  /** A link was cut under it. A new way may lead to another door, so it owes a new warning. */
  private turnAside(): void {
    const round = this.wayRound();
    if (round.length === 0) {
      this.nextLinkMs = NEVER_MS;
      this.sound("retreat");
      return this.giveUp();
    }
    this.path = round;
    this.linksRun = 0;
    this.sound("running", this.door());
    this.nextLinkMs += toMs(Math.max(this.settings.sprintSeconds, LEAST_FAIR_WARNING_SECONDS));
  }

  private door(): Door {
    return this.territory.doorFrom(this.path[this.path.length - 2]) as Door;
  }

  private takeLink(): void {
    const next = this.path[this.linksRun + 1];
    if (next === this.world.building.office) {
      this.nextLinkMs = NEVER_MS;
      const obstacle = this.tryToEnter(this.door());
      if (obstacle) this.turnBack(obstacle);
    } else if (!this.live.graph.has(this.room, next)) {
      this.turnAside();
    } else {
      this.linksRun++;
      this.nextLinkMs += toMs(this.settings.sprintSeconds);
      this.moveTo(next);
    }
  }

  /** Only a bang on a door costs power. */
  private turnBack(obstacle: Stopper | "cut"): void {
    this.sound(obstacle === "door" ? "bang" : "retreat", this.door());
    this.giveUp();
    if (obstacle === "door") this.world.spend(bangCost(this.bangs++), this.id);
  }

  private giveUp(): void {
    this.goBack();
    this.stage = 0;
    this.restEndsMs = this.world.nowMs + this.world.hurried(toMs(this.settings.restSeconds));
  }
}

export const runner: Behavior<RunnerSettings> = {
  description:
    "Hides while a timer runs through its stages, which watching winds back. Then it sprints for the office.",
  look: "fox",
  kind: "runner",
  tell: "running",
  fields,
  spawn: (world, index, settings) => new Runner(world, index, settings),
  stages: ({ stages }) => stages,
  check(building, index, { sprintSeconds }) {
    const { id, starts } = building.map.animatronics[index];
    const lengths = starts.map((start) => runnerPath(building, index, building.room(start)).length);
    const links = Math.min(...lengths.filter((length) => length > 1)) - 1;
    if (links === Infinity) return [];
    const hint = 'Start it farther from the office, or raise "sprintSeconds".';
    return checkWarning(`The runner "${id}"`, toMs((links - 1) * sprintSeconds) / 1000, hint, []);
  },
};
