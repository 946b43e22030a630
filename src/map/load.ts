/** From a file to a GameMap, with every problem found in one pass. */
import { Building } from "../building/building.ts";
import { checkStart, completeAnimatronic } from "./cast.ts";
import { completeChallenges, completeNights, completeRules } from "./nights.ts";
import { checkTriggers } from "./triggers.ts";
import { checkVariants } from "./variants.ts";
import type { Trigger } from "../building/trigger.ts";
import { conform } from "../json/conform.ts";
import { type Diagnostic, quote } from "../json/diagnostic.ts";
import type { Animatronic, GameMap } from "../building/game-map.ts";
import { readJson } from "../json/json.ts";
import { childOf, isNull, type JsonNode } from "../json/json-node.ts";
import { FORMAT_VERSION, LIMITS } from "./limits.ts";
import { settleLinks } from "./links.ts";
import { Names } from "../json/names.ts";
import { checkPower, checkRoomsAreReached, problemsOf } from "./playability.ts";
import type { Report } from "../json/report.ts";
import { checkCameras, completeRooms } from "./rooms.ts";
import { asNumber, asText } from "../json/scalars.ts";
import { DEFAULT_OFFICE, type MapDraft, mapSchema, type RoomFile } from "./schema.ts";
import { RULES_VERSION } from "../core/rules-version.ts";
import { givenOf, idFromName } from "./own-fields.ts";
import { OWN_GAME_FIELDS } from "./own-schema.ts";
import { completeTools } from "./tools.ts";

export const UNNAMED_MAP = "Unnamed building";

export interface LoadedMap {
  /** Null if any diagnostic is an error. */
  map: GameMap | null;
  /** In the order of the text. */
  diagnostics: Diagnostic[];
  /** The file as text, which the diagnostics' offsets count in. Empty for bytes past the limit. */
  text: string;
}

/** Never throws. Only a tape asks for an older `rulesVersion`. */
export function loadMap(input: string | Uint8Array, rulesVersion = RULES_VERSION): LoadedMap {
  const report = readJson(input);
  const { root, text } = report;
  const map = root && isReadableVersion(root, report) ? readMap(root, report, rulesVersion) : null;
  return { map: report.errors > 0 ? null : map, diagnostics: report.diagnostics(), text };
}

/** A newer format's other fields may mean anything, so nothing else is said of them. */
function isReadableVersion(root: JsonNode, report: Report): boolean {
  const version = asNumber(childOf(root, "formatVersion")) ?? FORMAT_VERSION;
  if (version <= FORMAT_VERSION) return true;
  report.error({
    code: "newer-format",
    message: `This map's "formatVersion" is ${version}, and this game reads up to ${FORMAT_VERSION}.`,
    hint: "Open it in a newer version of the game.",
    path: ["formatVersion"],
  });
  return false;
}

/** Undefined when the list itself is wrong: then no reference to it is blamed as well. */
function declaredIds(
  root: JsonNode,
  list: "rooms" | "animatronics",
  report: Report,
): Names | undefined {
  const node = childOf(root, list);
  if (node?.type !== "array" || node.items.length > LIMITS[list]) return undefined;
  const places = new Map<string, JsonNode>();
  for (const [index, item] of node.items.entries()) {
    const id = asText(childOf(item, "id"));
    if (!id) continue;
    const first = places.get(id);
    if (!first) {
      places.set(id, item);
      continue;
    }
    report.error({
      code: "duplicate-id",
      message: `Two ${list} have the id ${quote(id)}.`,
      hint: `The first is on line ${report.lineOf(first)}.`,
      path: [list, index, "id"],
    });
  }
  return new Names(places.keys());
}

function findOffice(
  root: JsonNode,
  draft: MapDraft,
  ids: Names | undefined,
  report: Report,
): string | null {
  if (!ids) return null;
  const given = childOf(root, "office");
  if (given && !isNull(given)) return draft.office ?? null;
  const office = ids.find(DEFAULT_OFFICE);
  if (office !== null) return office;
  const [nearest] = ids.nearest(DEFAULT_OFFICE);
  const hint = `Give the player's room that id, or name it with "office": ${quote(nearest ?? "its-id")}.`;
  const message = `There is no office: no room has the id "${DEFAULT_OFFICE}".`;
  report.error({ code: "no-office", message, hint, path: ["rooms"] });
  return null;
}

function readMap(root: JsonNode, report: Report, rulesVersion: number): GameMap | null {
  const room = declaredIds(root, "rooms", report);
  const animatronic = declaredIds(root, "animatronics", report);
  const draft = conform(report, mapSchema, { room, animatronic }, rulesVersion) as
    MapDraft | undefined;
  if (!draft) return null;

  const rooms = new Map<string, RoomFile>();
  for (const { id, ...rest } of draft.rooms ?? []) {
    if (id !== undefined && !rooms.has(id)) rooms.set(id, { id, ...rest });
  }
  checkCameras(draft.rooms ?? [], report);
  const office = findOffice(root, draft, room, report);
  const links = settleLinks(draft.links ?? [], rooms, office, report);
  for (const [index, member] of (draft.animatronics ?? []).entries()) {
    checkStart(member, rooms, office, ["animatronics", index], report);
  }
  const cast = (draft.animatronics ?? []).map(completeAnimatronic);
  const animatronics = cast.filter((member) => member !== null);
  const rules = completeRules(draft.rules);
  const tools = completeTools(draft.tools);
  const nights = completeNights(draft.nights, animatronics);
  const challenges = completeChallenges(draft.challenges, nights, animatronics, report);
  if (tools.power) checkPower(rules, nights, report);
  if (office === null) return null;

  const { decor = "pizzeria" } = draft;
  const map: GameMap = {
    rulesVersion,
    id: draft.id || idFromName(draft.name || UNNAMED_MAP),
    ...givenOf(draft, OWN_GAME_FIELDS),
    name: draft.name || UNNAMED_MAP,
    author: draft.author || null,
    description: draft.description || null,
    office,
    decor,
    rules,
    tools,
    rooms: completeRooms([...rooms.values()], links, office, decor),
    links,
    animatronics,
    nights,
    triggers: (draft.triggers ?? []) as Trigger[],
    challenges,
  };
  checkBuilding(map, cast, rooms, isGraphWhole(draft, map), report);
  return map;
}

/** Where an error has cost the graph a room or a link, warnings about its shape would mislead. */
function isGraphWhole({ rooms, links }: MapDraft, map: GameMap): boolean {
  const joins = links?.every(({ from, to }) => from !== undefined && to !== undefined) ?? false;
  return joins && rooms?.length === map.rooms.length;
}

function checkBuilding(
  map: GameMap,
  cast: (Animatronic | null)[],
  rooms: Map<string, RoomFile>,
  whole: boolean,
  report: Report,
): void {
  // A building is kept for each map object, and the caller may yet change this one.
  const building = Building.of({ ...map });
  if (whole) checkRoomsAreReached(building, report);
  const told = new Set<string>();
  for (const [index, animatronic] of map.animatronics.entries()) {
    const path = ["animatronics", cast.indexOf(animatronic)];
    for (const problem of problemsOf(building, index)) {
      if (!whole && (problem.ofLinks || problem.severity === "warning")) continue;
      told.add(problem.message);
      report.add(problem.severity, { ...problem, path: [...path, ...problem.path] });
    }
  }
  if (report.errors > 0) return;
  checkTriggers(building, report);
  checkVariants(building.map, rooms, told, report);
}
