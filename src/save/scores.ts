import * as z from "zod/mini";

export const TABLE_LENGTH = 10;

export const scoreSchema = z.object({
  /** Which top ten it belongs to: see `tableKey`. */
  table: z.string(),
  name: z.string(),
  points: z.number(),
  seconds: z.number(),
  /** When it was set, in milliseconds since 1970. With the table, it identifies the score. */
  atMs: z.number().check(z.gte(0), z.lte(8e15)),
  /** Words shown beside it, such as the night or an easier setting. */
  marks: z.array(z.string()),
  /** When its night began. An endless shift that is left and resumed improves its one score. */
  nightId: z.optional(z.number()),
});

export type Score = z.output<typeof scoreSchema>;

/** `place` is a map or a maze. */
export function tableKey(place: string, mode: string): string {
  return `${mode}/${place}`;
}

export function placeOf(table: string): string {
  return table.slice(table.indexOf("/") + 1);
}

export function sameScore(a: Score, b: Score): boolean {
  return a.table === b.table && a.atMs === b.atMs;
}

/** Most points first, then the shortest time, so a table of times gives every score 0 points. */
export function topTen(scores: readonly Score[], table: string): Score[] {
  return scores
    .filter((score) => score.table === table)
    .sort((a, b) => b.points - a.points || a.seconds - b.seconds || a.atMs - b.atMs)
    .slice(0, TABLE_LENGTH);
}

/** Adds the score, or replaces itself under a new name, and keeps the ten best of its table. */
export function withScore(scores: readonly Score[], score: Score): Score[] {
  const others = scores.filter((other) => !sameScore(other, score));
  const otherTables = others.filter((other) => other.table !== score.table);
  return [...otherTables, ...topTen([...others, score], score.table)];
}

/** What to enter for a score: itself, or the better of it and the one that its night already has. */
export function bestOfItsNight(scores: readonly Score[], score: Score): Score {
  const { table, nightId } = score;
  const had = scores.find((each) => each.table === table && each.nightId === nightId);
  if (nightId === undefined || !had) return score;
  return had.points >= score.points ? had : { ...score, name: had.name, atMs: had.atMs };
}
