import { behaviorOf } from "../behaviors/registry.ts";
import { mapped } from "../core/mapped.ts";
import { NEVER_MS } from "../core/time.ts";
import type { GameMap } from "../building/game-map.ts";
import { Building } from "../building/building.ts";
import { ActorDriver, TableDriver } from "../engine/chart-drivers.ts";
import { Clockwork } from "./clockwork.ts";
import type { Command } from "./command.ts";
import type { NightEvent, NightListener } from "./events.ts";
import { hashNight } from "./hash.ts";
import type { NightLog, Use } from "./log.ts";
import { sightings } from "./sightings.ts";
import { type Toolbox, toolboxOf } from "./toolbox.ts";
import { showAll } from "../engine/each-tool.ts";
import type { AnyToolInUse, Timer } from "../engine/tool.ts";
import type { Insight, Mover } from "../engine/mover.ts";
import type { Outcome, PlayerView } from "./player-view.ts";
import { PERCENT } from "../engine/power.ts";
import { completeSetup, mapAsPlayed, type NightSetup } from "../engine/setup.ts";
import { World, type WorldListener } from "../engine/world.ts";
import { Story } from "../triggers/story.ts";

export interface NightOptions {
  /** Run the chart as a real xstate actor. Otherwise it runs as a table, with the same results. */
  live?: boolean;
  listener?: NightListener;
  /** Takes down every event, and what each tool was used on. */
  log?: NightLog;
}

/** The whole truth, for the x-ray, tapes and tests. */
export interface Inspection {
  hash: string;
  animatronics: ({ id: string; room: string; level: number } & Insight)[];
}

/** One night: commands go in, and a PlayerView comes out. */
export class Night {
  /** With this night's changes made. */
  readonly map: GameMap;
  readonly setup: NightSetup;
  private readonly world: World;
  private readonly toolbox: Toolbox;
  private readonly movers: Mover[];
  private readonly clockwork: Clockwork;
  private readonly timedTools: AnyToolInUse[];
  /** The timer of each of those. */
  private readonly timers: Timer[];
  private readonly story: Story | null;
  private readonly options: NightOptions;
  private standing: PlayerView | null = null;
  /** The world's `refreshes` when the standing view was last brought up to date. */
  private refreshesShown = 0;

  constructor(whole: GameMap, setup: Partial<NightSetup> = {}, options: NightOptions = {}) {
    this.setup = completeSetup(whole, setup);
    const map = mapAsPlayed(whole, this.setup);
    this.map = map;
    this.options = options;
    this.toolbox = toolboxOf(map);
    const { tools } = this.toolbox;
    const blackout = this.setup.blackout ?? map.rules.blackout;
    const kind = { blackout, endless: this.setup.endless, tools };
    const chart = options.live ? new ActorDriver(kind) : new TableDriver(kind);
    const world = new World(Building.of(map), this.setup, chart, this.worldListener());
    this.world = world;
    world.begin(mapped(tools, (tool) => tool.equip(world, map.tools[tool.name] ?? {})));
    this.movers = mapped(map.animatronics, (animatronic, index) =>
      behaviorOf(animatronic).spawn(world, index, animatronic.settings),
    );
    this.timedTools = world.tools.filter(({ timer }) => timer);
    this.timers = mapped(this.timedTools, ({ timer }) => timer as Timer);
    for (const mover of this.movers) mover.followLevel();
    world.movers = this.movers;
    this.story = map.triggers.length > 0 ? new Story(world) : null;
    this.clockwork = new Clockwork(world, this.story);
  }

  get nowMs(): number {
    return this.world.nowMs;
  }

  get outcome(): Outcome | null {
    return this.world.panel.outcome;
  }

  /** Takes effect at once. A command that is not allowed changes nothing. */
  send(command: Command): void {
    const { world } = this;
    if (this.outcome) return;
    const taker = this.toolbox.takers.get(command.type);
    const tool = taker === undefined ? null : world.tools[taker];
    const event = tool && tool.eventFor(command);
    const counts = event !== null && world.counts(event);
    if (world.listener)
      this.hearCommand(command, counts ? null : this.whyRefused(tool !== null, event !== null));
    if (!counts) return;
    tool?.obey?.(command);
    world.refresh();
    this.clockwork.disturb();
  }

  /** 50 ms. */
  tick(): void {
    if (!this.outcome) this.clockwork.playTick();
  }

  /** The same as ticking until the clock reaches `clockMs` or the night ends, only faster. */
  runUntil(clockMs = NEVER_MS): void {
    while (!this.outcome && this.world.nowMs < clockMs) this.clockwork.leap(clockMs);
  }

  /** Like `runUntil`, but it also stops after a tick with a cue, a new hour or a change in sight. */
  runUntilNews(clockMs = NEVER_MS): void {
    while (!this.outcome && this.world.nowMs < clockMs) {
      this.clockwork.leap(clockMs);
      if (this.world.news) return;
    }
  }

  view(): PlayerView {
    const { world } = this;
    const { panel, tools } = world;
    // Every office's view has the doors, the light and the monitor, as they are when not in use.
    const view: PlayerView = {
      seconds: world.nowMs / 1000,
      hour: this.setup.endless ? world.hoursPassed : panel.hour,
      power: world.power / PERCENT,
      bars: world.bars,
      shut: [],
      light: null,
      monitor: false,
      camera: null,
      seen: world.isLooking ? sightings(world) : [],
      cues: world.cues.length > 0 ? world.cues.slice() : [],
      blackout: panel.blackout,
      outcome: panel.outcome,
      caught: world.caught,
    };
    showAll(tools, view);
    this.story?.show(view);
    return view;
  }

  /** Like `view`, but far cheaper: one object, brought up to date. The caller must not change it. */
  standingView(): PlayerView {
    const { world, timedTools, timers } = this;
    const { panel } = world;
    const view = (this.standing ??= this.view());
    view.seconds = world.nowMs / 1000;
    view.power = world.power / PERCENT;
    if (world.isLooking || view.seen.length > 0) view.seen = sightings(world);
    view.cues = world.cues;
    if (world.refreshes !== this.refreshesShown) {
      this.refreshesShown = world.refreshes;
      view.hour = this.setup.endless ? world.hoursPassed : panel.hour;
      view.bars = world.bars;
      view.blackout = panel.blackout;
      view.outcome = panel.outcome;
      view.caught = world.caught;
      showAll(world.tools, view);
    } else {
      for (let i = 0; i < timedTools.length; i++) {
        if (timers[i].idleUntilMs !== NEVER_MS) timedTools[i].show(view);
      }
    }
    this.story?.show(view);
    return view;
  }

  hash(): string {
    const states = this.toolbox.tools.map(({ name }, index): [string, unknown] => [
      name,
      this.world.tools[index].state?.(),
    ]);
    return hashNight(this.world, this.view(), this.movers, [
      ...states,
      ["story", this.story?.state()],
    ]);
  }

  inspect(): Inspection {
    const animatronics = this.movers.map((mover) => ({
      id: mover.id,
      room: this.world.building.id(mover.room),
      level: mover.level,
      ...(mover.asleep ? { doing: "sleeping" as const } : mover.insight()),
    }));
    return { hash: this.hash(), animatronics };
  }

  private whyRefused(hasTool: boolean, able: boolean): string {
    const { powered, posture } = this.world.panel;
    if (!hasTool) return "no-tool";
    if (!powered) return "no-power";
    return able ? posture : "unable";
  }

  private worldListener(): WorldListener | null {
    const { listener, log } = this.options;
    if (!listener && !log) return null;
    return {
      hear: (event) => this.hear(event),
      powerTaken: (who, power) => log?.losses.push({ who, percent: power / PERCENT }),
      toolsChanged: () => log?.noteUses(this.uses(), this.nowMs / 1000),
    };
  }

  private hearCommand(command: Command, why: string | null): void {
    const t = this.nowMs / 1000;
    this.hear({ t, type: "command", command, ...(why !== null && { refused: true, why }) });
  }

  private hear(event: NightEvent): void {
    this.options.log?.events.push(event);
    this.options.listener?.(event);
  }

  private uses(): Use[] {
    return this.toolbox.tools.flatMap(({ name }, index) =>
      this.world.tools[index].uses().map((on) => ({ tool: name, on })),
    );
  }
}
