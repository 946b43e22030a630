/** The figures by which a building is held to its bands. */
import { playNight, playOut } from "../../src/bots/play.ts";
import { type BotKind, BOTS, routineWith } from "../../src/bots/registry.ts";
import type { Fixtures } from "../../src/bots/routine.ts";
import type { GameMap } from "../../src/building/game-map.ts";
import { mapOnNight } from "../../src/building/variant.ts";
import { Night } from "../../src/night/night.ts";
import { paceOf } from "./pace.ts";

/** All but `classic`, which keeps the original game's numbers. */
export const BUILDINGS = ["pizzeria", "warehouse", "showboat", "clock-tower", "ghost-train"];

/** A fixed lure is played as soon as it can be, and also more slowly, so that it wears less. */
const LURE_TIMERS_MS = [0, 20_000];
/** Each choice of fixtures plays this share of the seeds, and the best of them plays all. */
const TRIAL_SHARE = 0.1;

export interface Score {
  percent: number;
  /** For each cause, the percent of the losses. The commonest first. */
  causes: [cause: string, percent: number][];
}

export function score(map: GameMap, night: number, bot: BotKind, seeds: number[]): Score {
  const counts = new Map<string, number>();
  let losses = 0;
  for (const seed of seeds) {
    const played = new Night(map, { night, seed });
    playOut(played, bot);
    if (played.outcome === "survived") continue;
    const cause = played.view().caught?.who ?? "power";
    counts.set(cause, (counts.get(cause) ?? 0) + 1);
    losses++;
  }
  const causes = Array.from(counts, ([cause, count]): [string, number] => [
    cause,
    (100 * count) / losses,
  ]);
  const percent = (100 * (seeds.length - losses)) / seeds.length;
  return { percent, causes: causes.sort((a, b) => b[1] - a[1]) };
}

function fixturesFor({ tools, links, rooms }: GameMap): Fixtures[] {
  const seals = links.filter(({ sealable }) => sealable && tools.seal);
  const lures = rooms
    .filter(({ camera }) => camera !== null && tools.lure)
    .flatMap(({ id }) => LURE_TIMERS_MS.map((everyMs) => ({ room: id, everyMs })));
  return [undefined, ...seals].flatMap((link) =>
    [undefined, ...lures].map((lure): Fixtures => ({ seal: link && [link.from, link.to], lure })),
  );
}

/** The win rate of the routine with its best fixed seal and fixed lure. */
export function bestFixedPercent(map: GameMap, night: number, seeds: number[]): number {
  const few = seeds.slice(0, Math.ceil(seeds.length * TRIAL_SHARE));
  const trials = fixturesFor(mapOnNight(map, night)).map((fixtures) => {
    const bot = routineWith(fixtures);
    let lastedMs = 0;
    for (const seed of few) {
      const played = new Night(map, { night, seed });
      playOut(played, bot);
      lastedMs += played.nowMs;
    }
    return { bot, lastedMs };
  });
  const best = trials.sort((a, b) => b.lastedMs - a.lastedMs).slice(0, 3);
  return Math.max(...best.map(({ bot }) => score(map, night, bot, seeds).percent));
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Percents are of the nights won. Those that name no night are of the last. */
export interface Bands {
  expert: number[];
  casual: number[];
  /** The casual bot's commonest cause of loss. */
  cause: [cause: string, percent: number];
  routine: number;
  fixed: number;
  blindfold: number;
  /** On night 1, on the slowest seed. */
  firstSeconds: number;
  /** The medians. */
  overlapsPerMinute: number;
  silenceSeconds: number;
  endlessHours: number;
}

export function measure(map: GameMap, seeds: number[]): Bands {
  const nights = map.nights.map((_, index) => index + 1);
  const last = nights.length;
  const casual = nights.map((night) => score(map, night, BOTS.casual, seeds));
  const paces = seeds.map((seed) => paceOf(map, last, seed));
  const shifts = seeds.map((seed) => playNight(map, { seed, endless: true }, "expert").view().hour);
  return {
    expert: nights.map((night) => score(map, night, BOTS.expert, seeds).percent),
    casual: casual.map(({ percent }) => percent),
    cause: casual[last - 1].causes[0] ?? ["none", 0],
    routine: score(map, last, BOTS.routine, seeds).percent,
    fixed: bestFixedPercent(map, last, seeds),
    blindfold: score(map, last, BOTS.blindfold, seeds).percent,
    firstSeconds: Math.max(...seeds.map((seed) => paceOf(map, 1, seed).firstSeconds)),
    overlapsPerMinute: median(paces.map(({ overlapsPerMinute }) => overlapsPerMinute)),
    silenceSeconds: median(paces.map(({ silenceSeconds }) => silenceSeconds)),
    endlessHours: median(shifts),
  };
}
