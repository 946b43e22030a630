/** What each seal would gain against each walker, wherever that may be. */
import type { Building } from "../../building/building.ts";
import type { CutSet } from "../../building/cut-sets.ts";
import { NONE } from "../../graph/graph.ts";
import { threatsIn } from "../threats.ts";
import { withLink } from "./known-cuts.ts";
import { Places, type PlaceSet } from "./places.ts";

/** Each link between a walker and the office leaves this much of the danger. */
const DANGER_PER_LINK = 0.4;
/** It weighs only the sealable links nearest the office. */
export const MOST_CHOICES = 12;

/** A gain smaller than this decides nothing. */
const LEAST_GAIN = 0.05;
/** In walkers kept from an entrance, as the odds have it. */
export const WORTH_SEALING = 0.45;
/** While one whom no entrance stops is about, it counts for this many, and any other for none. */
export const UNSTOPPABLE = 2;

export interface SealChoice {
  from: string;
  to: string;
}

export interface Stakes {
  /** Where some seal gains much against it. */
  places: PlaceSet;
  /** A row for each place, and in it each choice's: from 0, to 1 for the most that any gains anywhere. */
  gains: Float64Array;
  /** For each place, the most in its row. */
  bests: Float64Array;
}

export interface SealTable {
  choices: SealChoice[];
  /** For each animatronic in file order. */
  stakes: Stakes[];
}

function dangers(building: Building, index: number, cuts: CutSet): Float32Array {
  const { rooms, count } = Places.of(building);
  const hops = building.territories[index].live(cuts).hopsToOffice();
  const danger = new Float32Array(count);
  for (const [place, room] of rooms.entries()) {
    // By multiplying, since `**` differs between engines.
    danger[place] = hops[room] === NONE ? 0 : 1;
    for (let link = 0; link < Math.min(hops[room], 30); link++) danger[place] *= DANGER_PER_LINK;
  }
  return danger;
}

function makeTable(building: Building, cuts: CutSet): SealTable {
  const places = Places.of(building);
  const rank = ({ from, to }: SealChoice): number => Math.max(...[from, to].map(placeOf));
  const placeOf = (id: string): number => (id === building.map.office ? 0 : places.ofId(id));
  const choices = building.map.links
    .filter(({ sealable }) => sealable)
    .map(({ from, to }): SealChoice => ({ from, to }))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_CHOICES);
  const stakes: Stakes[] = [];
  for (const { index } of threatsIn(building).walkers) {
    const before = dangers(building, index, cuts);
    const gains = choices.map(({ from, to }) => {
      const sealed = withLink(building, cuts, building.room(from), building.room(to));
      return dangers(building, index, sealed).map((after, place) => before[place] - after);
    });
    const most = Math.max(1e-30, ...gains.flatMap((gain) => [...gain]));
    const rows = places.rooms.map((_, place) => gains.map((gain) => gain[place] / most));
    const bests = Float64Array.from(rows, (row) => Math.max(0, ...row));
    const telling = places.rooms.filter((_, place) => bests[place] >= LEAST_GAIN);
    stakes[index] = { places: places.setOf(telling), gains: Float64Array.from(rows.flat()), bests };
  }
  return { choices, stakes };
}

const tables = new WeakMap<CutSet, SealTable>();

/** `cuts` are those that a new seal would leave in place. */
export function sealTable(building: Building, cuts: CutSet): SealTable {
  let table = tables.get(cuts);
  if (!table) tables.set(cuts, (table = makeTable(building, cuts)));
  return table;
}
