/** A newcomer who does what each tip says at once, and nothing else. */
import type { GameMap } from "../../src/building/game-map.ts";
import type { NightSetup } from "../../src/engine/setup.ts";
import { firstStep, type Lesson } from "../../src/modes/tutor/lesson.ts";
import { Tutor } from "../../src/modes/tutor/tutor.ts";
import type { Command } from "../../src/night/command.ts";
import { NightLog } from "../../src/night/log.ts";
import { Night } from "../../src/night/night.ts";
import type { PlayerView } from "../../src/night/player-view.ts";

/** Stands for a player who goes on doing what they were taught. */
export class TirelessTutor extends Tutor {
  protected override isNew() {
    return true;
  }
}

function commandOf(lesson: Lesson): Command | null {
  if (lesson.underWay) return null;
  switch (lesson.teach) {
    case "raise":
    case "lower":
    case "look-away":
      return { type: "monitor", up: lesson.teach === "raise" };
    case "light":
      return { type: lesson.by, door: lesson.door, on: true };
    case "shut":
    case "open":
      return { type: "door", door: lesson.door, shut: lesson.teach === "shut" };
    case "mask":
    case "unmask":
      return { type: "mask", on: lesson.teach === "mask" };
    case "flash":
      return { type: "flash", door: lesson.door, on: true };
    case "stun":
      return { type: "flash", on: true };
    case "wind":
      return { type: "wind", on: true };
    case "lure":
      return { type: "lure", room: lesson.room };
    case "seal":
    case "unseal":
      return {
        type: "seal",
        from: lesson.link[0],
        to: lesson.link[1],
        shut: lesson.teach === "seal",
      };
    case "reboot":
      return { type: "reboot", system: lesson.system };
    default:
      return null;
  }
}

/** With no tip showing, they let go of everything. */
function rest({ light, flash, monitor, luring }: PlayerView, justLured: boolean): Command | null {
  if (light) return { type: "light", door: light, on: false };
  if (flash) return { type: "flash", on: false };
  return monitor && !(luring && justLured) ? { type: "monitor", up: false } : null;
}

export interface Step {
  lesson: Lesson;
  command: Command;
  view: PlayerView;
}

export interface Study {
  tutor?: typeof Tutor;
  untilSeconds?: number;
  /** Hears of each tip as it is about to be obeyed. */
  onStep?: (step: Step, night: Night) => void;
}

export function study(map: GameMap, setup: Partial<NightSetup>, options: Study = {}) {
  const log = new NightLog();
  const night = new Night(map, setup, { log });
  const tutor = new (options.tutor ?? Tutor)(map, night.setup);
  const steps: Step[] = [];
  let sinceTick = 0;
  let lesson: Lesson | null = null;
  while (!night.outcome) {
    const view = night.view();
    lesson = tutor.lessonFor(view);
    if (view.seconds >= (options.untilSeconds ?? Infinity)) break;
    const last = steps.at(-1);
    const justLured = last?.command.type === "lure" && last.view.seconds === view.seconds;
    const command = lesson ? (firstStep(lesson, view) ?? commandOf(lesson)) : rest(view, justLured);
    if (++sinceTick > 200 || (lesson?.holds && !command)) {
      throw new Error(`The clock is stuck at ${view.seconds} s on ${JSON.stringify(lesson)}.`);
    }
    // A tip that does not hold the clock takes a tick to obey.
    if (command && lesson) {
      steps.push({ lesson, command, view });
      options.onStep?.(steps.at(-1)!, night);
    }
    if (command) night.send(command);
    if (command && (lesson?.holds || !lesson)) continue;
    if (command && tutor.lessonFor(night.view())?.holds) continue;
    night.tick();
    sinceTick = 0;
  }
  return { night, log, steps, tutor, lesson, taught: steps.map((step) => step.lesson.teach) };
}

/** Why a tip is to blame for the way that the night ended, if one is. */
export function blame({ night, log, steps }: ReturnType<typeof study>): string | null {
  const { caught, seconds } = night.view();
  if (!caught) return null;
  const { who, door } = caught;
  const stoppedBy = night.map.animatronics.find(({ id }) => id === who)!.settings.stoppedBy;
  if (!Array.isArray(stoppedBy)) return null;
  const began = log.events.findLast(
    (event) =>
      "who" in event &&
      event.who === who &&
      (event.type === "waiting" || (event.type === "cue" && event.kind === "running")),
  )!.t;
  const reboot = log.spans(seconds).findLast(({ tool }) => tool === "reboot");
  const answerable = stoppedBy.length > 0;
  if (answerable && reboot && reboot.to > seconds - 0.95) return `rebooted as ${who} came`;
  const since = steps.filter(({ view }) => view.seconds >= began);
  const fatal = since.find(({ command, lesson }, place) => {
    if (["raise", "camera", "reboot", "unseal", "stun"].includes(lesson.teach)) {
      return night.map.animatronics.find(({ id }) => id === who)!.settings.tell !== "quiet";
    }
    if (command.type === "door")
      return !command.shut && command.door === door && stoppedBy.includes("door");
    if (command.type !== "mask" || command.on || !stoppedBy.includes("mask")) return false;
    // Two at once, one for the mask and one for the flashlight, can be more than anyone can answer.
    return !since
      .slice(place)
      .some((step) => step.lesson.teach === "flash" || step.lesson.teach === "mask");
  });
  return fatal ? `${JSON.stringify(fatal.lesson)} at ${fatal.view.seconds} s let ${who} in` : null;
}
