/** A new building for each seed: a maze carved through a footprint of rooms, with a few loops. */
import { Random } from "../core/random.ts";
import type { Scene, Side } from "../core/vocabulary.ts";
import { carve } from "../graph/depth-first.ts";
import { bothWays, type Edge, Graph } from "../graph/graph.ts";
import { FORMAT_VERSION, LIMITS } from "./limits.ts";
import { animatronicsFor, castFor, type Role } from "./making/casting.ts";
import { type Footprint, growFootprint, type Lot } from "./making/lots.ts";
import { nightsFor } from "./making/nights.ts";
import { buildingName, roomNamer } from "./making/room-names.ts";
import { sidesOf, type Site } from "./making/site.ts";
import { printMap } from "./print.ts";
import type { RoomFile } from "./schema.ts";
import type { Setting } from "./words.ts";
import { fitCast, rulesField, shutterTest, toolSetOf, toolsField } from "./making/fit-tools.ts";

export const GENERATED_ROOMS = { least: 5, usual: 14, most: LIMITS.rooms } as const;

const OFFICE = 0;
const ROOMS_FOR_EACH_LOOP = 8;
const CELL = { width: 6, height: 5, gap: 1.5 };

const DEAD_ENDS: Setting[] = ["closet", "backstage", "restrooms", "kitchen", "boiler"];
const THROUGH_ROOMS: Setting[] = [...DEAD_ENDS, "arcade", "hall", "hall"];
const LARGE_ROOMS: Setting[] = ["dining", "arcade"];

function carveLinks({ lots, walls, spine, doors }: Footprint, random: Random): Edge[] {
  const key = ({ from, to }: Edge): number => Math.min(from, to) * lots.length + Math.max(from, to);
  const along = spine.slice(1).map((to, index) => ({ from: spine[index], to, cost: 1 }));
  // The maze is carved around the spine as if that were one room, and leaves the door rooms be.
  const merged = (room: number): number => (spine.includes(room) ? spine[1] : room);
  const isSideDoor = (room: number): boolean => (doors.get(room) ?? "vent") !== "vent";
  const spare = random.shuffled(
    walls.filter(
      ({ from, to }) => !isSideDoor(from) && !isSideDoor(to) && merged(from) !== merged(to),
    ),
  );
  const mergedWall = ({ from, to }: Edge): Edge => ({
    from: merged(from),
    to: merged(to),
    cost: 1,
  });
  const wallAt = new Map(spare.map((wall) => [key(mergedWall(wall)), wall]));
  const maze = carve(
    new Graph(lots.length, spare.map(mergedWall).flatMap(bothWays)),
    spine[1],
    random,
  );
  const carved = new Set(maze.map((passage) => wallAt.get(key(passage)) as Edge));
  // A depth-first maze has few branches, and the spine needs several for anyone to come by.
  const uncarved = spare.filter((wall) => !carved.has(wall));
  const offSpine = uncarved
    .filter((wall) => spine.includes(wall.from))
    .slice(0, lots.length < 12 ? 1 : 2);
  const loops = uncarved.slice(0, Math.floor(lots.length / ROOMS_FOR_EACH_LOOP));
  const toOffice = [...doors.keys()].map((from) => ({ from, to: OFFICE, cost: 1 }));
  return [...along, ...new Set([...carved, ...offSpine, ...loops]), ...toOffice];
}

function settingOf(
  room: number,
  [, , width, height]: Lot,
  site: Site,
  cast: Role[],
  random: Random,
): Setting {
  const door = site.doors.get(room);
  if (door) return door === "vent" ? "vent" : "corner";
  const starter = cast.find(({ start }) => start === room)?.who.behavior;
  if (starter === "hunter") return "stage";
  if (cast.some(({ start, who }) => start === room && who.behavior === "runner")) return "cove";
  if (width * height > 2) return random.pick(LARGE_ROOMS);
  const neighbors = site.graph.neighbors[room];
  if (neighbors.length === 1) return random.pick(DEAD_ENDS);
  if (neighbors.some((next) => site.doors.has(next))) return "hall";
  return width === height ? random.pick(THROUGH_ROOMS) : "hall";
}

/** A room stands in the middle of its lot. Halls are narrow, and small rooms leave some to spare. */
function placeOn([x, y, width, height]: Lot, setting: Setting): Pick<RoomFile, "at" | "size"> {
  let [across, down] = [width * CELL.width - CELL.gap, height * CELL.height - CELL.gap];
  if (setting === "hall") [across, down] = width < height ? [2.5, down] : [across, 2.5];
  if (setting === "closet" || setting === "corner" || setting === "vent")
    [across, down] = [across - 1, down - 1];
  return {
    at: [(x + width / 2) * CELL.width, (y + height / 2) * CELL.height],
    size: [across, down],
  };
}

function furnish(
  lots: Lot[],
  site: Site,
  sides: (Side | null)[],
  cast: Role[],
  random: Random,
): RoomFile[] {
  const nameFor = roomNamer(random);
  const cornerName = nameFor("corner");
  return lots.map((lot, room) => {
    if (room === OFFICE) return { id: "office", name: "Office", ...placeOn(lot, "stage") };
    const setting = settingOf(room, lot, site, cast, random);
    const side = lot[0] < 0 ? "left" : "right";
    const name =
      setting === "corner"
        ? `${side === "left" ? "West" : "East"} ${cornerName}`
        : nameFor(setting);
    const scene: Scene =
      setting === "hall" || setting === "corner" ? `${setting}-${side}` : setting;
    return {
      id: name.toLowerCase().replaceAll(" ", "-"),
      name,
      audioOnly: (setting === "kitchen" && random.chance(0.5)) || undefined,
      side: sides[room] ?? undefined,
      scene,
      ...placeOn(lot, setting),
    };
  });
}

/** The text of a map file. Throws a RangeError for rooms or tools that it cannot build for. */
export function generateMap({
  seed,
  rooms: count = GENERATED_ROOMS.usual,
  tools: toolNames,
}: {
  seed: number;
  rooms?: number;
  /** All that the office has. Without them it has doors, lights and power. */
  tools?: readonly string[];
}): string {
  const { least, most } = GENERATED_ROOMS;
  if (!Number.isInteger(count) || count < least || count > most) {
    throw new RangeError(`A generated building has ${least} to ${most} rooms, not ${count}.`);
  }
  const random = new Random(seed, "building");
  const name = buildingName(random);
  const footprint = growFootprint(count, random);
  const { lots, doors } = footprint;
  const links = carveLinks(footprint, random);
  const site = { graph: new Graph(count, links.flatMap(bothWays)), office: OFFICE, doors };
  // A side that the floor plan contradicts would only confuse.
  const sides = sidesOf(site).map((side, room) =>
    side === (lots[room][0] < 0 ? "left" : "right") ? side : null,
  );
  const usualCast = castFor(site, sides);
  const rooms = furnish(lots, site, sides, usualCast, random);
  const tools = toolNames && toolSetOf(toolNames);
  const cast = tools ? fitCast(usualCast, site, tools) : usualCast;
  const hasShutter = tools && shutterTest(site, tools);
  const ids = rooms.map(({ id }) => id);
  const fromTheTop = (a: RoomFile, b: RoomFile): number => {
    const [[x1, y1], [x2, y2]] = [a.at ?? [0, 0], b.at ?? [0, 0]];
    return y1 - y2 || x1 - x2;
  };
  return printMap({
    formatVersion: FORMAT_VERSION,
    name,
    description: `A building of ${count} rooms, generated from seed ${seed}.`,
    office: ids[OFFICE],
    rules: tools && rulesField(tools),
    tools: tools && toolsField(tools),
    rooms: rooms.toSorted(fromTheTop),
    links: links.map(({ from, to, cost }) => ({
      from: ids[from],
      to: ids[to],
      door: to === OFFICE ? doors.get(from) : undefined,
      sealable: hasShutter?.({ from, to, cost }) || undefined,
    })),
    animatronics: animatronicsFor(cast, ids),
    nights: nightsFor(cast),
  });
}
