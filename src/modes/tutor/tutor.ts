import type { GameMap } from "../../building/game-map.ts";
import { toMs } from "../../core/time.ts";
import { mapAsPlayed, type NightSetup } from "../../engine/setup.ts";
import type { TimedCommand } from "../../night/command.ts";
import { Night } from "../../night/night.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { alarmsIn } from "./alarms.ts";
import { errandsIn, isCalm } from "./errands.ts";
import type { Advice, Lesson } from "./lesson.ts";
import { Lookout } from "./lookout.ts";
import { subjectsBefore } from "./syllabus.ts";

const FIRST_HINT_SECONDS = 4;

function keyOf({ teach, subject }: Lesson): string {
  // A search is the first half of the lesson that has its subject's name.
  return `${teach === "seek" ? subject : teach} ${subject}`;
}

/** A lure can fail, so it is taught until someone is seen to have followed one. */
function hasLured({ trails, building }: Lookout, { luring, seconds }: PlayerView): boolean {
  const there = luring && building.room(luring.room);
  return trails.some(
    ({ foe, room, seenAt }) => foe.walks?.lured && seenAt === seconds && room === there && luring,
  );
}

/** One that was looked away from goes in the next tick, so no lesson may hold the clock before it. */
function isPhantomLeaving({ trails }: Lookout, { seconds, seen }: PlayerView): boolean {
  const met = trails.some(({ foe, seenAt }) => foe.kind === "phantom" && seenAt === seconds);
  return met && !seen.some(({ phantom }) => phantom);
}

/** Teaches each control when it is first needed, from nothing but what the player can know. */
export class Tutor {
  private readonly whole: GameMap;
  private readonly setup: NightSetup;
  private readonly lookout: Lookout;
  private readonly known: Set<string>;
  private readonly learned = new Set<string>();
  private readonly tour: Advice[];
  private firstCamera: string | null = null;
  private shown: Lesson | null = null;
  /** From a new lesson until the danger is past, it also repeats old ones, so that none is missed for it. */
  private guiding = false;

  /** `whole` is the map before any night's changes. */
  constructor(whole: GameMap, setup: NightSetup) {
    const map = mapAsPlayed(whole, setup);
    const [first, second] = map.rooms.filter(({ camera }) => camera !== null);
    const change: Advice[] = second ? [{ teach: "camera", room: second.id }] : [];
    this.whole = whole;
    this.setup = setup;
    this.lookout = new Lookout(map, setup);
    this.known = subjectsBefore(whole, setup);
    this.tour = first ? [{ teach: "raise" }, ...change, { teach: "lower" }] : [];
  }

  /** Call it with every view: after each tick, and after each command. */
  lessonFor(view: PlayerView): Lesson | null {
    const { lookout, shown } = this;
    if (view.outcome || view.blackout) return null;
    lookout.follow(view);
    this.followTour(view);
    if (shown && this.isLearned(shown, view)) this.learned.add(keyOf(shown));
    if (hasLured(lookout, view)) this.learned.add("lure lure");
    if (view.rebooting || isPhantomLeaving(lookout, view)) return (this.shown = null);
    const alarms = alarmsIn(lookout, view);
    const fresh = [...alarms, ...errandsIn(lookout, view), ...this.tourStep(view)].find((lesson) =>
      this.isNew(lesson),
    );
    this.guiding = fresh !== undefined || (this.guiding && alarms.length > 0);
    return (this.shown = this.guiding ? (alarms.at(0) ?? fresh ?? null) : null);
  }

  /** Follows a resumed night from its start, and returns the lesson that was showing. */
  catchUp(commands: readonly TimedCommand[], seconds: number): Lesson | null {
    const night = new Night(this.whole, this.setup);
    let lesson = null;
    const playTo = (clockMs: number): void => {
      while (!night.outcome && night.nowMs < clockMs) {
        night.tick();
        lesson = this.lessonFor(night.view());
      }
    };
    for (const { t, ...command } of commands) {
      playTo(toMs(t));
      night.send(command);
      lesson = this.lessonFor(night.view());
    }
    playTo(toMs(seconds));
    return lesson;
  }

  protected isNew(lesson: Lesson): boolean {
    return !this.known.has(lesson.subject) && !this.learned.has(keyOf(lesson));
  }

  private tourStep(view: PlayerView): Lesson[] {
    const due = view.seconds >= FIRST_HINT_SECONDS && isCalm(this.lookout, view);
    return this.tour
      .slice(0, due ? 1 : 0)
      .map((step) => ({ ...step, subject: "monitor", holds: false }));
  }

  private followTour({ monitor, camera }: PlayerView): void {
    this.firstCamera ??= camera;
    const step = this.tour.at(0)?.teach;
    const changed = step === "camera" && camera !== this.firstCamera;
    if (step === "raise" ? monitor : !monitor || changed) this.tour.shift();
  }

  private isLearned(lesson: Lesson, view: PlayerView): boolean {
    const who = "who" in lesson ? lesson.who : null;
    const trail = this.lookout.trails.find(({ foe }) => foe.id === who);
    switch (lesson.teach) {
      // A look is asked for until it has once shown someone.
      case "light":
      case "find":
        return Boolean(trail?.seenWaiting);
      case "shut":
      case "open":
        return view.shut.includes(lesson.door) === (lesson.teach === "shut");
      case "mask":
      case "unmask":
        return view.mask === (lesson.teach === "mask");
      case "flash":
        return view.flash === lesson.door;
      case "stun":
        return view.flash === "camera";
      case "wind":
        return view.winding === true;
      case "seal":
      case "unseal":
        return Boolean(view.sealed?.length) === (lesson.teach === "seal");
      case "look-away":
        return !view.seen.some(({ phantom }) => phantom);
      case "reboot":
        return Boolean(view.rebooting);
      default:
        return false;
    }
  }
}
