/** Generated buildings with random tools, threats, triggers and commands, through the real loader. */
import fc from "fast-check";
import { BEHAVIOR_NAMES, BEHAVIORS } from "../../src/behaviors/registry.ts";
import type { GameMap } from "../../src/building/game-map.ts";
import { Random } from "../../src/core/random.ts";
import { BLACKOUTS, DOORS, STOPPERS, SYSTEMS, TELLS } from "../../src/core/vocabulary.ts";
import { completeSetup, DIFFICULTIES } from "../../src/engine/setup.ts";
import { generateMap } from "../../src/map/generate.ts";
import { loadMap } from "../../src/map/load.ts";
import type { Command, TimedCommand } from "../../src/night/command.ts";
import { LONGEST_MS, type RandomNight } from "./random-nights.ts";

export type RandomOffice = RandomNight & { text: string };

const list = <T>(count: number, make: (i: number) => T) =>
  Array.from({ length: count }, (_, i) => make(i));

const plans = list(12, (seed) => JSON.parse(generateMap({ seed, rooms: 6 + (seed % 6) })));

function drawTools(random: Random) {
  const maybe = (settings: object) => random.pick([false, true, settings]);
  const some = () => DOORS.filter(() => random.chance(0.6));
  return {
    doors: random.pick([true, true, false, some()]),
    lights: maybe(some()),
    power: random.chance(0.7),
    seal: maybe({ atOnce: 2, seconds: random.pick([0, 0.37]) }),
    lure: maybe({ rechargeSeconds: random.pick([0, 2]), failsOneIn: 3 }),
    mask: random.chance(0.5),
    flash: maybe({ batterySeconds: 5, turnSeconds: 0 }),
    wind: maybe({ seconds: 1 }),
    reboot: maybe({ seconds: random.pick([0, 2]), cameraSeconds: 7, lures: 2, airSeconds: 19 }),
  };
}

/** Each set of tools has a chart of its own, whose table is slow to fill. */
const toolSets = list(16, (seed) => drawTools(new Random(seed, "tools")));

function drawThreat(random: Random, id: string, rooms: string[], farRooms: string[]) {
  const behavior = random.pick([
    ...BEHAVIOR_NAMES.filter((name) => name !== "route"),
    "sleeper",
    "phantom",
  ] as const);
  const stoppedBy = STOPPERS.filter(() => random.chance(0.7));
  const starts = random.shuffled(behavior === "runner" ? farRooms : rooms);
  const own = {
    walker: {
      stoppedBy,
      tell: random.pick(TELLS),
      lured: random.chance(0.6),
      everySeconds: 1 + random.below(4),
      doorWait: [2, 2 + random.below(5)],
      restSeconds: random.below(4),
    },
    runner: { stoppedBy, stageSeconds: 2 },
    sleeper: { boxSeconds: [200, random.pick([3, 60])], warningSeconds: random.pick([2, 8]) },
    phantom: {
      everySeconds: 1,
      restSeconds: 2,
      stareSeconds: 1,
      breaks: random.pick(["any", "power", ...SYSTEMS]),
    },
  }[BEHAVIORS[behavior].kind];
  return {
    id,
    behavior,
    start: starts.slice(0, random.between(1, 3)),
    asleep: random.chance(0.15),
    ...own,
  };
}

function drawTrigger(
  random: Random,
  rooms: string[],
  links: string[][],
  cast: { id: string; behavior: keyof typeof BEHAVIORS }[],
) {
  const who = random.pick(cast);
  const flag = () => random.pick(["a", "b"]);
  const whens = [
    { hour: random.below(4) },
    { seconds: random.below(60_000) / 1000 },
    { watched: { room: random.pick(rooms), seconds: 0.52 } },
    { in: { who: who.id, room: random.pick(rooms) } },
    { powerBelow: random.between(80, 100) },
    { flag: flag() },
    { notFlag: flag() },
    { won: true },
    { chance: 0.5 },
    { every: random.between(1, 9) },
    { every: 3 },
  ];
  const deeds = [
    { cut: random.pick(links) },
    { cut: random.pick(links) },
    { open: random.pick(links) },
    { level: { who: who.id, to: random.below(21) } },
    { wake: who.id },
    BEHAVIORS[who.behavior].kind === "walker"
      ? { move: { who: who.id, to: random.pick(rooms) } }
      : {},
    { fail: random.pick(SYSTEMS) },
    { set: flag() },
    { clear: flag() },
    { message: "Something fell.", sound: "crash" },
  ];
  return {
    when: Object.assign({}, random.pick(whens), random.pick(whens)),
    then: list(2, () => random.pick(deeds)),
  };
}

function drawCommands(random: Random, { rooms, links }: GameMap): TimedCommand[] {
  const command = (): Command => {
    const { from, to } = random.pick(links);
    return random.pick<Command>([
      { type: "door", door: random.pick(DOORS), shut: random.chance(0.8) },
      { type: "light", door: random.pick(DOORS), on: random.chance(0.7) },
      { type: "monitor", up: true },
      { type: "monitor", up: random.chance(0.3) },
      { type: "camera", room: random.pick(rooms).id },
      { type: "seal", from: to, to: from, shut: random.chance(0.8) },
      { type: "lure", room: random.pick(rooms).id },
      { type: "mask", on: random.chance(0.4) },
      {
        type: "flash",
        on: random.chance(0.7),
        ...(random.chance(0.5) && { door: random.pick(DOORS) }),
      },
      { type: "wind", on: random.chance(0.8) },
      random.chance(0.3)
        ? { type: "reboot", system: random.pick(SYSTEMS) }
        : { type: "mask", on: false },
    ]);
  };
  const times = list(random.below(600), () => random.below(LONGEST_MS / 50) / 20);
  return times.sort((a, b) => a - b).map((t) => ({ t, ...command() }));
}

export function drawOffice(seed: number): RandomOffice {
  const random = new Random(seed, "office");
  const plan = random.pick(plans);
  const office = plan.office ?? "office";
  const rooms: string[] = plan.rooms.map(({ id }: any) => id).filter((id: string) => id !== office);
  const ends: string[][] = plan.links.map(({ from, to }: any) => [from, to]);
  const farRooms = rooms.filter(
    (room) => !ends.some((pair) => pair.includes(room) && pair.includes(office)),
  );
  const cast = list(random.between(1, 4), (i) => drawThreat(random, `a${i}`, rooms, farRooms));
  const text = JSON.stringify({
    office,
    rooms: plan.rooms,
    links: plan.links.map((link: object) => ({ ...link, sealable: random.chance(0.6) })),
    rules: {
      hourSeconds: 20,
      drainPerBar: random.pick([0.135, 0.6]),
      blackout: random.pick(BLACKOUTS),
      endlessHaste: 17,
    },
    tools: random.pick(toolSets),
    animatronics: cast,
    nights: [{ levels: Object.fromEntries(cast.map(({ id }) => [id, random.between(1, 14)])) }],
    triggers: list(random.pick([0, 2, 8]), () => drawTrigger(random, rooms, ends, cast)),
  });
  const { map, diagnostics } = loadMap(text);
  if (!map) throw new Error(JSON.stringify(diagnostics));
  const setup = completeSetup(map, {
    seed,
    endless: random.chance(0.3),
    startHour: random.pick([0, 0, 0, random.below(6)]),
    difficulty: random.pick(DIFFICULTIES),
  });
  return { text, map, setup, commands: drawCommands(random, map) };
}

/** A failure names the seed that `drawOffice` needs to draw it again. */
export function forRandomOffices(numRuns: number, holds: (office: RandomOffice) => void): void {
  const seeds = fc.noShrink(fc.noBias(fc.nat()));
  fc.assert(
    fc.property(seeds, (seed) => holds(drawOffice(seed))),
    { numRuns },
  );
}
