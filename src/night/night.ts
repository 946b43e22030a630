import { behaviorOf } from "../behaviors/registry.ts";
import { digest } from "../core/hash.ts";
import { NEVER_MS, ticksUntil } from "../core/time.ts";
import { NONE } from "../graph/graph.ts";
import type { GameMap } from "../building/game-map.ts";
import { Building } from "../building/building.ts";
import { ActorDriver, TableDriver } from "../engine/chart-drivers.ts";
import { type Command, eventFor } from "./command.ts";
import type { NightListener } from "./events.ts";
import type { Insight, Mover } from "../engine/mover.ts";
import type { Outcome, PlayerView, Sighting } from "./player-view.ts";
import { PERCENT } from "../engine/power.ts";
import { completeSetup, type NightSetup } from "../engine/setup.ts";
import { World } from "../engine/world.ts";

export interface NightOptions {
  /** Run the chart as a real xstate actor. Otherwise it runs as a table, with the same results. */
  live?: boolean;
  listener?: NightListener;
}

/** The whole truth, for the x-ray, tapes and tests. */
export interface Inspection {
  hash: string;
  animatronics: ({ id: string; room: string; level: number } & Insight)[];
}

/** One night: commands go in, and a PlayerView comes out. */
export class Night {
  readonly map: GameMap;
  readonly setup: NightSetup;
  private readonly world: World;
  private readonly movers: Mover[];

  constructor(map: GameMap, setup: Partial<NightSetup> = {}, options: NightOptions = {}) {
    this.map = map;
    this.setup = completeSetup(map, setup);
    const blackout = this.setup.blackout ?? map.rules.blackout;
    const kind = { blackout, endless: this.setup.endless };
    const chart = options.live ? new ActorDriver(kind) : new TableDriver(kind);
    this.world = new World(Building.of(map), this.setup, chart, options.listener ?? null);
    this.movers = map.animatronics.map((animatronic, index) =>
      behaviorOf(animatronic).spawn(this.world, index, animatronic.settings),
    );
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
    if (world.listener) world.report({ type: "command", command });
    if (command.type === "camera") {
      const room = world.building.room(command.room);
      if (world.building.hasCamera(room)) world.signal("camera", room);
    } else if (command.type === "monitor" || world.building.doors.includes(command.door)) {
      world.signal(eventFor(command));
    }
  }

  /** 50 ms: the clock, the power, then the animatronics in file order. */
  tick(): void {
    const { world } = this;
    if (this.outcome) return;
    if (world.cues.length > 0) world.cues = [];
    world.news = false;
    world.pass(1);
    const wasPowered = world.panel.powered;
    world.checkClock();
    if (!wasPowered && world.panel.powered) {
      for (const mover of this.movers) mover.resume(world.nowMs - world.drainedMs);
    }
    world.checkPower();
    for (const mover of this.movers) {
      if (world.panel.powered && world.panel.outcome === null) mover.tick();
    }
    if (world.panel.outcome) world.report({ type: "ended", outcome: world.panel.outcome });
  }

  /** The same as ticking until the clock reaches `clockMs` or the night ends, only faster. */
  runUntil(clockMs = NEVER_MS): void {
    while (!this.outcome && this.world.nowMs < clockMs) this.leap(clockMs);
  }

  /** Like `runUntil`, but it also stops after a tick with a cue, a new hour or a change in sight. */
  runUntilNews(clockMs = NEVER_MS): void {
    while (!this.outcome && this.world.nowMs < clockMs) {
      this.leap(clockMs);
      if (this.world.news) return;
    }
  }

  view(): PlayerView {
    const { world } = this;
    const { panel } = world;
    return {
      seconds: world.nowMs / 1000,
      hour: this.setup.endless ? world.hoursPassed : panel.hour,
      power: world.power / PERCENT,
      bars: panel.powered ? panel.bars + world.extraBars : 0,
      shut: panel.shut.slice(),
      light: panel.light,
      monitor: panel.monitor,
      camera: world.camera === NONE ? null : world.building.id(world.camera),
      seen: this.sightings(),
      cues: world.cues.slice(),
      blackout: panel.blackout,
      outcome: panel.outcome,
      caught: world.caught,
    };
  }

  hash(): string {
    const { nowMs, power, camera, panel, blackoutPhaseEndsMs, lastSeenMs } = this.world;
    const { outcome, blackout, shutSet, light, monitor } = panel;
    return digest([
      [nowMs, power, camera, blackoutPhaseEndsMs, [...lastSeenMs]],
      [outcome, blackout, shutSet, light, monitor],
      this.movers.map((mover) => [mover.id, mover.room, mover.state()]),
    ]);
  }

  inspect(): Inspection {
    const animatronics = this.movers.map((mover) => ({
      id: mover.id,
      room: this.world.building.id(mover.room),
      level: mover.level,
      ...mover.insight(),
    }));
    return { hash: this.hash(), animatronics };
  }

  /** Passes over the ticks in which nothing can happen, and plays the next one in full. */
  private leap(limitMs: number): void {
    const { world, movers } = this;
    let ticks = Math.min(ticksUntil(world.nowMs, limitMs), world.ticksToDeadline());
    if (world.panel.powered) {
      for (const mover of movers) ticks = Math.min(ticks, mover.ticksToDeadline());
      if (ticks > 1) for (const mover of movers) mover.pass(ticks - 1);
    }
    if (ticks > 1) world.pass(ticks - 1);
    this.tick();
  }

  private sightings(): Sighting[] {
    const { watchedRoom, litRoom } = this.world;
    const seen: Sighting[] = [];
    for (const mover of this.movers) {
      if (mover.room !== watchedRoom && mover.room !== litRoom) continue;
      const onCamera = mover.room === watchedRoom;
      const sighting = mover.sighting(onCamera ? "camera" : "light");
      if (!sighting) continue;
      const heard = onCamera && this.map.rooms[mover.room].audioOnly;
      seen.push(heard ? { who: sighting.who, room: sighting.room, heard } : sighting);
    }
    return seen;
  }
}
