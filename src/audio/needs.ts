/** Which banks a map needs, and how soon. Pure: it loads nothing. */
import { behaviorOf } from "../behaviors/registry.ts";
import type { GameMap } from "../building/game-map.ts";
import type { Trigger } from "../building/trigger.ts";
import { mapInChallenge, mapOnNight } from "../building/variant.ts";
import { isOneOf, type Look, STORY_SOUNDS } from "../core/vocabulary.ts";
import { isOwnGame } from "../map/own-files.ts";
import { bakedVoiceFor } from "./baked-voices.ts";
import { splitIntoLines } from "./call-script.ts";
import { blackoutScream } from "./placing.ts";

/** The doors, the lights and the monitor are in the office's own bank. */
const TOOLS_WITH_BANKS = ["flash", "mask", "wind", "lure", "seal", "reboot"];
/** By then the background has had time to load. */
const OPENING_SECONDS = 20;

/** What must be there before the clock starts. `map` is the map as it is played that night. */
export function firstBanks(map: GameMap): string[] {
  const opening = storyBanks(map.triggers.filter(mayOpenNight));
  return ["office", `room-${map.decor}`, ...opening.slice(0, 1)];
}

/** The rest, in order of need. Those of one group load together. */
export function laterBanks(map: GameMap): string[][] {
  const tools = TOOLS_WITH_BANKS.filter((tool) => map.tools[tool]).map((tool) => `tool-${tool}`);
  return [
    [...tools, ...tellBanks(map)],
    [...screamBanks(map), ...storyBanks(map.triggers)],
    [`building-${map.decor}`, ...(map.tools.power ? ["blackout"] : [])],
    isOwnGame(map) ? [] : ["rare"],
  ];
}

/** What a night waits for once there is danger, since the player's life depends on it. */
export function vitalBanks(map: GameMap): string[] {
  return [...tellBanks(map), ...screamBanks(map)];
}

/**
 * Every bank that a map can ever play, on any night and in any challenge, with the title's and the
 * calls. Each is a file in assets/sounds/, as `.webm` and as `.m4a`.
 */
export function allBanksOf(map: GameMap): string[] {
  const variants = new Set([
    map,
    ...map.nights.map((_, index) => mapOnNight(map, index + 1)),
    ...map.challenges.map((challenge) => mapInChallenge(map, challenge)),
  ]);
  const played = [...variants].flatMap((each) => [...firstBanks(each), ...laterBanks(each).flat()]);
  const calls = map.nights.flatMap(({ call, callSound }) =>
    callSound ? [] : (bakedVoiceFor(splitIntoLines(call ?? ""))?.sound ?? []),
  );
  return distinct(["title", ...played, ...calls]);
}

/** A phantom has no steps and no scream of its look's. */
function solidLooks({ animatronics }: GameMap): Look[] {
  return animatronics.filter((each) => behaviorOf(each).kind !== "phantom").map(({ look }) => look);
}

function tellBanks(map: GameMap): string[] {
  const kinds = map.animatronics.map((animatronic) => behaviorOf(animatronic).kind);
  return distinct([
    ...solidLooks(map).map((look) => `cues-${look}`),
    ...kinds.filter((kind) => kind === "sleeper" || kind === "phantom"),
  ]);
}

function screamBanks(map: GameMap): string[] {
  const looks = [...solidLooks(map), ...(map.tools.power ? [blackoutScream(map).look] : [])];
  return distinct(looks.map((look) => `screams-${look}`));
}

/** A knock stands in for a map's own file. */
function storyBanks(triggers: Trigger[]): string[] {
  const sounds = triggers.flatMap(({ then }) => then).flatMap(({ sound }) => sound || []);
  return distinct(sounds.map((sound) => `story-${isOneOf(STORY_SOUNDS, sound) ? sound : "knock"}`));
}

function mayOpenNight({ when }: Trigger): boolean {
  const waits = when.hour || when.won || when.watched || when.flag || when.powerBelow !== undefined;
  return !waits && (when.seconds ?? 0) < OPENING_SECONDS;
}

function distinct(banks: string[]): string[] {
  return [...new Set(banks)];
}
