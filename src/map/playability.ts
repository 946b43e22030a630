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

export function checkRoomsAreReached(building: Building, report: Report): void {
  const { map, graph, soundGraph, office } = building;
  const starts = map.animatronics.map(({ start }) => hopsFrom(graph, building.room(start)));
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

export function checkWayToOffice(
  building: Building,
  index: number,
  path: Path,
  report: Report,
): void {
  const { id, start } = building.map.animatronics[index];
  const room = building.room(start);
  const territory = building.territories[index];
  // A start in a barred room has its own error.
  if (!territory.allowed[room] || room === building.office) return;
  if (territory.open().pathToOffice(room).length > 0) return;
  const barred = hopsFrom(building.graph, room)[building.office] !== NONE;
  report.warn({
    code: "cannot-reach-office",
    message: `${quote(id)} can never reach the office.`,
    hint: barred
      ? 'Its "side" or its "avoid" list bars every way there.'
      : `No links lead there from ${quote(start)}.`,
    path,
  });
}

/** What only its behavior can see. */
export function checkSettings(
  building: Building,
  index: number,
  path: Path,
  report: Report,
  whole: boolean,
): void {
  const animatronic = building.map.animatronics[index];
  const problems = behaviorOf(animatronic).check?.(building, index, animatronic.settings) ?? [];
  for (const problem of problems) {
    if (!whole && problem.severity === "warning") continue;
    report.add(problem.severity, { ...problem, path: [...path, ...problem.path] });
  }
}

export function checkPower(rules: MapRules, nights: MapNight[], report: Report): void {
  const nightMs = rules.hourSeconds.reduce((sum, seconds) => sum + toMs(seconds), 0);
  const lasts = (extraBars: number, when: string, hint: string, path: Path): boolean => {
    const ticks = Math.ceil(FULL_POWER / drainPerTick(rules.drainPerBar, 1 + extraBars));
    if (ticks * TICK_MS >= nightMs) return true;
    const share = `${Math.floor((ticks * TICK_MS) / 1000)} of its ${nightMs / 1000} seconds`;
    const message = `${when}, the power lasts ${share} even if the player does nothing.`;
    report.warn({ code: "power-cannot-last", message, hint, path });
    return false;
  };
  const hint = 'Lower "drainPerBar" or "hourSeconds".';
  if (!lasts(0, "On any night", hint, ["rules", "drainPerBar"])) return;
  for (const [index, { extraBars }] of nights.entries()) {
    lasts(extraBars, `On night ${index + 1}`, 'Lower "extraBars".', ["nights", index, "extraBars"]);
  }
}
