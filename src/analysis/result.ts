import { HOURS_IN_NIGHT } from "../core/vocabulary.ts";
import type { GameMap } from "../building/game-map.ts";
import type { Batch } from "./batch.ts";
import { type Interval, wilsonInterval } from "./rates.ts";
import { POWER_BINS, type Tally } from "./tally.ts";

export interface Loss {
  outcome: "caught" | "power-out";
  /** An animatronic's id; null for the power. */
  by: string | null;
  count: number;
  /** Six counts, from the hour after 12 AM on. */
  byHour: number[];
}

/** The percent left as the hour strikes, over the nights in which the bot was not yet caught. */
export interface PowerReading {
  hour: number;
  /** The 10th percentile. */
  low: number;
  median: number;
  /** The 90th percentile. */
  high: number;
}

/** How one bot fares on one night. `analyze --json` prints these. */
export interface Result {
  night: number;
  /** A built-in bot's name, or the path of a bot's file. */
  bot: string;
  runs: number;
  wins: number;
  winRate: number;
  /** With 95% confidence. */
  interval: Interval;
  /** The commonest first. */
  losses: Loss[];
  power: PowerReading[];
  /** In file order: how often an animatronic comes into each room in an average night. */
  rooms: { id: string; visits: number }[];
}

const sum = (counts: Iterable<number>): number => [...counts].reduce((a, b) => a + b, 0);

function lossesOf(map: GameMap, tally: Tally): Loss[] {
  return [...map.animatronics.map(({ id }) => id), null]
    .map((by, cause): Loss => {
      const byHour = [
        ...tally.losses.subarray(cause * HOURS_IN_NIGHT, (cause + 1) * HOURS_IN_NIGHT),
      ];
      return { outcome: by === null ? "power-out" : "caught", by, count: sum(byHour), byHour };
    })
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
}

function percentile(bins: Float64Array, share: number): number {
  let left = sum(bins) * share;
  return bins.findIndex((count) => (left -= count) <= 0);
}

function powerOf(tally: Tally): PowerReading[] {
  const readings = [{ hour: 0, low: 100, median: 100, high: 100 }];
  for (let hour = 1; hour <= HOURS_IN_NIGHT; hour++) {
    const bins = tally.power.subarray((hour - 1) * POWER_BINS, hour * POWER_BINS);
    if (sum(bins) === 0) break;
    const [low, median, high] = [0.1, 0.5, 0.9].map((share) => percentile(bins, share));
    readings.push({ hour, low, median, high });
  }
  return readings;
}

export function resultOf(map: GameMap, { night, bot }: Batch, tally: Tally): Result {
  const { runs, wins } = tally;
  const perRun = (count: number): number => (runs === 0 ? 0 : count / runs);
  return {
    night,
    bot,
    runs,
    wins,
    winRate: perRun(wins),
    interval: wilsonInterval(wins, runs),
    losses: lossesOf(map, tally),
    power: powerOf(tally),
    rooms: map.rooms.map(({ id }, room) => ({ id, visits: perRun(tally.visits[room]) })),
  };
}

/** The animatronic's name, or "Power out". */
export function causeName(map: GameMap, { by }: Loss): string {
  return map.animatronics.find(({ id }) => id === by)?.name ?? "Power out";
}

/** For each room's id, its visits as a share of the busiest room's. */
export function heatOf({ rooms }: Result): Map<string, number> {
  const most = Math.max(...rooms.map(({ visits }) => visits));
  return new Map(rooms.map(({ id, visits }) => [id, most === 0 ? 0 : visits / most]));
}
