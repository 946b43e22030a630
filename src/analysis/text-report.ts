/** The results as charts for a terminal. */
import { hourLabel } from "../core/time.ts";
import { HOURS_IN_NIGHT } from "../core/vocabulary.ts";
import { printable } from "../json/diagnostic.ts";
import type { GameMap } from "../building/game-map.ts";
import { intervalLabel, percentLabel } from "./rates.ts";
import { causeName, heatOf, type Result } from "./result.ts";
import { bar, sparkline, table } from "./text-charts.ts";
import type { TunedNight } from "./tune.ts";
import { verdictOn } from "./verdict.ts";

const MOST_ROOMS_LISTED = 15;

function winRates(results: readonly Result[]): string[] {
  const rows = results.map(({ night, bot, winRate, interval }, i) => [
    night === results[i - 1]?.night ? "" : `Night ${night}`,
    printable(bot),
    bar(winRate),
    percentLabel(winRate),
    intervalLabel(interval),
  ]);
  return ["Win rates, with 95% confidence intervals", ...table(rows, 3)];
}

function killers(map: GameMap, results: readonly Result[]): string[] {
  const rows = results.flatMap(({ night, losses, runs }) => {
    if (losses.length === 0) return [[`Night ${night}`, "Nobody", "", ""]];
    const most = Math.max(...losses.flatMap(({ byHour }) => byHour));
    return losses.map((loss, i) => [
      i === 0 ? `Night ${night}` : "",
      printable(causeName(map, loss)),
      sparkline(loss.byHour, most),
      percentLabel(loss.count / runs),
    ]);
  });
  const title = `Who kills the ${printable(results[0].bot)} bot, and when (one mark an hour, from 12 AM)`;
  return [title, ...table(rows, 3)];
}

function powerLeft(results: readonly Result[]): string[] {
  const hours = Array.from({ length: HOURS_IN_NIGHT }, (_, hour) => hour + 1);
  const rows = results.map(({ night, power }) => {
    const medians = power.map(({ median }) => median);
    const cells = hours.map((hour) => (hour < medians.length ? `${medians[hour]}%` : ""));
    return [`Night ${night}`, sparkline(medians, 100), ...cells];
  });
  const title = `The ${printable(results[0].bot)} bot's power through the night (the median, until it is caught)`;
  return [title, ...table([["", "", ...hours.map(hourLabel)], ...rows], 2)];
}

function busiestRooms(map: GameMap, result: Result): string[] {
  const heat = heatOf(result);
  const rows = result.rooms
    .map(({ id, visits }, room) => ({ id, visits, name: printable(map.rooms[room].name) }))
    .sort((a, b) => b.visits - a.visits)
    .slice(0, MOST_ROOMS_LISTED)
    .map(({ id, name, visits }) => [name, bar(heat.get(id) ?? 0), visits.toFixed(1)]);
  const rooms = map.rooms.length > MOST_ROOMS_LISTED ? "the busiest rooms" : "each room";
  return [`Visits to ${rooms} on night ${result.night}`, ...table(rows, 2)];
}

/** The details are the casual bot's, unless only one other bot has played. */
export function reportOn(map: GameMap, results: readonly Result[]): string {
  const casual = results.filter(({ bot }) => bot === "casual");
  const detailed = casual.length > 0 ? casual : results;
  const { runs } = results[0];
  const sections = [
    [`${printable(map.name)}: ${runs} ${runs === 1 ? "run" : "runs"} for each night and bot`],
    winRates(results),
    killers(map, detailed),
    powerLeft(detailed),
    busiestRooms(map, detailed[detailed.length - 1]),
    verdictOn(map, results).map(({ text }) => printable(text)),
  ];
  return sections.flatMap((lines) => lines.join("\n") || []).join("\n\n");
}

export function reportOnTuning(nights: readonly TunedNight[]): string {
  const rows = nights.map(({ night, aim, casual, expert, idle }) => [
    `Night ${night}`,
    bar(casual.winRate),
    ...[casual.winRate, aim, expert.winRate, idle.winRate].map(percentLabel),
  ]);
  const heading = ["", "", "casual", "aim", "expert", "idle"];
  return ["Win rates with the new levels", ...table([heading, ...rows], 2)].join("\n");
}
