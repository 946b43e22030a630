import { digest } from "../core/hash.ts";

/** What was parsed, in the parser's order, without the fields that the parser filled in. */
function asStored(parsed: unknown, stored: unknown): unknown {
  if (typeof parsed !== "object" || parsed === null) return parsed;
  const given = stored as Record<string, unknown>;
  if (Array.isArray(parsed)) return parsed.map((item, index) => asStored(item, given[index]));
  const kept: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(parsed)) {
    if (given[name] !== undefined) kept[name] = asStored(value, given[name]);
  }
  return kept;
}

/** Over what a file holds, so that a field added later, with a default, leaves old files sound. */
export function checksumOf(parsed: object, stored: object): string {
  return digest(asStored(parsed, stored));
}
