/** Says in words what the picture and the sound tell, for a screen reader. */
import { captionFor } from "../../audio/captions.ts";
import { hourLabel } from "../../core/time.ts";
import { DOORS, HOURS_IN_NIGHT } from "../../core/vocabulary.ts";
import { ACTIONS } from "../../input/actions.ts";
import type { GameMap } from "../../building/game-map.ts";
import type { BlackoutPhase, PlayerView } from "../../night/player-view.ts";
import { nameOf } from "../../building/wording.ts";

export const LOW_POWER = 20;

export const BLACKOUT_SOUNDS: Record<BlackoutPhase, string> = {
  dark: "The power dies",
  music: "A music box plays",
  black: "The music has stopped",
};

export function whoIsThere(map: GameMap, { seen }: PlayerView): string {
  const names = seen.map(({ who, stage, running }) => {
    if (running) return `${nameOf(map, who)} running`;
    return nameOf(map, who) + (stage ? ` at stage ${stage}` : "");
  });
  return names.join(" and ") || "nobody";
}

function sight(map: GameMap, view: PlayerView): string | null {
  if (view.light) return `${ACTIONS[`light-${view.light}`].label}: ${whoIsThere(map, view)}`;
  if (!view.monitor) return null;
  const room = map.rooms.find(({ id }) => id === view.camera);
  return room ? `${room.name}: ${whoIsThere(map, view)}` : "No cameras";
}

/** What has changed between two views, most urgent first. */
export function narrate(map: GameMap, before: PlayerView, now: PlayerView): string[] {
  const cues = now.seconds > before.seconds ? now.cues : [];
  const seen = sight(map, now);
  const power = `power ${Math.ceil(now.power)}%`;
  const moved = DOORS.filter((door) => now.shut.includes(door) !== before.shut.includes(door));
  return [
    ...cues.map((cue) => captionFor(cue, map).text),
    seen !== sight(map, before) && seen,
    ...moved.map(
      (door) => `${ACTIONS[`door-${door}`].label} ${now.shut.includes(door) ? "shut" : "open"}`,
    ),
    before.monitor && !now.monitor && "Monitor down",
    now.blackout && now.blackout !== before.blackout && BLACKOUT_SOUNDS[now.blackout],
    now.power <= LOW_POWER && before.power > LOW_POWER && `Low ${power}`,
    now.hour !== before.hour && !now.outcome && `${hourLabel(now.hour % HOURS_IN_NIGHT)}, ${power}`,
  ].filter((line) => typeof line === "string");
}
