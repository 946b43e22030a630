/** A lesson in words, and the control that carries it out. */
import type { GameMap } from "../../building/game-map.ts";
import { doorName, linkName, nameOf, roomName } from "../../building/wording.ts";
import type { Door } from "../../core/vocabulary.ts";
import type { Action } from "../../input/actions.ts";
import { firstStep, type Lesson } from "../../modes/tutor/lesson.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { entrancesWith } from "../../tools/entrances.ts";

export interface LessonWords {
  text: string;
  /** What to press next. Null for a camera, and for what is only to be kept up. */
  action: Action | null;
}

/** `pick` says how the player's device picks a camera: "Tap a room". */
export function wordsOf(map: GameMap, lesson: Lesson, view: PlayerView, pick: string): LessonWords {
  const [text, action] = lesson.underWay
    ? [keepingUp(map, lesson), null]
    : advice(map, lesson, pick);
  const step = firstStep(lesson, view);
  if (step?.type === "mask") return { text: `${text} First take off the mask.`, action: "mask" };
  if (step?.type === "monitor") {
    return { text: `${text} First ${step.up ? "raise" : "lower"} the monitor.`, action: "monitor" };
  }
  if (step?.type !== "camera" || lesson.teach === "camera") return { text, action };
  const label = map.rooms.find(({ id }) => id === step.room)?.camera;
  return { text: `${text} ${action ? "First go" : "Go"} to camera ${label}.`, action: null };
}

function flashAction(map: GameMap, door: Door): Action {
  return entrancesWith(map, "lights").includes(door) ? `flash-${door}` : `light-${door}`;
}

function keepingUp(map: GameMap, lesson: Lesson): string {
  if (lesson.teach === "wind") return "Keep winding until the box is full.";
  if (lesson.teach === "seal") return "Keep the monitor up until the shutter is down.";
  const who = "who" in lesson && lesson.who ? nameOf(map, lesson.who) : "";
  const keep = `Keep the ${lesson.teach === "mask" ? "mask on" : "flashlight there"}`;
  const unseen = "reason" in lesson && lesson.reason === "unseen";
  return unseen ? `${keep}: ${who} may be just outside.` : `${keep} until ${who} turns away.`;
}

function advice(map: GameMap, lesson: Lesson, pick: string): [string, Action | null] {
  const who = "who" in lesson && lesson.who ? nameOf(map, lesson.who) : "";
  const door = "door" in lesson ? doorName(lesson.door, map) : "";
  const room = "room" in lesson && lesson.room ? roomName(map, lesson.room) : "";
  const settings = map.animatronics.find(
    ({ id }) => "who" in lesson && id === lesson.who,
  )?.settings;
  const alone =
    String(settings?.stoppedBy) === "" ? ` Nothing at the office stops ${who}, so keep at it.` : "";
  switch (lesson.teach) {
    case "raise":
      return ["Raise the monitor to see where they are.", "monitor"];
    case "camera":
      return [`${pick} to change the camera.`, null];
    case "lower": {
      const cost = map.tools.power ? "uses power" : "keeps you from the entrances";
      return [`The monitor ${cost}. Lower it.`, "monitor"];
    }
    case "light": {
      const near = settings?.tell === "door" ? `near ${door}` : `near, and may be at ${door}`;
      const lamp = lesson.by === "light" ? "its light" : "the flashlight on it";
      return [`${who} is ${near}. Hold ${lamp} to see if anyone is there.`, `light-${lesson.door}`];
    }
    case "shut":
    case "mask":
    case "flash": {
      const news = {
        seen: `${who} is at ${door}, and will come in.`,
        running: `${who} is running for ${door}.`,
        unseen: `${who} may be at ${door}${settings?.hidesFromLight ? ", and no light will show it" : ""}.`,
      }[lesson.reason];
      if (lesson.teach === "mask") return [`${news} Put on the mask: it fools ${who}.`, "mask"];
      if (lesson.teach === "flash") {
        const action = flashAction(map, lesson.door);
        return [`${news} Hold the flashlight there: it drives ${who} off.`, action];
      }
      const deed = { seen: "Shut it.", running: "Shut it now.", unseen: "To be safe, shut it." };
      return [`${news} ${deed[lesson.reason]}`, `door-${lesson.door}`];
    }
    case "open": {
      const news = who ? `${who} has left.` : "Nobody is about to come in there.";
      return [`${news} Open ${door}: it uses power while it is shut.`, `door-${lesson.door}`];
    }
    case "unmask":
      return [
        "The mask is not needed now. Take it off: nothing else works while it is on.",
        "mask",
      ];
    case "find": {
      const habit =
        settings?.tell === "quiet"
          ? "is near, and makes no sound on reaching an entrance. Keep checking"
          : "is near, but the sound does not say where. Check";
      return [`${who} ${habit} the cameras outside the office: look in ${room}.`, null];
    }
    case "seek": {
      const sought =
        lesson.subject === "wind" ? `${who}'s music box is running down. Find it` : `Find ${who}`;
      const aim = { lure: ", to know where to play the lure", seal: ", to know which way to seal" };
      return [
        `${sought} on camera${aim[lesson.subject as keyof typeof aim] ?? ""}. Try ${room}.`,
        null,
      ];
    }
    case "wind":
      return [`${who} wakes if the music box in ${room} runs down. Hold to wind it.`, "wind"];
    case "lure": {
      const news = `${who} is in ${roomName(map, lesson.from)}, and follows sounds.`;
      return [`${news} Play the lure in ${room}, farther from you.${alone}`, "lure"];
    }
    case "seal":
      return [
        `${who}'s shortest way to you has a shutter. Seal ${linkName(map, ...lesson.link)}.${alone}`,
        "seal",
      ];
    case "unseal":
      return [`A seal uses power while it is shut. Open ${linkName(map, ...lesson.link)}.`, "seal"];
    case "stun":
      return [`The flashlight holds ${who} still for a while. Flash this room.`, "flash"];
    case "look-away":
      return [
        `${who} is a phantom, and leaps if you stare. Look away: lower the monitor.`,
        "monitor",
      ];
    case "reboot": {
      const failed = `The ${lesson.system} ${lesson.system === "cameras" ? "have" : "has"} failed.`;
      return [`${failed} Reboot now, while there is time: nothing else works meanwhile.`, "reboot"];
    }
  }
}
