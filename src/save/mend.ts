/** Gets past a bad value in a save, so that it does not cost the player all the others. */
import { COMFORT_OPTIONS } from "./options.ts";

type Path = PropertyKey[];

/** The setting, score or map's progress of which the value at this path is a part. */
export function partAt(path: Path): Path {
  const nested = path[0] === "options" && (path[1] === "arcade" || path[1] === "keys");
  return path.slice(0, nested ? 3 : 2);
}

/** Nights and scores, which have no default to fall back on. */
export function isEarned([field]: Path): boolean {
  return field === "progress" || field === "scores";
}

/** A copy without those parts. A comfort setting that cannot be read is safer on. */
export function without(data: unknown, parts: Path[]): unknown {
  const keys = new Set(parts.map((part) => String(part[0])));
  const under = (key: string): Path[] =>
    parts.filter(([first]) => String(first) === key).map((part) => part.slice(1));
  const entries = Object.entries(data as object).flatMap(([key, value]): [string, unknown][] => {
    if (!keys.has(key)) return [[key, value]];
    const inner = under(key);
    if (inner.every((part) => part.length > 0)) return [[key, without(value, inner)]];
    return (COMFORT_OPTIONS as readonly string[]).includes(key) ? [[key, true]] : [];
  });
  return Array.isArray(data) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

const MOST_NAMED = 3;

/** Completes "The save …". */
export function describeMending(parts: Path[]): string {
  const names = [...new Set(parts.map((part) => `"${part.join(".")}"`))];
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
  const what = `${names.slice(0, MOST_NAMED).join(", ")}${more}`;
  return `had a bad value at ${what}, which is reset. The rest is whole`;
}
