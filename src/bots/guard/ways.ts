/** Where one walker may step next, with some links cut. */
import type { Building } from "../../building/building.ts";
import type { CutSet } from "../../building/cut-sets.ts";
import type { Animatronic } from "../../building/game-map.ts";
import type { LiveGraph } from "../../building/live-graph.ts";
import { lowest } from "../../behaviors/mind.ts";
import { NONE } from "../../graph/graph.ts";
import { Places } from "./places.ts";

/** Every step that it may take, in the order of the places that they start from. */
export interface Steps {
  from: Uint8Array;
  to: Uint8Array;
  /** Of the steps that it takes from there. */
  share: Float32Array;
}

/** Each table has an entry for each place. */
export interface Ways {
  /** The places that a link leads to, whether or not it would go. */
  linked: Int32Array;
  /** Those that it may choose. */
  chosen: Int32Array;
  steps: Steps;
  /** To the office. Infinity where there is no way. */
  hops: Float32Array;
}

/** The rooms that it favors, and how much of the time. Otherwise it takes any. */
type Leaning = [rooms: readonly number[], share: number];

function leaning(building: Building, who: Animatronic, live: LiveGraph, room: number): Leaning {
  switch (who.behavior) {
    case "hunter":
      return [live.firstHops(room), 1];
    case "tracker":
      return [live.cheapestHops(room), 1];
    case "shy":
    case "ambusher":
      return [live.firstHops(room), 0.6];
    case "gambler": {
      const nearest = lowest(live.steps[room], (next) => building.distance(next, building.office));
      return [nearest, (who.settings.chase as number) / 10];
    }
    case "route": {
      const [table, id] = [who.settings.next as Record<string, string[]>, building.id(room)];
      const listed = Object.hasOwn(table, id) ? table[id] : [];
      return [listed.map((next) => building.room(next)), 1];
    }
    default:
      return [[], 0];
  }
}

function findWays(building: Building, index: number, live: LiveGraph): Ways {
  const places = Places.of(building);
  const { count, ofRoom, beyond } = places;
  const territory = building.territories[index];
  const ways = {
    linked: new Int32Array(count),
    chosen: new Int32Array(count),
    hops: new Float32Array(count).fill(Infinity),
  };
  const shares = new Float32Array(count * count);
  for (const [room, rooms] of live.steps.entries()) {
    const from = ofRoom[room];
    const hops = live.hopsToOffice()[room];
    if (room === building.office) continue;
    if (hops !== NONE) ways.hops[from] = Math.min(ways.hops[from], hops);
    ways.linked[from] |= places.setOf(rooms);
    if (territory.doorFrom(room)) continue;
    const [liked, bias] = leaning(building, building.map.animatronics[index], live, room);
    const favored = rooms.filter((next) => liked.includes(next));
    for (const next of rooms) {
      const share =
        (1 - bias) / rooms.length + (favored.includes(next) ? bias / favored.length : 0);
      if (share === 0) continue;
      ways.chosen[from] |= 1 << ofRoom[next];
      shares[from * count + ofRoom[next]] += from === beyond ? share / live.steps.length : share;
    }
  }
  const { linked, chosen, hops } = ways;
  return { linked, chosen, hops, steps: stepsIn(shares, count) };
}

/** `shares` has a row for each place that a step starts from, and a column for where it ends. */
function stepsIn(shares: Float32Array, count: number): Steps {
  const taken = [...shares.keys()].filter((at) => shares[at] > 0);
  return {
    from: Uint8Array.from(taken, (at) => Math.floor(at / count)),
    to: Uint8Array.from(taken, (at) => at % count),
    share: Float32Array.from(taken, (at) => shares[at]),
  };
}

const known = new WeakMap<LiveGraph, Ways>();

export function waysOf(building: Building, index: number, cuts: CutSet): Ways {
  const live = building.territories[index].live(cuts);
  let ways = known.get(live);
  if (!ways) known.set(live, (ways = findWays(building, index, live)));
  return ways;
}
