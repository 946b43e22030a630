/** Joins two saves' lists a map or a table at a time, which stays quick however long they are. */
import { type Progress, withAchievements } from "./progress.ts";
import { type Score, withScore } from "./scores.ts";

function grouped<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

function merged<T>(
  had: readonly T[],
  gained: readonly T[],
  keyOf: (item: T) => string,
  join: (had: T[], gained: T[]) => T[],
): T[] {
  const [before, added] = [grouped(had, keyOf), grouped(gained, keyOf)];
  return [
    ...had.filter((item) => !added.has(keyOf(item))),
    ...[...added].flatMap(([key, items]) => join(before.get(key) ?? [], items)),
  ];
}

function together(entries: Progress[]): Progress {
  const most = (field: "next" | "endlessHours"): number =>
    entries.reduce((best, entry) => Math.max(best, entry[field]), 0);
  return {
    ...entries[0],
    next: most("next"),
    won: entries.flatMap(({ won }) => won),
    challenges: entries.flatMap(({ challenges }) => challenges),
    endlessHours: most("endlessHours"),
  };
}

export function mergeProgress(had: readonly Progress[], gained: readonly Progress[]): Progress[] {
  const join = (own: Progress[], added: Progress[]): Progress[] =>
    withAchievements(own, together(added));
  return merged(had, gained, ({ map }) => map, join);
}

export function mergeScores(had: readonly Score[], gained: readonly Score[]): Score[] {
  const join = (own: Score[], added: Score[]): Score[] => added.reduce(withScore, own);
  return merged(had, gained, ({ table }) => table, join);
}
