/** What the page's address asks for. */
import { exportedGame } from "../art/exported-game.ts";

const query = new URLSearchParams(location.search);

function choice<T extends string>(name: string, choices: readonly T[]): T | null {
  const given = query.get(name)?.trim().toLowerCase();
  return choices.find((each) => each === given) ?? null;
}

export const debug = query.has("debug") ? (choice("debug", ["manual"]) ?? "live") : null;
export const renderer = choice("renderer", ["canvas", "webgl"]);

export const asked = {
  map: exportedGame ? null : query.get("map"),
  editor: !exportedGame && query.has("editor"),
  arcade:
    !exportedGame && query.has("arcade") ? (choice("arcade", ["chase", "escape"]) ?? "menu") : null,
  night: query.has("night"),
} as const;

/** Undefined if it is not there. Throws a RangeError if it is not a whole number. */
export function askedNumber(name: "night" | "seed"): number | undefined {
  const text = query.get(name)?.trim();
  if (!text) return undefined;
  if (Number.isSafeInteger(Number(text))) return Number(text);
  throw new RangeError(`The address's "${name}" must be a whole number, not "${text}".`);
}

/** A map or a tape that someone has shared. */
export function sharedLink(): { kind: "map" | "tape"; packed: string } | null {
  const [, kind, packed] = /^#(map|tape)(?:=|%3D|$)(.*)/i.exec(location.hash) ?? [];
  if (exportedGame && kind?.toLowerCase() !== "tape") return null;
  return kind ? { kind: kind.toLowerCase() as "map" | "tape", packed } : null;
}

/** Makes a reload come back to the title screen, or to the editor. */
export function settleAddress(screen: "title" | "editor"): void {
  const kept = [...query].filter(([name]) => name === "debug" || name === "renderer");
  const parts = [new URLSearchParams(kept).toString(), screen === "editor" ? "editor" : ""];
  const search = parts.filter(Boolean).join("&");
  history.replaceState(history.state, "", location.pathname + (search && `?${search}`));
}
