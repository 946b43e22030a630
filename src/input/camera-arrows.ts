import { hopsFrom, hopsTo } from "../graph/breadth-first.ts";
import { Graph, NONE } from "../graph/graph.ts";
import type { GameMap } from "../building/game-map.ts";
import { type Direction, DIRECTIONS } from "./actions.ts";
import { nextToward } from "./toward.ts";

/**
 * For each camera, where each arrow leads: the next camera that way, or itself. Where that would
 * leave one out, left and right follow the cameras' order across the plan instead, so that a gamepad
 * can get from any to any other.
 */
export function cameraArrows(map: GameMap): Map<string, Record<Direction, string>> {
  const cameras = map.rooms
    .filter(({ camera }) => camera !== null)
    .sort((a, b) => a.at[0] - b.at[0] || a.at[1] - b.at[1]);
  const numbers = [...cameras.keys()];
  const arrows = cameras.map(({ at }, from) =>
    DIRECTIONS.map((way) => nextToward(at, way, numbers, (to) => cameras[to].at) ?? from),
  );
  while (cameras.length > 0) {
    const edges = arrows.flatMap((ends, from) => ends.map((to) => ({ from, to, cost: 1 })));
    const graph = new Graph(cameras.length, edges);
    const missed = hopsFrom(graph, 0).indexOf(NONE);
    const stranded = hopsTo(graph, 0).indexOf(NONE);
    if (missed > 0) arrows[missed - 1][DIRECTIONS.indexOf("right")] = missed;
    else if (stranded > 0) arrows[stranded][DIRECTIONS.indexOf("left")] = stranded - 1;
    else break;
  }
  return new Map(
    cameras.map(({ id }, from) => {
      const ends = DIRECTIONS.map((way, index) => [way, cameras[arrows[from][index]].id]);
      return [id, Object.fromEntries(ends) as Record<Direction, string>];
    }),
  );
}
