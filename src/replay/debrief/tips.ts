/** What would have stopped whoever came in, with the tools that this office has. */
import { Building } from "../../building/building.ts";
import { doorName, linkName, roomName } from "../../building/wording.ts";
import type { Stopper } from "../../core/vocabulary.ts";
import { roomsBehind } from "../../map/answers.ts";
import { entrancesWith } from "../../tools/entrances.ts";
import type { Catch } from "./catch.ts";
import { batteryDiedAt } from "./entrance-mistakes.ts";

/** Follows "Tip:". */
export function tipAgainst(fatal: Catch): string {
  if (fatal.kind === "sleeper") return againstSleeper(fatal);
  const [stopper] = fatal.stoppers;
  if (!stopper) return againstUnstoppable(fatal);
  return fatal.kind === "runner" ? againstRunner(fatal, stopper) : againstWalker(fatal, stopper);
}

function deed({ map, door }: Catch, stopper: Stopper): string {
  return {
    door: `shut ${doorName(door)}`,
    mask: "put on the mask",
    flash: `hold the flashlight on ${doorName(door, map)}`,
  }[stopper];
}

function cameraName({ map }: Catch, id: string): string | null {
  const building = Building.of(map);
  return building.hasCamera(building.room(id)) ? roomName(map, id) : null;
}

function againstSleeper(fatal: Catch): string {
  const { map, name, steps } = fatal;
  const room = cameraName(fatal, steps[0].from);
  if (!map.tools.wind || !room) return `nothing in this office can keep ${name} asleep.`;
  return `nothing stops ${name} once awake. Wind the box on the camera in ${room} before it runs down.`;
}

function againstRunner(fatal: Catch, stopper: Stopper): string {
  return `when you hear running, ${deed(fatal, stopper)} at once.${watching(fatal)}`;
}

function watching(fatal: Catch): string {
  const { name, events, animatronic } = fatal;
  const first = events.find((event) => event.type === "moved" && event.who === animatronic.id);
  const lair = first?.type === "moved" && cameraName(fatal, first.from);
  return lair ? ` Watching ${lair} holds ${name} back.` : "";
}

function againstWalker(fatal: Catch, stopper: Stopper): string {
  const { map, name, door, animatronic } = fatal;
  const { tell, hidesFromLight } = animatronic.settings;
  const building = Building.of(map);
  const outside = cameraName(fatal, building.id(building.doorRooms[door]));
  const hasLight = entrancesWith(map, "lights").includes(door);
  const hasFlash = map.tools.flash && batteryDiedAt(fatal) === null;
  const lamp = hasLight ? "that side's light" : hasFlash ? "the flashlight" : null;
  const answer = deed(fatal, stopper);
  if (tell !== "door") {
    const habit = tell === "quiet" ? "sounds only once on coming near" : "never gives a side away";
    if (outside)
      return `${name} ${habit}. Follow on camera, and ${answer} once ${name} is in ${outside}.`;
    if (!lamp || hidesFromLight)
      return `${name} ${habit}, and cannot be seen there. To be safe, ${answer}.`;
    return `${name} ${habit}. Check each entrance, and ${answer} once ${name} is there.`;
  }
  if (stopper === "flash" || !lamp) return `when you hear ${name} nearby, ${answer}.`;
  if (hidesFromLight) {
    const check = outside ? `Check the camera in ${outside}, or just` : "When you hear that sound,";
    return `the light never shows ${name}. ${check} ${answer}.`;
  }
  return `after a sound nearby, look with ${lamp}. If ${name} is there, ${answer}.`;
}

function againstUnstoppable(fatal: Catch): string {
  const { map, name, door, kind } = fatal;
  const ways = [lureAgainst(fatal), sealAgainst(fatal)].filter(Boolean).join(", or ");
  const nothing = `nothing at ${doorName(door, map)} stops ${name}.`;
  if (ways) return `${nothing} ${ways[0].toUpperCase()}${ways.slice(1)}.`;
  return kind === "runner"
    ? `${nothing}${watching(fatal)}`
    : `${nothing} Nor does anything on the way that ${name} took.`;
}

/** From the last room on its way that it could have been drawn back from. */
function lureAgainst({ map, name, animatronic, territory, steps }: Catch): string | null {
  if (!map.tools.lure || !animatronic.settings.lured) return null;
  const building = Building.of(map);
  for (const { from } of steps.toReversed()) {
    const [behind] = roomsBehind(building, territory.open(), building.room(from));
    if (behind === undefined) continue;
    return `play the lure in ${map.rooms[behind].name} while ${name} is in ${roomName(map, from)}`;
  }
  return null;
}

/** The last link on its way that has a shutter. */
function sealAgainst({ map, name, steps }: Catch): string | null {
  if (!map.tools.seal) return null;
  const sealable = new Set(
    map.links.flatMap(({ from, to, sealable }) =>
      sealable ? [`${from} ${to}`, `${to} ${from}`] : [],
    ),
  );
  const step = steps.findLast(({ from, to }) => sealable.has(`${from} ${to}`));
  return step ? `seal ${linkName(map, step.from, step.to)} ahead of ${name}` : null;
}
