/** Fills in and checks a file's animatronics, and their levels on each night. */
import { BEHAVIORS } from "../behaviors/registry.ts";
import type { Side } from "../core/vocabulary.ts";
import { type Path, quote } from "../json/diagnostic.ts";
import type { Animatronic } from "../building/game-map.ts";
import { nameFromId } from "../json/names.ts";
import type { Report } from "../json/report.ts";
import { givenOf } from "./own-fields.ts";
import { OWN_FIGURE_FIELDS } from "./own-schema.ts";
import type { MapDraft, RoomFile } from "./schema.ts";
import { shapeOf } from "../json/shape.ts";

type Draft = NonNullable<MapDraft["animatronics"]>[number];

function fullColor(color: string): string {
  const digits = color.replace("#", "").toLowerCase();
  return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

/** Null if an error has left it without something that it needs. */
export function completeAnimatronic(draft: Draft): Animatronic | null {
  const { id, start, behavior } = draft;
  if (id === undefined || start === undefined || behavior === undefined) return null;
  const { fields, look } = BEHAVIORS[behavior];
  const starts = [start].flat();
  const settings: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(fields)) {
    if (draft[name] !== undefined) settings[name] = draft[name];
    else if (!shapeOf(field).optional) return null;
  }
  return {
    id,
    name: draft.name || nameFromId(id),
    look: draft.look ?? look,
    tint: draft.tint ? fullColor(draft.tint) : null,
    side: draft.side ?? null,
    avoid: [...new Set(draft.avoid)],
    start: starts[0],
    starts,
    asleep: draft.asleep ?? false,
    behavior,
    settings,
    ...givenOf(draft, OWN_FIGURE_FIELDS),
  };
}

/** Why it cannot be in that room, if there is a reason. */
export function whyBarred(
  { side, avoid }: { side?: Side | null; avoid?: string[] },
  room: { id: string; side?: Side | null },
  office: string | null,
): string | null {
  if (room.id === office) return "that is the office";
  if (avoid?.includes(room.id)) return 'that room is in its "avoid" list';
  if (!side || !room.side || side === room.side) return null;
  return `it keeps to the ${side} side, and that room is on the ${room.side}`;
}

/** `path` leads to the object that holds its `start`. */
export function checkStart(
  draft: Pick<Draft, "id" | "start" | "avoid"> & { side?: Side | null },
  rooms: Map<string, RoomFile>,
  office: string | null,
  path: Path,
  report: Report,
): void {
  for (const [place, start] of [draft.start ?? []].flat().entries()) {
    const room = rooms.get(start);
    const reason = room && whyBarred(draft, room, office);
    if (!room || !reason) continue;
    const who = draft.id === undefined ? "This animatronic" : quote(draft.id);
    report.error({
      code: room.id === office ? "start-in-office" : "start-barred",
      message: `${who} cannot start in ${quote(room.id)}: ${reason}.`,
      hint: "Start it in another room.",
      path: [...path, "start", ...(Array.isArray(draft.start) ? [place] : [])],
    });
  }
}
