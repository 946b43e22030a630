/** Random maps, setups and commands for the property tests. */
import fc from "fast-check";
import { BEHAVIOR_NAMES, BEHAVIORS } from "../../src/behaviors/registry.ts";
import { Random } from "../../src/core/random.ts";
import { BLACKOUTS, DOORS, SIDES } from "../../src/core/vocabulary.ts";
import type { GameMap, Room } from "../../src/building/game-map.ts";
import type { Command, TimedCommand } from "../../src/night/command.ts";
import { completeSetup, DIFFICULTIES, type NightSetup } from "../../src/engine/setup.ts";
import { drawMap, type Part } from "./scenario.ts";
import { toMs } from "../../src/core/time.ts";
import { NightLog } from "../../src/night/log.ts";
import { Night, type NightOptions } from "../../src/night/night.ts";

export interface RandomNight {
  map: GameMap;
  setup: NightSetup;
  commands: TimedCommand[];
}

/** An endless shift is cut off here. Every other night ends sooner. */
export const LONGEST_MS = 200_000;

/** The rest need tools that these offices lack: see random-offices.ts. */
const AT_THE_DOORS = BEHAVIOR_NAMES.filter((name) =>
  ["walker", "runner"].includes(BEHAVIORS[name].kind),
);

const list = <T>(count: number, make: (i: number) => T) =>
  Array.from({ length: count }, (_, i) => make(i));

/** Often zero or a whole number of ticks, since that is where deadlines collide. */
const time = (random: Random, most: number) =>
  random.pick([0, random.below(most * 20) / 20, random.below(most * 1000) / 1000, most]);

function drawLinks(random: Random, ids: string[]): string[] {
  const pairs = ids.flatMap((from, i) => ids.slice(0, i).map((to) => random.shuffled([from, to])));
  const chosen = pairs.filter(() => random.chance(3 / ids.length));
  const doorRooms = random.shuffled(ids).slice(0, random.between(1, 3));
  const doors = random.shuffled(DOORS);
  return [
    ...chosen.map(([from, to]) => `${from} ${random.pick(["-", "-", "-", ">", "2", "4"])} ${to}`),
    ...doorRooms.map((id, i) => random.shuffled([id, "office"]).join(` ${doors[i]} `)),
  ];
}

function drawPart(random: Random, { rooms, links }: GameMap): Part {
  const home = random.pick(rooms.filter(({ id }) => id !== "office"));
  const side = random.chance(0.3) ? (home.side ?? random.pick(SIDES)) : undefined;
  const avoid = rooms.filter((room) => room !== home && random.chance(0.1)).map(({ id }) => id);
  const open = rooms
    .filter((room) => room.id !== "office" && (!side || (room.side ?? side) === side))
    .map(({ id }) => id)
    .filter((id) => !avoid.includes(id));
  const linked = (a: string, b: string) =>
    links.some(
      ({ from, to, oneWay }) => (from === a && to === b) || (!oneWay && from === b && to === a),
    );
  const leastWait = time(random, 6);
  return {
    behavior: random.pick([...AT_THE_DOORS, "runner"]),
    level: list(6, () => random.pick([0, 20, random.between(1, 19)])),
    start: home.id,
    side,
    avoid,
    everySeconds: 0.05 + time(random, 6),
    doorWait: [leastWait, leastWait + time(random, 4)],
    restSeconds: time(random, 8),
    memory: random.below(5),
    stages: random.between(1, 3),
    stageSeconds: time(random, 6),
    sprintSeconds: time(random, 2),
    next: Object.fromEntries(open.map((id) => [id, open.filter((to) => linked(id, to))])),
    blockedTo: random.chance(0.5) ? random.pick(open) : undefined,
  };
}

function drawRandomMap(random: Random): GameMap {
  const ids = list(random.between(2, 10), (i) => `r${i}`);
  const room = (): Partial<Room> => ({
    side: random.pick([null, null, ...SIDES]),
    at: [random.below(6), random.below(6)],
    ...(random.chance(0.15) && { camera: null }),
  });
  const sketch = {
    links: drawLinks(random, ids),
    rooms: Object.fromEntries(ids.map((id) => [id, room()])),
    rules: {
      hourSeconds: list(6, () => 1 + time(random, 20)),
      drainPerBar: random.pick([0, 0.135, 0.4, 0.8]),
      blackout: random.pick(BLACKOUTS),
    },
  };
  const empty = drawMap(sketch);
  const cast = list(random.between(1, 4), (i) => [`a${i}`, drawPart(random, empty)]);
  return drawMap(sketch, Object.fromEntries(cast));
}

function drawCommands(random: Random, { rooms }: GameMap): TimedCommand[] {
  // A player who mostly keeps the doors shut lives long enough to meet the later rules.
  const caution = random.pick([0.5, 0.95, 1]);
  const command = (): Command =>
    random.pick<Command>([
      { type: "door", door: random.pick(DOORS), shut: random.chance(caution) },
      { type: "light", door: random.pick(DOORS), on: random.chance(0.7) },
      { type: "monitor", up: random.chance(0.4) },
      { type: "camera", room: random.pick(rooms).id },
    ]);
  const first = DOORS.map(
    (door) => ({ t: 0, type: "door", door, shut: random.chance(caution) }) as const,
  );
  const times = list(random.below(150), () => random.below(LONGEST_MS / 50) / 20);
  return [...first, ...times.sort((a, b) => a - b).map((t) => ({ t, ...command() }))];
}

export function drawNight(seed: number): RandomNight {
  const random = new Random(seed, "night");
  const map = drawRandomMap(random);
  const setup = completeSetup(map, {
    seed,
    endless: random.chance(0.3),
    startHour: random.pick([0, 0, 0, random.below(6)]),
    difficulty: random.pick(DIFFICULTIES),
    extraBars: random.pick([null, 0.33]),
  });
  return { map, setup, commands: drawCommands(random, map) };
}

/** A failure names the seed that `drawNight` needs to draw it again. */
export function forRandomNights(numRuns: number, holds: (night: RandomNight) => void): void {
  const seeds = fc.noShrink(fc.noBias(fc.nat()));
  fc.assert(
    fc.property(seeds, (seed) => holds(drawNight(seed))),
    { numRuns },
  );
}

/** Plays in leaps. `step` moves the night toward a time, by as much as it likes. */
export function play(
  { map, setup, commands }: RandomNight,
  step = (night: Night, untilMs: number) => night.runUntil(untilMs),
  options: NightOptions = {},
) {
  const log = new NightLog();
  const night = new Night(map, setup, { log, ...options });
  const runTo = (clockMs: number) => {
    while (!night.outcome && night.nowMs < clockMs) step(night, clockMs);
  };
  for (const { t, ...command } of commands) {
    runTo(toMs(t));
    night.send(command);
  }
  runTo(LONGEST_MS);
  return { night, log, events: log.events };
}
