import { HOURS_IN_NIGHT } from "../core/vocabulary.ts";
import type { GameMap } from "../building/game-map.ts";
import type { PlayerView } from "../night/player-view.ts";
import { soundOf } from "./placing.ts";
import { DECOR_SOUNDS, type Sound } from "./sound-names.ts";
import type { ToolSounds } from "./tool-sounds.ts";

/** The sounds that go on for as long as the view stays as it is. */
export function loopsFor(view: PlayerView, map: GameMap, tools: readonly ToolSounds[]): Sound[] {
  if (view.outcome) return [];
  if (view.blackout) return view.blackout === "music" ? [{ name: "music-box" }] : [];

  const lateness = Math.min(view.hour / (HOURS_IN_NIGHT - 1), 1);
  const { room, drone } = DECOR_SOUNDS[map.decor];
  const loops: Sound[] = [
    { name: room, volume: view.monitor ? 0.55 : 1 },
    { name: drone, volume: 0.4 + 0.6 * lateness, ...(map.ambience && { own: "own-ambience" }) },
  ];
  loops.push(...tools.flatMap((tool) => tool.loops?.(view, map) ?? []));
  for (const { who, heard, wound } of view.seen) {
    if (heard && wound === undefined) loops.push(soundOf(who, "clatter", map));
  }
  // It sinks as the box runs down, which leaves room for the warning.
  const wound = Math.max(0, ...view.seen.map((sighting) => sighting.wound ?? 0));
  if (wound > 0) loops.push({ name: "lullaby", volume: Math.min(1, Math.ceil(wound / 10) / 5) });
  return loops;
}
