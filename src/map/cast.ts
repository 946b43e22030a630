/** Fills in and checks a file's animatronics, and their levels on each night. */
import { BEHAVIORS } from "../behaviors/registry.ts";
import { HOURS_IN_NIGHT, MAX_LEVEL } from "../core/vocabulary.ts";
import { quote } from "../json/diagnostic.ts";
import type { Animatronic, MapNight } from "../building/game-map.ts";
import { nameFromId } from "../json/names.ts";
import type { Report } from "../json/report.ts";
import { DEFAULT_NIGHTS, type MapDraft, type RoomFile } from "./schema.ts";
import { shapeOf } from "../json/shape.ts";

type Draft = NonNullable<MapDraft["animatronics"]>[number];

const LEVELS_PER_NIGHT = 3;

export function forEachHour(value: number | number[]): number[] {
  return Array.isArray(value) ? value : Array.from({ length: HOURS_IN_NIGHT }, () => value);
}

function fullColor(color: string): string {
  const digits = color.replace("#", "").toLowerCase();
  return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

/** Null if an error has left it without something that it needs. */
export function completeAnimatronic(draft: Draft): Animatronic | null {
  const { id, start, behavior } = draft;
  if (id === undefined || start === undefined || behavior === undefined) return null;
  const { fields, look } = BEHAVIORS[behavior];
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
    avoid: draft.avoid ?? [],
    start,
    behavior,
    settings,
  };
}

function whyNotStart({ side, avoid }: Draft, room: RoomFile, office: string | null): string | null {
  if (room.id === office) return "that is the office";
  if (avoid?.includes(room.id)) return 'that room is in its "avoid" list';
  if (!side || !room.side || side === room.side) return null;
  return `it keeps to the ${side} side, and that room is on the ${room.side}`;
}

export function checkStarts(
  drafts: Draft[],
  rooms: Map<string, RoomFile>,
  office: string | null,
  report: Report,
): void {
  for (const [index, draft] of drafts.entries()) {
    const room = draft.start === undefined ? undefined : rooms.get(draft.start);
    const reason = room && whyNotStart(draft, room, office);
    if (!room || !reason) continue;
    const who = draft.id === undefined ? "This animatronic" : quote(draft.id);
    report.error({
      code: room.id === office ? "start-in-office" : "start-barred",
      message: `${who} cannot start in ${quote(room.id)}: ${reason}.`,
      hint: "Start it in another room.",
      path: ["animatronics", index, "start"],
    });
  }
}

export function completeNights(drafts: MapDraft["nights"], cast: Animatronic[]): MapNight[] {
  const nights: typeof drafts = drafts ?? Array.from({ length: DEFAULT_NIGHTS }, () => ({}));
  return nights.map(({ levels = {}, extraBars = 0, call }, index) => {
    const usual = Math.min(MAX_LEVEL, LEVELS_PER_NIGHT * (index + 1));
    return {
      levels: cast.map(({ id }) => forEachHour(Object.hasOwn(levels, id) ? levels[id] : usual)),
      extraBars,
      call: call || null,
    };
  });
}
