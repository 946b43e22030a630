/** Which banks a map needs, and how soon. */
import { behaviorOf } from "../behaviors/registry.ts";
import type { GameMap } from "../building/game-map.ts";
import type { Trigger } from "../building/trigger.ts";

/** Their sounds are in the office's own bank. */
const OFFICE_TOOLS = ["doors", "lights", "monitor", "power"];
/** By then the background has had time to load. */
const OPENING_SECONDS = 20;

/** What must be there before the clock starts: every tell, and whatever answers a key. */
export function firstBanks(map: GameMap): string[] {
  const equipped = Object.keys(map.tools).some(
    (tool) => map.tools[tool] && !OFFICE_TOOLS.includes(tool),
  );
  const haunted = map.animatronics.some((animatronic) =>
    ["sleeper", "phantom"].includes(behaviorOf(animatronic).kind),
  );
  return [
    "office",
    ...(equipped || haunted ? ["tools"] : []),
    ...(map.triggers.filter(playsSound).some(mayOpenNight) ? ["story"] : []),
  ];
}

/** The rest, in order. The screams come first, since a jumpscare must never be late. */
export function laterBanks(map: GameMap): string[] {
  return ["screams", ...(map.triggers.some(playsSound) ? ["story"] : []), "late"];
}

function playsSound({ then }: Trigger): boolean {
  return then.some(({ sound }) => sound);
}

function mayOpenNight({ when }: Trigger): boolean {
  const waits = when.hour || when.won || when.watched || when.powerBelow !== undefined;
  return !waits && (when.seconds ?? 0) < OPENING_SECONDS;
}
