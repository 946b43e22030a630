/** What tools that are fitted to some of the office's entrances share. */
import { Building } from "../building/building.ts";
import type { GameMap } from "../building/game-map.ts";
import { type Door, DOORS } from "../core/vocabulary.ts";
import { wordList } from "../engine/fields.ts";

export function entrancesField(description: string): ReturnType<typeof wordList<typeof DOORS>> {
  return wordList(DOORS, [...DOORS], description);
}

/** The map's entrances that its `at` gives that tool. None if it lacks the tool. */
export function entrancesWith(map: GameMap, tool: "doors" | "lights"): Door[] {
  const at = (map.tools[tool]?.at ?? []) as Door[];
  return Building.of(map).doors.filter((door) => at.includes(door));
}
