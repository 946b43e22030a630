/** What a player can work out from the map about the triggers of one night. */
import type { GameMap } from "../building/game-map.ts";

/** A level that a trigger may set, from that hour and that second on. */
interface Raise {
  /** The animatronic's place in the map's list. */
  index: number;
  level: number;
  hour: number;
  seconds: number;
}

export interface Rumors {
  raises: Raise[];
  /** Who may be put where, by their ids. */
  moves: { who: string; to: string }[];
}

function study({ triggers, animatronics }: GameMap, tonight: number): Rumors {
  const rumors: Rumors = { raises: [], moves: [] };
  for (const { when, then } of triggers) {
    const { night = tonight, won, hour = 0, seconds = 0 } = when;
    if (won || ![night].flat().includes(tonight)) continue;
    for (const { level, move } of then) {
      if (move) rumors.moves.push(move);
      if (!level) continue;
      const index = animatronics.findIndex(({ id }) => id === level.who);
      rumors.raises.push({ index, level: level.to, hour, seconds });
    }
  }
  return rumors;
}

const studies = new WeakMap<GameMap, Rumors[]>();

/** Of those that can fire before that night is over. */
export function rumorsOf(map: GameMap, night: number): Rumors {
  let nights = studies.get(map);
  if (!nights) studies.set(map, (nights = []));
  return (nights[night] ??= study(map, night));
}
