/** The way back from a loaded map to the shape of its file. */
import type { Animatronic, GameMap, MapChallenge, MapNight, Room } from "../building/game-map.ts";
import { FORMAT_VERSION } from "./limits.ts";
import type { AnimatronicFile, MapFile, NightFile, RoomFile } from "./schema.ts";
import { toolsFile } from "./tools.ts";

type WithoutNulls<T> = { [Field in keyof T]: Exclude<T[Field], null> };

/** A file says "none" by leaving the field out. */
function withoutNulls<T extends object>(fields: T): WithoutNulls<T> {
  const given = Object.entries(fields).filter(([, value]) => value !== null);
  return Object.fromEntries(given) as WithoutNulls<T>;
}

function roomFile(room: Room): RoomFile {
  return withoutNulls({ ...room, camera: room.camera ?? false });
}

function animatronicFile({ settings, starts, ...common }: Animatronic): AnimatronicFile {
  const start = starts.length > 1 ? starts : common.start;
  return { ...withoutNulls(common), start, ...settings } as AnimatronicFile;
}

function nightFile<T extends MapNight | MapChallenge>(
  { changes, ...night }: T,
  cast: Animatronic[],
): NightFile {
  const levels = Object.fromEntries(cast.map(({ id }, index) => [id, night.levels[index]]));
  const changed = changes && { ...changes, tools: toolsFile(changes.tools, "named") };
  return withoutNulls({ ...night, levels, ...changed }) as NightFile;
}

/** Every default is written out, and loading it gives the same map. It shares the map's lists. */
export function toMapFile({ rulesVersion: _version, ...map }: GameMap): MapFile {
  return {
    formatVersion: FORMAT_VERSION,
    ...withoutNulls(map),
    tools: toolsFile(map.tools, "all"),
    rooms: map.rooms.map(roomFile),
    links: map.links.map(withoutNulls),
    animatronics: map.animatronics.map(animatronicFile),
    nights: map.nights.map((night) => nightFile(night, map.animatronics)),
    challenges: map.challenges.map((challenge) => ({
      id: challenge.id,
      ...nightFile(challenge, map.animatronics),
    })),
  };
}
