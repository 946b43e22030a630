/** Checks what each night and each challenge changes. */
import { behaviorOf } from "../behaviors/registry.ts";
import { Building } from "../building/building.ts";
import type { Changes, GameMap } from "../building/game-map.ts";
import { mapInChallenge, mapOnNight } from "../building/variant.ts";
import { type Path, quote } from "../json/diagnostic.ts";
import type { Report } from "../json/report.ts";
import { checkStart } from "./cast.ts";
import { checkPowerLasts, problemsOf } from "./playability.ts";
import type { RoomFile } from "./schema.ts";

function checkFields(
  map: GameMap,
  changes: Changes,
  rooms: Map<string, RoomFile>,
  path: Path,
  report: Report,
): void {
  for (const animatronic of map.animatronics) {
    const { id, behavior } = animatronic;
    if (!Object.hasOwn(changes.animatronics, id)) continue;
    const own = [...path, "animatronics", id];
    const { start, asleep: _, ...fields } = changes.animatronics[id];
    checkStart({ ...animatronic, start }, rooms, map.office, own, report);
    for (const name of Object.keys(fields)) {
      if (name in behaviorOf(animatronic).fields) continue;
      const message = `A ${behavior} has no field ${quote(name)}, so it is ignored.`;
      report.warn({ code: "unknown-field", message, path: [...own, name] });
      delete changes.animatronics[id][name];
    }
  }
}

/** One that stands still all night is no threat, unless a trigger stirs it or a custom night does. */
function isAbout(map: GameMap, index: number, levels: number[][]): boolean {
  const { id } = map.animatronics[index];
  const stirred = map.triggers.some(({ then }) =>
    then.some(({ level, move }) => level?.who === id || move?.who === id),
  );
  return (
    stirred || levels === map.nights.at(-1)?.levels || levels[index].some((level) => level > 0)
  );
}

/** `told` holds the problems that have been reported, so that none is told again for every night. */
export function checkVariants(
  map: GameMap,
  rooms: Map<string, RoomFile>,
  told: Set<string>,
  report: Report,
): void {
  const variants = [
    ...map.nights.map((night, index) => ({
      ...night,
      path: ["nights", index],
      when: `On night ${index + 1}`,
      played: () => mapOnNight(map, index + 1),
    })),
    ...map.challenges.map((challenge, index) => ({
      ...challenge,
      path: ["challenges", index],
      when: `In the challenge ${quote(challenge.id)}`,
      played: () => mapInChallenge(map, challenge),
    })),
  ];
  for (const { changes, path } of variants)
    if (changes) checkFields(map, changes, rooms, path, report);
  if (report.errors > 0) return;
  for (const { changes, levels, extraBars, path, when, played } of variants) {
    if (!changes) continue;
    const building = Building.of(played());
    const { rules, tools } = building.map;
    if (
      tools.power &&
      (rules.drainPerBar !== map.rules.drainPerBar ||
        rules.hourSeconds !== map.rules.hourSeconds ||
        !map.tools.power)
    ) {
      checkPowerLasts(
        rules,
        extraBars,
        when,
        'Lower "drainPerBar" or "hourSeconds".',
        path,
        report,
      );
    }
    for (const [index, { id }] of map.animatronics.entries()) {
      for (const problem of problemsOf(building, index)) {
        if (told.has(problem.message)) continue;
        if (problem.severity === "warning" && !isAbout(map, index, levels)) continue;
        told.add(problem.message);
        const own = Object.hasOwn(changes.animatronics, id) ? ["animatronics", id] : [];
        report.add(problem.severity, {
          ...problem,
          message: `${when}: ${problem.message}`,
          path: [...path, ...own],
        });
      }
    }
  }
}
