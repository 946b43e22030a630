/** The map as it is on one night, or in one challenge. */
import type { Animatronic, Changes, GameMap, MapChallenge, MapTools } from "./game-map.ts";

const variants = new WeakMap<GameMap, Map<object, GameMap>>();

function changedAnimatronic(animatronic: Animatronic, { animatronics }: Changes): Animatronic {
  if (!Object.hasOwn(animatronics, animatronic.id)) return animatronic;
  const {
    start = animatronic.starts,
    asleep = animatronic.asleep,
    ...fields
  } = animatronics[animatronic.id];
  const starts = [start].flat();
  return {
    ...animatronic,
    start: starts[0],
    starts,
    asleep,
    settings: { ...animatronic.settings, ...fields },
  };
}

function changedMap(map: GameMap, changes: Changes | null): GameMap {
  if (!changes) return map;
  const tools = Object.entries({ ...map.tools, ...changes.tools }).filter(([, has]) => has);
  return {
    ...map,
    rules: { ...map.rules, ...changes.rules },
    tools: Object.fromEntries(tools) as MapTools,
    animatronics: map.animatronics.map((animatronic) => changedAnimatronic(animatronic, changes)),
  };
}

/** How many rooms and edges the kept variants' graphs may hold in all: some tens of megabytes. */
const MOST_KEPT_SIZE = 200_000;
const FEWEST_KEPT = 2;

/** The rooms and edges of all its animatronics' graphs, which is what takes a building's memory. */
export function graphsSizeOf({ rooms, links, animatronics }: GameMap): number {
  return (rooms.length + 2 * links.length) * (animatronics.length + 1);
}

/** The same object each time, so that nights share its building. A large map keeps only the latest. */
function kept(map: GameMap, key: object, make: () => GameMap): GameMap {
  let known = variants.get(map);
  if (!known) variants.set(map, (known = new Map()));
  let variant = known.get(key);
  if (!variant) known.set(key, (variant = make()));
  const [oldest] = known.keys();
  if (known.size > Math.max(FEWEST_KEPT, MOST_KEPT_SIZE / graphsSizeOf(map))) known.delete(oldest);
  return variant;
}

/** `night` counts from 1. */
export function mapOnNight(map: GameMap, night: number): GameMap {
  const { changes } = map.nights[night - 1];
  return changes ? kept(map, changes, () => changedMap(map, changes)) : map;
}

/** The challenge's levels and flags stand in its night. */
export function mapInChallenge(map: GameMap, challenge: MapChallenge): GameMap {
  return kept(map, challenge, () => {
    const { night, levels, extraBars, changes } = challenge;
    const base = map.nights[night - 1].changes;
    const flags = [...(base?.flags ?? []), ...(changes?.flags ?? [])];
    const played = {
      levels,
      extraBars,
      call: null,
      changes: changes ? { ...changes, flags } : base,
    };
    return {
      ...changedMap(mapOnNight(map, night), changes),
      nights: map.nights.with(night - 1, played),
    };
  });
}
