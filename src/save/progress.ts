import * as z from "zod/mini";

const night = z.int().check(z.gte(1));

export const progressSchema = z.object({
  map: z.string(),
  /** Where "continue" starts. A new game sets it back, and leaves the rest. */
  next: night,
  won: z.array(night),
  /** The named custom nights that were won. */
  challenges: z.array(z.string()),
  /** The most hours that an endless shift lasted. */
  endlessHours: z.number(),
});

export type Progress = z.output<typeof progressSchema>;

export function progressOn(all: readonly Progress[], map: string): Progress {
  const found = all.find((progress) => progress.map === map);
  return found ?? { map, next: 1, won: [], challenges: [], endlessHours: 0 };
}

export function withProgress(all: readonly Progress[], progress: Progress): Progress[] {
  return [...all.filter(({ map }) => map !== progress.map), progress];
}

/** Keeps whatever either has achieved. */
export function withAchievements(
  all: readonly Progress[],
  gained: Partial<Progress> & { map: string },
): Progress[] {
  const had = progressOn(all, gained.map);
  return withProgress(all, {
    map: had.map,
    next: Math.max(had.next, gained.next ?? 1),
    won: [...new Set([...had.won, ...(gained.won ?? [])])].sort((a, b) => a - b),
    challenges: [...new Set([...had.challenges, ...(gained.challenges ?? [])])],
    endlessHours: Math.max(had.endlessHours, gained.endlessHours ?? 0),
  });
}
