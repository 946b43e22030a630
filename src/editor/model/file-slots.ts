/** Every place in a map where a picture or a sound can go, and the edits that put one there. */
import { endingOf, inFull, type Named } from "../../building/own-art.ts";
import type { FileKind } from "../../games/formats.ts";
import type { Path } from "../../json/diagnostic.ts";
import { nodeAt, setField } from "../../json/edit/json-edit.ts";
import { withNights } from "./night-edits.ts";
import type { Item, Plan } from "./plan.ts";
import { EditError, type Sheet, sheetFrom } from "./sheet.ts";

export type Role =
  | ("office" | "room" | "figure" | "jumpscare" | "titlePicture" | "ending")
  | ("scream" | "footsteps" | "call" | "music" | "ambience");

export interface Slot {
  /** It stays the same while the lists change around it. */
  key: string;
  role: Role;
  kind: FileKind;
  label: string;
  path: Path;
  /** Undefined while it is empty. */
  given?: { file: string } & Record<string, unknown>;
  owner?: Item & { id: string; name: string };
}

const SOUNDS: Role[] = ["scream", "footsteps", "call", "music", "ambience"];
/** These are points on one picture, and mean nothing on the next. */
const POINTS = ["focus", "face"];

function slot(role: Role, label: string, path: Path, named?: Named<object>, id?: string): Slot {
  return {
    key: id === undefined ? role : `${role} ${id}`,
    role,
    kind: SOUNDS.includes(role) ? "sound" : "picture",
    label,
    path,
    given: named === undefined ? undefined : inFull(named),
  };
}

function roomSlots({ rooms, office }: Plan): Slot[] {
  const first = rooms.toSorted((a, b) => Number(b.id === office) - Number(a.id === office));
  return first.map(({ id, name, index, picture }) => ({
    ...slot(id === office ? "office" : "room", name, ["rooms", index, "picture"], picture, id),
    owner: { list: "rooms", index, id, name },
  }));
}

function castSlots({ animatronics }: Plan): Slot[] {
  return animatronics.flatMap((who) => {
    const { id, name, index } = who;
    return (["picture", "jumpscare", "scream", "footsteps"] as const).map((field): Slot => {
      const [role, label] =
        field === "picture" ? (["figure", name] as const) : [field, `${name}'s ${field}`];
      return {
        ...slot(role, label, ["animatronics", index, field], who[field], id),
        owner: { list: "animatronics", index, id, name },
      };
    });
  });
}

const known = new WeakMap<Plan, Slot[]>();

export function slotsOf(plan: Plan): Slot[] {
  const slots = known.get(plan) ?? [
    ...roomSlots(plan),
    ...castSlots(plan),
    ...plan.nights.map(({ callSound }, index) => {
      const path = ["nights", index, "callSound"];
      return slot("call", `Night ${index + 1}'s call`, path, callSound, String(index + 1));
    }),
    slot("titlePicture", "Title picture", ["titlePicture"], plan.titlePicture),
    slot("ending", "Ending picture", ["ending", "picture"], endingOf(plan).picture),
    slot("music", "Title music", ["music"], plan.music),
    slot("ambience", "Night ambience", ["ambience"], plan.ambience),
  ];
  known.set(plan, slots);
  return slots;
}

export function slotAt(plan: Plan, key: string): Slot {
  const found = slotsOf(plan).find((each) => each.key === key);
  if (found) return found;
  throw new EditError("The place for that file is no longer in the map.");
}

/** The slots of a room or an animatronic, its picture first. */
export function slotsOfItem(plan: Plan, { list, index }: Item): Slot[] {
  return slotsOf(plan).filter(({ owner }) => owner?.list === list && owner.index === index);
}

/** Whether the player ever sees a picture that is put there. */
export function isSeen(plan: Plan, { role, owner }: Slot): boolean {
  const room = role === "room" && plan.rooms.find(({ id }) => id === owner?.id);
  return !room || (room.camera !== null && !room.audioOnly);
}

/** An ending that is only a text becomes an object, which can hold more. */
export function withFullEnding(sheet: Sheet): Sheet {
  if (typeof sheet.plan.ending !== "string") return sheet;
  return sheetFrom(setField(sheet, ["ending"], endingOf(sheet.plan)));
}

function readied(sheet: Sheet, { role }: Slot): Sheet {
  return role === "call" ? withNights(sheet) : role === "ending" ? withFullEnding(sheet) : sheet;
}

/** Undefined empties it. A new file keeps the old one's spots and switches. */
export function setFile(sheet: Sheet, key: string, file: string | undefined): string {
  const place = slotAt(sheet.plan, key);
  const { path } = place;
  const ready = readied(sheet, place);
  if (file === undefined || nodeAt(ready.root, path)?.type !== "object") {
    return setField(ready, path, file);
  }
  return POINTS.reduce(
    (text, point) => setField(sheetFrom(text), [...path, point], undefined),
    setField(ready, [...path, "file"], file),
  );
}

/** Sets what goes with a file, such as `["spots", 0]`. A bare path becomes an object for it. */
export function setDetail(sheet: Sheet, key: string, detail: Path, value: unknown): string {
  const place = slotAt(sheet.plan, key);
  const { path, given } = place;
  if (!given) throw new EditError(`${place.label} has no ${place.kind} yet.`);
  let ready = readied(sheet, place);
  if (nodeAt(ready.root, path)?.type !== "object") {
    if (value === undefined) return sheet.text;
    ready = sheetFrom(setField(ready, path, given));
  }
  return setField(ready, [...path, ...detail], value);
}

export interface Placing {
  key: string;
  file: string;
  /** A new name for the room or the animatronic that gets it. */
  name?: string;
}

export function placeFiles(sheet: Sheet, placings: readonly Placing[]): string {
  return placings.reduce((text, { key, file, name }) => {
    const placed = sheetFrom(setFile(sheetFrom(text), key, file));
    const { owner } = slotAt(placed.plan, key);
    if (!owner || !name || name === owner.name) return placed.text;
    return setField(placed, [owner.list, owner.index, "name"], name);
  }, sheet.text);
}
