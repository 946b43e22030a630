/** What cannot wait: a phantom, someone at an entrance, a box that is running down. */
import type { Door, Stopper } from "../../core/vocabulary.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { entrancesWith } from "../../tools/entrances.ts";
import type { FlashSettings } from "../../tools/flash/flash.ts";
import type { Lesson, Reason } from "./lesson.ts";
import type { Lookout } from "./lookout.ts";
import { FULL_BOX_PERCENT, type Trail } from "./trail.ts";

const SPARE_SECONDS = 0.2;

/** A door stays shut by itself, the flashlight takes a moment, and the mask takes a whole wait. */
const ORDER: Lesson["teach"][] = ["look-away", "shut", "light", "find", "flash", "mask"];

/** In the order in which they must be done. */
export function alarmsIn(lookout: Lookout, view: PlayerView): Lesson[] {
  const { trails } = lookout;
  const rank = ({ teach, underWay }: Lesson): number =>
    2 * ORDER.indexOf(teach) + Number(!underWay);
  const close = trails.flatMap((trail) => [
    ...phantomOf(trail, view),
    ...[...trail.foe.stoppers.keys()].flatMap(
      (door) => atEntrance(lookout, trail, door, view) ?? [],
    ),
  ]);
  const boxes = trails
    .flatMap((trail) => boxOf(lookout, trail, view) ?? [])
    .sort((a, b) => Number(a.holds) - Number(b.holds));
  const due = close.filter((lesson) => !waitsForMask(lookout, lesson, close, view));
  return [...due.sort((a, b) => rank(a) - rank(b)), ...boxes];
}

/** The mask is off for as long as a flash takes, so a flash waits while only the mask cannot. */
function waitsForMask(
  { map, trails }: Lookout,
  lesson: Lesson,
  all: Lesson[],
  view: PlayerView,
): boolean {
  if (lesson.teach !== "flash" || lesson.underWay) return false;
  const doneAt = view.seconds + (map.tools.flash as FlashSettings).turnSeconds + SPARE_SECONDS;
  const isDue = (who: string): boolean =>
    trails.some(({ foe, dueAt }) => foe.id === who && dueAt <= doneAt);
  return !isDue(lesson.who) && all.some((other) => other.teach === "mask" && isDue(other.who));
}

export function isShutOut({ foe }: Trail, door: Door, { shut }: PlayerView): boolean {
  return shut.includes(door) && foe.stoppers.get(door)?.includes("door") === true;
}

function phantomOf({ foe: { id, subject } }: Trail, { seen }: PlayerView): Lesson[] {
  const shows = seen.some(({ who, phantom }) => who === id && phantom);
  return shows ? [{ teach: "look-away", who: id, subject, holds: true }] : [];
}

function bestStopper({ foe }: Trail, door: Door, view: PlayerView): Stopper | undefined {
  const usable = (foe.stoppers.get(door) ?? []).filter((each) => each !== "flash" || view.battery);
  if (view.mask && usable.includes("mask")) return "mask";
  return view.flash === door && usable.includes("flash") ? "flash" : usable[0];
}

function atEntrance(lookout: Lookout, trail: Trail, door: Door, view: PlayerView): Lesson | null {
  const { id: who, subject, walks } = trail.foe;
  // Someone who has only just come still has a whole wait ahead.
  const graceSeconds = walks ? Math.max(0.5, walks.doorWait[0] - 1.5) : 0;
  const stopper = bestStopper(trail, door, view);
  if (!stopper || !trail.mayBeAt(door, graceSeconds) || isShutOut(trail, door, view)) return null;
  const known = trail.seenWaiting === door ? "seen" : "unseen";
  const reason: Reason = trail.runningFor === door ? "running" : known;
  const underWay = stopper === "mask" ? view.mask : stopper === "flash" && view.flash === door;
  if (reason === "unseen" && (!underWay || (trail.lurking && stopper === "mask"))) {
    const look = wayToLook(lookout, trail, door, view);
    const flashesAnyway = look?.teach === "light" && look.by === "flash" && stopper === "flash";
    if (look && !flashesAnyway) return look;
  }
  const teach = stopper === "door" ? "shut" : stopper;
  return { teach, who, door, reason, subject, holds: !underWay, underWay };
}

function wayToLook(lookout: Lookout, { foe }: Trail, door: Door, view: PlayerView): Lesson | null {
  const { map, building } = lookout;
  const { id: who, subject, walks } = foe;
  const room = building.doorRooms[door];
  if (walks?.tell !== "door" && building.hasCamera(room) && lookout.camerasWork(view)) {
    return { teach: "find", who, room: building.id(room), subject, holds: true };
  }
  const by = entrancesWith(map, "lights").includes(door) ? "light" : view.battery ? "flash" : null;
  return by && !walks?.hidesFromLight
    ? { teach: "light", who, door, by, subject, holds: true }
    : null;
}

function boxOf(lookout: Lookout, trail: Trail, view: PlayerView): Lesson | null {
  const { map, building, watchedAt } = lookout;
  const { id: who, kind, animatronic } = trail.foe;
  if (kind !== "sleeper" || !map.tools.wind || trail.wound === null) return null;
  if (animatronic.asleep && trail.heardAt < 0 && trail.room === null) return null;
  const starts = animatronic.starts.map((id) => building.room(id));
  const box = trail.room ?? (starts.length === 1 ? starts[0] : null);
  const underWay = box !== null && view.winding && view.camera === building.id(box);
  if (underWay ? trail.wound >= FULL_BOX_PERCENT : !trail.needsWinding) return null;
  const lesson = { who, subject: "wind", holds: !underWay, underWay };
  if (box !== null) {
    return building.hasCamera(box) ? { ...lesson, teach: "wind", room: building.id(box) } : null;
  }
  const there = animatronic.asleep ? trail.heardAt : 0;
  const untried = starts.find(
    (room) => building.hasCamera(room) && (watchedAt.get(room) ?? -1) < there,
  );
  if (untried === undefined || !lookout.camerasWork(view)) return null;
  return { ...lesson, teach: "seek", room: building.id(untried) };
}
