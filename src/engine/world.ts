import { Random } from "../core/random.ts";
import { NEVER_MS, NEVER_TICKS, TICK_MS, ticksUntil, toMs } from "../core/time.ts";
import { type Door, HOURS_IN_NIGHT } from "../core/vocabulary.ts";
import { NONE } from "../graph/graph.ts";
import type { Building } from "../building/building.ts";
import type { ChartDriver } from "./chart-drivers.ts";
import type { ChartEvent, Effect } from "./chart-kit.ts";
import { Cuts } from "./cuts.ts";
import { followAll } from "./each-tool.ts";
import type { Happening } from "./happenings.ts";
import type { Panel } from "./panel.ts";
import type { Cue } from "./senses.ts";
import { drainPerTick, drawBlackoutPhaseMs, FULL_POWER, RECHARGE } from "./power.ts";
import { DIFFICULTY_RULES, levelsAt, type NightSetup, paceAt } from "./setup.ts";
import type { Mover } from "./mover.ts";
import type { Systems } from "./systems.ts";
import type { AnyToolInUse } from "./tool.ts";

export interface WorldListener {
  hear(event: { t: number } & Happening): void;
  /** The tools have been brought into line with the chart. */
  toolsChanged(): void;
  /** What a bang or a leap really took, which is no more than there was. */
  powerTaken(who: string, power: number): void;
}

/** The numbers of a night, beside the chart that holds its states. */
export class World {
  readonly building: Building;
  readonly setup: NightSetup;
  readonly extraBars: number;
  /** Null in bulk runs, which then build no events. */
  readonly listener: WorldListener | null;
  /** For each room, the last tick in which it was watched or lit. */
  readonly lastSeenMs: Int32Array;
  readonly cuts: Cuts;
  tools: readonly AnyToolInUse[] = [];
  movers: readonly Mover[] = [];
  systems: Systems | null = null;
  panel: Panel;
  nowMs = 0;
  hoursPassed = 0;
  power = FULL_POWER;
  bars = 0;
  /** The selected room, even while the monitor is down. */
  camera = NONE;
  watchedRoom = NONE;
  litRoom = NONE;
  flashedRoom = NONE;
  levels: number[];
  /** Levels that everyone who is about has gained for now. */
  boldness = 0;
  /** How fast everyone is, in percent. */
  pace = 100;
  /** The last tick's. The list is replaced and never changed, so a view may keep it. */
  cues: Cue[] = [];
  caught: { who: string; door: Door } | null = null;
  /** Whether the last tick gave the player something new to hear or see. */
  news = false;
  /** How often the tools have followed a change. One without a timer changes at no other time. */
  refreshes = 0;
  /** When the power last ran out. */
  drainedMs = 0;
  blackoutPhaseEndsMs = NEVER_MS;
  private readonly chart: ChartDriver;
  private readonly drainPerBar: number;
  private readonly hasPower: boolean;
  private drain = 0;
  private nextHourMs: number;
  private blackoutRandom: Random | null = null;

  constructor(
    building: Building,
    setup: NightSetup,
    chart: ChartDriver,
    listener: WorldListener | null,
  ) {
    const { map } = building;
    this.building = building;
    this.setup = setup;
    this.chart = chart;
    this.listener = listener;
    this.panel = chart.panel;
    this.extraBars = setup.extraBars ?? map.nights[setup.night - 1].extraBars;
    this.drainPerBar = map.rules.drainPerBar * DIFFICULTY_RULES[setup.difficulty].drainFactor;
    this.hasPower = map.tools.power !== undefined;
    this.lastSeenMs = new Int32Array(map.rooms.length);
    this.cuts = new Cuts(building);
    this.levels = levelsAt(map, setup, 0);
    this.nextHourMs = toMs(map.rules.hourSeconds[0]);
  }

  /** Takes the office's tools, and runs the clock on to the hour that the night starts at. */
  begin(tools: readonly AnyToolInUse[]): void {
    this.tools = tools;
    this.refresh();
    while (this.hoursPassed < this.setup.startHour) {
      this.pass(ticksUntil(this.nowMs, this.nextHourMs));
      this.strikeHour();
    }
  }

  /** Tells the chart, and does what it asks. */
  signal(event: ChartEvent): void {
    for (const effect of this.ask(event)) this.perform(effect);
    this.refresh();
  }

  /** Tells the chart of a command. If it counts, the caller has it obeyed and calls `refresh`. */
  counts(event: ChartEvent): boolean {
    return this.ask(event)[0] === "obey";
  }

  /** Lets every tool follow a change in the chart or in another tool, and works out the drain. */
  refresh(): void {
    this.refreshes++;
    const bars = 1 + followAll(this.tools);
    this.bars = this.panel.powered && this.hasPower ? bars + this.extraBars : 0;
    this.drain = drainPerTick(this.drainPerBar, this.bars);
    this.listener?.toolsChanged();
  }

  /** Moves the clock and drains the power, without firing the deadlines that this passes. */
  pass(ticks: number): void {
    if (this.cues.length > 0) this.cues = [];
    this.news = false;
    this.nowMs += ticks * TICK_MS;
    this.power = Math.max(0, this.power - ticks * this.drain);
    if (this.watchedRoom !== NONE) this.lastSeenMs[this.watchedRoom] = this.nowMs;
    if (this.litRoom !== NONE) this.lastSeenMs[this.litRoom] = this.nowMs;
    if (this.flashedRoom !== NONE) this.lastSeenMs[this.flashedRoom] = this.nowMs;
  }

  checkClock(): void {
    if (this.nowMs < this.nextHourMs) return;
    this.strikeHour();
    this.report({ type: "hour", hour: this.hoursPassed });
  }

  checkPower(): void {
    if (this.panel.powered) {
      if (this.power > 0) return;
      this.drainedMs = this.nowMs;
      this.signal("drained");
    } else if (this.nowMs >= this.blackoutPhaseEndsMs) {
      this.signal("blackout-phase-over");
    }
  }

  /** In how many ticks the clock or the power next needs a check. */
  ticksToDeadline(): number {
    const toHour = ticksUntil(this.nowMs, this.nextHourMs);
    if (!this.panel.powered) {
      return Math.min(toHour, ticksUntil(this.nowMs, this.blackoutPhaseEndsMs));
    }
    if (this.power > toHour * this.drain) return toHour;
    return this.power === 0 ? 1 : Math.ceil(this.power / this.drain);
  }

  /** In how many ticks the power will be below that mark, at the present drain. */
  ticksToPowerBelow(mark: number): number {
    if (this.power < mark || this.drain === 0) return NEVER_TICKS;
    return Math.floor((this.power - mark) / this.drain) + 1;
  }

  embolden(levels: number): void {
    if (levels === this.boldness) return;
    this.boldness = levels;
    for (const mover of this.movers) mover.followLevel();
  }

  /** A time between moves, at tonight's pace. */
  hurried(ms: number): number {
    return this.pace === 100 ? ms : Math.ceil((ms * 100) / this.pace);
  }

  /** The power is on, and the night is not over. */
  get isRunning(): boolean {
    return this.panel.powered && this.panel.outcome === null;
  }

  get isLooking(): boolean {
    return this.watchedRoom !== NONE || this.litRoom !== NONE || this.flashedRoom !== NONE;
  }

  isLit(room: number): boolean {
    return room === this.litRoom || room === this.flashedRoom;
  }

  spend(power: number, who: string): void {
    if (!this.hasPower) return;
    this.listener?.powerTaken(who, Math.min(power, this.power));
    this.power = Math.max(0, this.power - power);
    this.checkPower();
  }

  sound(cue: Cue): void {
    this.cues = this.cues.length === 0 ? [cue] : [...this.cues, cue];
    this.news = true;
    if (this.listener) this.report({ type: "cue", ...cue });
  }

  /** Something changed in this room, which is news if the player is looking at it. */
  stir(room: number): void {
    if (room === this.watchedRoom || this.isLit(room)) this.news = true;
  }

  report(happening: Happening): void {
    this.listener?.hear({ t: this.nowMs / 1000, ...happening });
  }

  private strikeHour(): void {
    const { map } = this.building;
    this.hoursPassed++;
    this.nextHourMs += toMs(map.rules.hourSeconds[this.hoursPassed % HOURS_IN_NIGHT]);
    this.levels = levelsAt(map, this.setup, this.hoursPassed);
    this.pace = paceAt(map, this.setup, this.hoursPassed);
    for (const mover of this.movers) mover.followLevel();
    this.news = true;
    this.signal("hour");
  }

  private ask(event: ChartEvent): readonly Effect[] {
    const effects = this.chart.send(event);
    this.panel = this.chart.panel;
    return effects;
  }

  private perform(effect: Effect): void {
    const phase = this.panel.blackout;
    if (effect === "recharge") {
      this.power = Math.min(FULL_POWER, this.power + RECHARGE);
    } else if (effect === "timeBlackoutPhase" && phase !== null) {
      // An id is never empty, so no animatronic shares this stream.
      this.blackoutRandom ??= new Random(this.setup.seed, "");
      this.blackoutPhaseEndsMs = this.nowMs + drawBlackoutPhaseMs(phase, this.blackoutRandom);
      this.news = true;
      this.report({ type: "blackout", phase });
    }
  }
}
