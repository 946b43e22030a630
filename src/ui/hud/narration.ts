/** Says in words what the picture and the sound tell, for a screen reader. */
import { captionsFor } from "../../audio/captions.ts";
import { hourLabel } from "../../core/time.ts";
import { type Door, HOURS_IN_NIGHT } from "../../core/vocabulary.ts";
import { Building } from "../../building/building.ts";
import type { GameMap } from "../../building/game-map.ts";
import type { BlackoutPhase, PlayerView } from "../../night/player-view.ts";
import { nameOf, powerLabel } from "../../building/wording.ts";

export const LOW_POWER = 20;

export const BLACKOUT_SOUNDS: Record<BlackoutPhase, string> = {
  dark: "The power dies",
  music: "A music box plays",
  black: "The music has stopped",
};

/** Everyone in sight, or only those outside one entrance. */
export function whoIsThere(map: GameMap, { seen }: PlayerView, door?: Door): string {
  const building = Building.of(map);
  const there = seen.filter(
    ({ room }) => !door || building.room(room) === building.doorRooms[door],
  );
  const names = there.map(({ who, stage, running, phantom }) => {
    if (phantom) return `the phantom ${nameOf(map, who)}`;
    if (running) return `${nameOf(map, who)} running`;
    return nameOf(map, who) + (stage ? ` at stage ${stage}` : "");
  });
  return names.join(" and ") || "nobody";
}

/** A tool's part in what is said. */
export interface ToolNarration {
  /** What it shows now, if it is showing anything. It is said whenever it changes. */
  sight?(map: GameMap, view: PlayerView): string | null;
  /** What has changed in it. */
  narrate?(map: GameMap, before: PlayerView, now: PlayerView): string[];
}

/** What has changed between two views, most urgent first. */
export function narrate(
  map: GameMap,
  before: PlayerView,
  now: PlayerView,
  tools: readonly ToolNarration[],
): string[] {
  const cues = now.seconds > before.seconds ? now.cues : [];
  const power = `power ${powerLabel(now.power)}`;
  return [
    ...captionsFor(cues, map).map(({ text }) => text),
    ...tools.map((tool) => {
      const sight = tool.sight?.(map, now);
      return sight !== tool.sight?.(map, before) && sight;
    }),
    ...tools.flatMap((tool) => tool.narrate?.(map, before, now) ?? []),
    now.blackout && now.blackout !== before.blackout && BLACKOUT_SOUNDS[now.blackout],
    now.power <= LOW_POWER && before.power > LOW_POWER && `Low ${power}`,
    now.hour !== before.hour && !now.outcome && `${hourLabel(now.hour % HOURS_IN_NIGHT)}, ${power}`,
  ].filter((line) => typeof line === "string");
}
