/** Checks what the schema cannot see in a map's triggers. */
import { behaviorOf } from "../behaviors/registry.ts";
import type { Building } from "../building/building.ts";
import type { GameMap } from "../building/game-map.ts";
import type { Deed, When } from "../building/trigger.ts";
import { type Path, quote } from "../json/diagnostic.ts";
import { Names } from "../json/names.ts";
import type { Report } from "../json/report.ts";
import { whyBarred } from "./cast.ts";
import { LIMITS } from "./limits.ts";

function checkLinks(building: Building, deed: Deed, path: Path, report: Report): void {
  for (const field of ["open", "cut"] as const) {
    const [from, to] = deed[field] ?? [];
    if (from === undefined || to === undefined) continue;
    if (building.soundGraph.has(building.room(from), building.room(to))) continue;
    const message = `No link joins ${quote(from)} and ${quote(to)}.`;
    const hint =
      field === "open" ? 'Add it to "links", and cut it at 12 AM with another trigger.' : undefined;
    report.error({ code: "unknown-link", message, hint, path: [...path, field] });
  }
}

function checkMove(building: Building, { move }: Deed, path: Path, report: Report): void {
  const { animatronics, rooms, office } = building.map;
  const animatronic = move && animatronics.find(({ id }) => id === move.who);
  if (!move || !animatronic) return;
  const walks = behaviorOf(animatronic).kind === "walker";
  const reason = walks
    ? whyBarred(animatronic, rooms[building.room(move.to)], office)
    : `a ${animatronic.behavior} goes only its own way`;
  if (!reason) return;
  const message = `A trigger cannot move ${quote(move.who)} to ${quote(move.to)}: ${reason}.`;
  report.error({ code: "bad-move", message, path: [...path, "move"] });
}

function everyChange({
  nights,
  challenges,
}: GameMap): NonNullable<GameMap["nights"][number]["changes"]>[] {
  return [...nights, ...challenges].flatMap(({ changes }) => changes ?? []);
}

function checkFail(map: GameMap, { fail }: Deed, path: Path, report: Report): void {
  const has = (tool: string): boolean =>
    [map, ...everyChange(map)].some(({ tools }) => tools[tool]);
  const lacking = ["reboot", ...(fail === "lure" ? ["lure"] : [])].find((tool) => !has(tool));
  if (!fail || !lacking) return;
  const message = `This office has no ${quote(lacking)}, so the ${fail} cannot fail.`;
  const hint = `Add "${lacking}": true to "tools".`;
  report.warn({ code: "idle-trigger", message, hint, path: [...path, "fail"] });
}

function checkWhen(map: GameMap, when: When, flags: Names, path: Path, report: Report): void {
  const never = (field: string, cause: string, hint?: string): void =>
    report.warn({
      code: "idle-trigger",
      message: `This trigger can never fire: ${cause}.`,
      hint,
      path: [...path, field],
    });
  if (when.flag !== undefined && flags.find(when.flag) !== when.flag) {
    const [nearest] = flags.nearest(when.flag);
    never(
      "flag",
      `nothing sets the flag ${quote(when.flag)}`,
      nearest && `Did you mean ${quote(nearest)}?`,
    );
  }
  if (when.night !== undefined && [when.night].flat().every((night) => night > map.nights.length)) {
    never("night", `this map has only nights 1 to ${map.nights.length}`);
  }
  const watched = map.rooms.find(({ id }) => id === when.watched?.room);
  if (watched?.camera === null) never("watched", `${quote(watched.id)} has no camera`);
}

/** Only for a map that has no error so far, so that every trigger is whole. */
export function checkTriggers(building: Building, report: Report): void {
  const { map } = building;
  const deeds = map.triggers.flatMap(({ then }) => then);
  const changes = deeds.flatMap(({ cut, open }) => [cut, open].filter(Boolean)).length;
  if (changes > LIMITS.linkChanges) {
    const message = `The triggers have ${changes} cuts and openings, which is past the limit of ${LIMITS.linkChanges}.`;
    return report.error({ code: "limit", message, path: ["triggers"] });
  }
  const flags = new Names(
    new Set([
      ...deeds.flatMap(({ set }) => set ?? []),
      ...everyChange(map).flatMap(({ flags }) => flags),
    ]),
  );
  for (const [index, { when, then }] of map.triggers.entries()) {
    checkWhen(map, when, flags, ["triggers", index, "when"], report);
    for (const [place, deed] of then.entries()) {
      const path = ["triggers", index, "then", place];
      checkLinks(building, deed, path, report);
      checkMove(building, deed, path, report);
      checkFail(map, deed, path, report);
    }
  }
}
