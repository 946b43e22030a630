/** The way back from a loaded map to the shape of its file. */
import type { Animatronic, GameMap, MapNight, Room } from "../building/game-map.ts";
import { FORMAT_VERSION } from "./limits.ts";
import type { AnimatronicFile, MapFile, NightFile, RoomFile } from "./schema.ts";

type WithoutNulls<T> = { [Field in keyof T]: Exclude<T[Field], null> };

/** A file says "none" by leaving the field out. */
function withoutNulls<T extends object>(fields: T): WithoutNulls<T> {
  const given = Object.entries(fields).filter(([, value]) => value !== null);
  return Object.fromEntries(given) as WithoutNulls<T>;
}

function roomFile(room: Room): RoomFile {
  return withoutNulls({ ...room, camera: room.camera ?? false });
}

function animatronicFile({ settings, ...common }: Animatronic): AnimatronicFile {
  return { ...withoutNulls(common), ...settings } as AnimatronicFile;
}

function nightFile(night: MapNight, cast: Animatronic[]): NightFile {
  const levels = Object.fromEntries(cast.map(({ id }, index) => [id, night.levels[index]]));
  return withoutNulls({ ...night, levels });
}

/** Every default is written out, and loading it gives the same map. It shares the map's lists. */
export function toMapFile({ rulesVersion: _version, tools: _tools, ...map }: GameMap): MapFile {
  return {
    formatVersion: FORMAT_VERSION,
    ...withoutNulls(map),
    rooms: map.rooms.map(roomFile),
    links: map.links.map(withoutNulls),
    animatronics: map.animatronics.map(animatronicFile),
    nights: map.nights.map((night) => nightFile(night, map.animatronics)),
  };
}
