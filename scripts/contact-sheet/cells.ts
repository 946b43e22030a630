/** What the sheets are made of: maps with every door and look, and views of them. */
import type { GameMap } from "../../src/building/game-map.ts";
import { DOORS, LOOKS, type Scene } from "../../src/core/vocabulary.ts";
import { loadMap } from "../../src/map/load.ts";
import { Night } from "../../src/night/night.ts";
import type { PlayerView, Sighting } from "../../src/night/player-view.ts";

export interface Cell {
  label: string;
  view: PlayerView;
  /** What it took the place of, if it did not open the night. */
  before?: PlayerView;
  turn: number;
  /** How long the view has been on the screen. */
  atMs: number;
  /** The id of one who comes up to the lens, if it can. */
  staring?: string;
}

export interface Sheet {
  name: string;
  map: GameMap;
  columns: number;
  cells: Cell[];
  /** Of each cell, in pixels. */
  cellWidth?: number;
}

/** Each look is in the cast twice: under its own name, and as a tinted runner. */
export function secondOf(look: string): string {
  return `second ${look}`;
}

export const STUDIO = building(["stage"]);
export const QUIET = new Night(STUDIO).view();

/**
 * Only these scenes are in it, so the others need not be baked. Each is there twice, and all of
 * them are two links from the office, behind three blind rooms.
 */
export function building(scenes: readonly Scene[], fields: object = {}): GameMap {
  const rooms = scenes.flatMap((scene) => [scene, `${scene} again`].map((id) => ({ id, scene })));
  const { map, diagnostics } = loadMap(
    JSON.stringify({
      rooms: [
        ...rooms,
        ...DOORS.map((door) => ({ id: `${door} door`, camera: false })),
        { id: "office" },
      ],
      links: [
        ...rooms
          .slice(1)
          .map(({ id }, index) => ({ from: rooms[index].id, to: id, sealable: true })),
        ...rooms.map(({ id }) => ({ from: id, to: "left door" })),
        ...["right door", "vent door"].map((id) => ({ from: rooms[0].id, to: id })),
        ...DOORS.map((door) => ({ from: `${door} door`, to: "office", door })),
      ],
      animatronics: [
        ...LOOKS.map((look) => ({ id: look, look, start: scenes[0], behavior: "wanderer" })),
        ...LOOKS.map((look) => ({
          id: secondOf(look),
          look,
          start: `${scenes[0]} again`,
          behavior: "runner",
        })),
      ],
      ...fields,
    }),
  );
  if (!map) throw new Error(diagnostics.map(({ message }) => message).join("\n"));
  return map;
}

export function cell(label: string, view: Partial<PlayerView>, atMs = 500, turn = 0): Cell {
  return { label, view: { ...QUIET, ...view }, turn, atMs };
}

export function watching(
  camera: string,
  ids: readonly string[],
  more: Partial<Sighting> = {},
): Partial<PlayerView> {
  return { monitor: true, camera, seen: ids.map((who) => ({ who, room: camera, ...more })) };
}
