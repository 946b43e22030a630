/** The problems that show only once a map is whole: where one can walk, and if the power lasts. */
import { behaviorOf } from "../behaviors/registry.ts";
import { TICK_MS, toMs } from "../core/time.ts";
import { hopsFrom } from "../graph/breadth-first.ts";
import { NONE } from "../graph/graph.ts";
import type { Building } from "../building/building.ts";
import { drainPerTick, FULL_POWER } from "../engine/power.ts";
import { type Path, quote } from "../json/diagnostic.ts";
import type { MapNight, MapRules } from "../building/game-map.ts";
import type { Report } from "../json/report.ts";
import type { SettingsProblem } from "../engine/fields.ts";
import { checkAnswers } from "./answers.ts";

export function checkRoomsAreReached(building: Building, report: Report): void {
  const { map, graph, soundGraph, office } = building;
  const starts = [...new Set(map.animatronics.flatMap(({ starts }) => starts))].map((start) =>
    hopsFrom(graph, building.room(start)),
  );
  const searches = [hopsFrom(starts.length > 0 ? graph : soundGraph, office), ...starts];
  for (const [index, { id }] of map.rooms.entries()) {
    if (searches.some((hops) => hops[index] !== NONE)) continue;
    const joined = building.linksFromOffice[index] !== NONE;
    report.warn({
      code: "unreachable-room",
      message: `Nothing can reach the room ${quote(id)}.`,
      hint: joined ? "Its one-way links only lead away." : "Link it to the rest of the building.",
      path: ["rooms", index],
    });
  }
}

function checkWayToOffice(building: Building, index: number): SettingsProblem[] {
  const animatronic = building.map.animatronics[index];
  const territory = building.territories[index];
  const stuck = animatronic.starts.find((start) => {
    const room = building.room(start);
    // A start in a barred room has its own error.
    if (!territory.allowed[room] || room === building.office) return false;
    return territory.open().hopsToOffice()[room] === NONE;
  });
  if (stuck === undefined || behaviorOf(animatronic).kind === "phantom") return [];
  const barred = hopsFrom(building.graph, building.room(stuck))[building.office] !== NONE;
  const from = animatronic.starts.length > 1 ? ` from ${quote(stuck)}` : "";
  const message = `${quote(animatronic.id)} can never reach the office${from}.`;
  const hint = barred
    ? 'Its "side" or its "avoid" list bars every way there.'
    : `No links lead there from ${quote(stuck)}.`;
  return [{ severity: "warning", code: "cannot-reach-office", message, hint, path: [] }];
}

/** All that is wrong with one animatronic in this building. Paths start from its own object. */
export function problemsOf(building: Building, index: number): SettingsProblem[] {
  const animatronic = building.map.animatronics[index];
  return [
    ...checkWayToOffice(building, index),
    ...(behaviorOf(animatronic).check?.(building, index, animatronic.settings) ?? []),
    ...checkAnswers(building, index),
  ];
}

/** Warns, and gives false, if it does not. */
export function checkPowerLasts(
  rules: MapRules,
  extraBars: number,
  when: string,
  hint: string,
  path: Path,
  report: Report,
): boolean {
  const nightMs = rules.hourSeconds.reduce((sum, seconds) => sum + toMs(seconds), 0);
  const ticks = Math.ceil(FULL_POWER / drainPerTick(rules.drainPerBar, 1 + extraBars));
  if (ticks * TICK_MS >= nightMs) return true;
  const share = `${Math.floor((ticks * TICK_MS) / 1000)} of its ${nightMs / 1000} seconds`;
  const message = `${when}, the power lasts ${share} even if the player does nothing.`;
  report.warn({ code: "power-cannot-last", message, hint, path });
  return false;
}

export function checkPower(rules: MapRules, nights: MapNight[], report: Report): void {
  const hint = 'Lower "drainPerBar" or "hourSeconds".';
  if (!checkPowerLasts(rules, 0, "On any night", hint, ["rules", "drainPerBar"], report)) return;
  for (const [index, { extraBars }] of nights.entries()) {
    const path = ["nights", index, "extraBars"];
    checkPowerLasts(rules, extraBars, `On night ${index + 1}`, 'Lower "extraBars".', path, report);
  }
}
