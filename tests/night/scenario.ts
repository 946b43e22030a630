/** Lets a test draw a small map in a line or two, and play a night on it in the game's words. */
import * as z from "zod/mini";
import { type BehaviorName, BEHAVIORS } from "../../src/behaviors/registry.ts";
import { toMs } from "../../src/core/time.ts";
import type { Door, Side } from "../../src/core/vocabulary.ts";
import type { GameMap, Link, MapRules, Room } from "../../src/building/game-map.ts";
import type { Command } from "../../src/night/command.ts";
import type { NightEvent } from "../../src/night/events.ts";
import { Night } from "../../src/night/night.ts";
import type { NightSetup } from "../../src/engine/setup.ts";
import { RULES_VERSION } from "../../src/core/rules-version.ts";
import { completeTools, type ToolsFile } from "../../src/map/tools.ts";
import { NightLog } from "../../src/night/log.ts";

/** Whatever else it holds is a field of its behavior. */
export interface Part {
  behavior: BehaviorName;
  /** 20 unless given. */
  level?: number | number[];
  /** The first room unless given. */
  start?: string | string[];
  asleep?: boolean;
  side?: Side;
  avoid?: string[];
  [field: string]: unknown;
}

export interface Sketch {
  /** Chains of rooms: `a - b` is a link, `a > b` is one-way, `a 3 b` costs 3, `a = b` is sealable, `a left office` has a door. */
  links: string[];
  rooms?: Record<string, Partial<Room>>;
  rules?: Partial<MapRules>;
  tools?: ToolsFile;
  triggers?: GameMap["triggers"];
}

function linksOf(chain: string): Link[] {
  const words = chain.split(" ");
  return words.flatMap((joint, i) => {
    if (i % 2 === 0) return [];
    const door = /^[a-z]/.test(joint) ? (joint as Door) : null;
    const cost = Number.parseInt(joint) || 1;
    return {
      from: words[i - 1],
      to: words[i + 1],
      door,
      cost,
      oneWay: joint === ">",
      sealable: joint === "=",
    };
  });
}

export function drawMap(sketch: Sketch, cast: Record<string, Part> = {}): GameMap {
  const links = sketch.links.flatMap(linksOf);
  const ids = [...new Set(links.flatMap(({ from, to }) => [from, to]))];
  const parts = Object.entries(cast);
  const levels = parts.map(([, { level = 20 }]) =>
    typeof level === "number" ? Array<number>(6).fill(level) : level,
  );
  return {
    rulesVersion: RULES_VERSION,
    tools: completeTools(sketch.tools),
    name: "Sketch",
    author: null,
    description: null,
    office: "office",
    rules: {
      hourSeconds: [60, 60, 60, 60, 60, 60],
      drainPerBar: 0.135,
      blackout: "lose",
      endlessHaste: 0,
      ...sketch.rules,
    },
    rooms: ids.map((id, i) => ({
      id,
      name: id,
      camera: id === "office" ? null : `${i + 1}`,
      audioOnly: false,
      side: null,
      scene: "stage",
      at: [i, 0],
      size: [1, 1],
      ...sketch.rooms?.[id],
    })),
    links,
    animatronics: parts.map(([id, part]) => ({
      id,
      name: id[0].toUpperCase() + id.slice(1),
      look: "bear",
      tint: null,
      side: part.side ?? null,
      avoid: part.avoid ?? [],
      start: [part.start ?? ids[0]].flat()[0],
      starts: [part.start ?? ids[0]].flat(),
      asleep: part.asleep ?? false,
      behavior: part.behavior,
      settings: z.object(BEHAVIORS[part.behavior].fields).parse(part),
    })),
    nights: [{ levels, extraBars: 0, call: null, changes: null }],
    triggers: sketch.triggers ?? [],
    challenges: [],
  };
}

export const CORRIDOR: Sketch = { links: ["stage - dining - hall - corner left office"] };

export const TWO_HALLS: Sketch = {
  links: [
    "stage - dining - west-hall - west-corner left office",
    "dining - east-hall - east-corner right office",
    "west-hall - cove",
  ],
  rooms: {
    "west-hall": { side: "left" },
    "west-corner": { side: "left" },
    "east-hall": { side: "right" },
    "east-corner": { side: "right" },
  },
};

/** The same map with power that never falls, for tests that hold a door shut all night. */
export function freePower(sketch: Sketch): Sketch {
  return { ...sketch, rules: { ...sketch.rules, drainPerBar: 0 } };
}

export class Scenario {
  readonly log = new NightLog();
  readonly events = this.log.events;
  readonly night: Night;

  constructor(map: GameMap, setup: Partial<NightSetup>) {
    this.night = new Night(map, setup, { log: this.log });
  }

  get view() {
    return this.night.view();
  }

  send(command: Command) {
    this.night.send(command);
    return this;
  }

  shut(...doors: Door[]) {
    for (const door of doors) this.send({ type: "door", door, shut: true });
    return this;
  }

  open(door: Door) {
    return this.send({ type: "door", door, shut: false });
  }

  light(door: Door, on = true) {
    return this.send({ type: "light", door, on });
  }

  watch(room: string) {
    return this.send({ type: "camera", room }).send({ type: "monitor", up: true });
  }

  lower() {
    return this.send({ type: "monitor", up: false });
  }

  runTo(seconds: number) {
    this.night.runUntil(toMs(seconds));
    return this;
  }

  runFor(seconds: number) {
    return this.runTo(this.view.seconds + seconds);
  }

  runUntilOver() {
    this.night.runUntil();
    return this;
  }

  /** Stops after the tick with the next event of that type. */
  runUntilNext(type: NightEvent["type"]) {
    const before = this.all(type).length;
    while (this.all(type).length === before) {
      if (this.night.outcome) throw new Error(`The night ended with no "${type}".`);
      this.night.tick();
    }
    return this;
  }

  all<Type extends NightEvent["type"]>(type: Type) {
    return this.events.filter((event) => event.type === type) as (NightEvent & { type: Type })[];
  }

  timesOf(type: NightEvent["type"]) {
    return this.all(type).map(({ t }) => t);
  }

  pathOf(who: string) {
    const { start } = this.night.map.animatronics.find(({ id }) => id === who)!;
    return [start, ...this.all("moved").flatMap((move) => (move.who === who ? move.to : []))];
  }

  inspect(who: string) {
    return this.night.inspect().animatronics.find(({ id }) => id === who)!;
  }
}

export function scenario(
  sketch: Sketch,
  cast: Record<string, Part> = {},
  setup: Partial<NightSetup> = {},
): Scenario {
  return new Scenario(drawMap(sketch, cast), setup);
}

/** What `measure` gives on seeds 1 to `count`. */
export function overSeeds<T>(count: number, measure: (seed: number) => T): T[] {
  return Array.from({ length: count }, (_, i) => measure(i + 1));
}

export function mean(values: readonly (number | boolean)[]): number {
  return values.reduce<number>((sum, value) => sum + Number(value), 0) / values.length;
}

/** The differences between neighbors in a list of times, to the millisecond. */
export function gaps(times: readonly number[]): number[] {
  return times.slice(1).map((t, i) => toMs(t - times[i]) / 1000);
}
