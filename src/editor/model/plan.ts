/** As much of a map as can be drawn, whatever errors its text has. */
import { BEHAVIORS } from "../../behaviors/registry.ts";
import { completeAnimatronic } from "../../map/cast.ts";
import { conform } from "../../json/conform.ts";
import type { Animatronic, GameMap, Link, Room } from "../../building/game-map.ts";
import { childOf, itemsOf, type JsonNode } from "../../json/json-node.ts";
import { settleLinks } from "../../map/links.ts";
import { UNNAMED_MAP } from "../../map/load.ts";
import { Names } from "../../json/names.ts";
import type { Report } from "../../json/report.ts";
import { completeRooms } from "../../map/rooms.ts";
import { asText } from "../../json/scalars.ts";
import { DEFAULT_OFFICE, type MapDraft, mapSchema } from "../../map/schema.ts";
import { RULES_VERSION } from "../../core/rules-version.ts";
import { givenOf, idFromName } from "../../map/own-fields.ts";
import { OWN_GAME_FIELDS } from "../../map/own-schema.ts";
import { completeTools } from "../../map/tools.ts";
import { completeChallenges, completeNights, completeRules } from "../../map/nights.ts";

/** `index` is its place in the file's list. */
export type Listed<T> = T & { index: number };

/** A missing office or start is the empty text, which no room has for its id. */
export interface Plan extends GameMap {
  rooms: Listed<Room>[];
  links: Listed<Link>[];
  animatronics: Listed<Animatronic>[];
}

export const LISTS = ["rooms", "links", "animatronics"] as const;
export type List = (typeof LISTS)[number];

/** One room, link or animatronic. */
export interface Item {
  list: List;
  index: number;
}

function listed<T>(items: T[]): Listed<T>[] {
  return items.map((item, index) => ({ ...item, index }));
}

export function idsIn(root: JsonNode, list: List | "challenges"): string[] {
  return itemsOf(childOf(root, list)).flatMap((item) => asText(childOf(item, "id")) || []);
}

export function roomOf(plan: Plan, id: string): Listed<Room> | undefined {
  return plan.rooms.find((room) => room.id === id);
}

export function itemOf<L extends List>(
  plan: Plan,
  list: L,
  index: number,
): Plan[L][number] | undefined {
  return plan[list].find((item) => item.index === index);
}

export function nameOf(plan: Plan, { list, index }: Item): string | undefined {
  if (list !== "links") return itemOf(plan, list, index)?.name;
  const link = itemOf(plan, list, index);
  const ends = link && [link.from, link.to].map((id) => roomOf(plan, id)?.name);
  return ends?.join(link?.oneWay ? " to " : " and ");
}

export function planOf(map: GameMap): Plan {
  const [rooms, links] = [listed(map.rooms), listed(map.links)];
  return { ...map, rooms, links, animatronics: listed(map.animatronics) };
}

function salvageCast(drafts: MapDraft["animatronics"] = []): Listed<Animatronic>[] {
  return drafts.flatMap((draft, index) => {
    const { start = "", behavior = "wanderer" } = draft;
    const look = draft.look ?? BEHAVIORS[behavior].look;
    // A wanderer needs no settings, so it stands in for a behavior whose own are wrong.
    const animatronic =
      completeAnimatronic({ ...draft, start }) ??
      completeAnimatronic({ ...draft, start, look, behavior: "wanderer" });
    return animatronic ? [{ ...animatronic, behavior, index }] : [];
  });
}

function salvageLinks(drafts: MapDraft["links"] = [], settled: Link[]): Listed<Link>[] {
  const doors = settled.filter(({ door }) => door);
  return drafts.flatMap(({ from, to, cost = 1, oneWay = false, sealable = false }, index) => {
    if (from === undefined || to === undefined || from === to) return [];
    const door = doors.find((link) => link.from === from && link.to === to)?.door ?? null;
    return [{ from, to, door, cost, oneWay, sealable, index }];
  });
}

/** Null when there is not even a list of rooms. */
export function salvagePlan(report: Report, root: JsonNode): Plan | null {
  const ids = new Names(idsIn(root, "rooms"));
  const known = { room: ids, animatronic: new Names(idsIn(root, "animatronics")) };
  const draft = conform(report, mapSchema, known) as MapDraft | undefined;
  if (!draft?.rooms) return null;
  const found = listed(draft.rooms).flatMap(({ id, ...rest }) => (id ? [{ id, ...rest }] : []));
  const firsts = new Map(found.toReversed().map((room) => [room.id, room]));
  const files = found.filter((room) => firsts.get(room.id) === room);
  const office = draft.office ?? ids.find(DEFAULT_OFFICE);
  const settled = settleLinks(draft.links ?? [], firsts, office, report);
  const { decor = "pizzeria" } = draft;
  const rooms =
    files.length === 0 ? [] : completeRooms(files, settled, office ?? files[0].id, decor);
  const animatronics = salvageCast(draft.animatronics);
  const nights = completeNights(draft.nights, animatronics);
  return {
    rulesVersion: RULES_VERSION,
    tools: completeTools(draft.tools),
    id: draft.id || idFromName(draft.name || UNNAMED_MAP),
    ...givenOf(draft, OWN_GAME_FIELDS),
    name: draft.name || UNNAMED_MAP,
    author: draft.author || null,
    description: draft.description || null,
    office: office ?? "",
    decor,
    rules: completeRules(draft.rules),
    rooms: rooms.map((room, place) => ({ ...room, index: files[place].index })),
    links: salvageLinks(draft.links, settled),
    animatronics,
    nights,
    // The editor reads those from the text, where one with an error is still whole.
    triggers: [],
    challenges: completeChallenges(draft.challenges, nights, animatronics, report),
  };
}
