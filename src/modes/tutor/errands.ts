/** What can be done once the entrances are seen to: the lure, a seal, a reboot, and saving power. */
import { type RunnerSettings, runnerPath } from "../../behaviors/runner.ts";
import { boxMs, type SleeperSettings } from "../../behaviors/sleeper.ts";
import type { GameMap } from "../../building/game-map.ts";
import type { LiveGraph } from "../../building/live-graph.ts";
import { type Door, MAX_LEVEL, type Stopper } from "../../core/vocabulary.ts";
import { roomsBehind } from "../../map/answers.ts";
import type { PlayerView } from "../../night/player-view.ts";
import type { RebootSettings } from "../../tools/reboot/reboot.ts";
import { isShutOut } from "./alarms.ts";
import type { Lesson } from "./lesson.ts";
import type { Lookout } from "./lookout.ts";
import type { Trail } from "./trail.ts";

const SEEK_FOR_SEAL_SECONDS = 20;
const SEEK_FOR_LURE_SECONDS = 5;
const SEALED_SECONDS = 20;
/** What a reboot must leave of the shortest warning that may come during it. */
const REACTION_SECONDS = 1;

/** The most pressing first. */
export function errandsIn(lookout: Lookout, view: PlayerView): Lesson[] {
  const trails = lookout.trails
    .filter(({ foe }) => foe.boldest > 0 && foe.stoppers.size > 0)
    .sort((a, b) => Number(b.foe.unstoppable) - Number(a.foe.unstoppable));
  if (view.mask && isWanted(lookout, "mask", lookout.building.doors)) return [];
  const lessons: (Lesson | null)[] = [
    ...trails.flatMap((trail) => [lure(lookout, trail, view), seal(lookout, trail, view)]),
    view.mask ? { teach: "unmask", subject: "mask", holds: false } : null,
    ...view.shut.map((door) => open(lookout, door)),
    ...(isCalm(lookout, view) ? [reboot, unseal, stun].map((errand) => errand(lookout, view)) : []),
  ];
  return lessons.filter((lesson) => lesson !== null);
}

/** Nobody may be at an entrance, or running for one, unless its door keeps them out. */
export function isCalm({ trails, building }: Lookout, view: PlayerView): boolean {
  return trails.every((trail) =>
    building.doors.every((door) => !trail.mayBeAt(door) || isShutOut(trail, door, view)),
  );
}

function isWanted({ trails }: Lookout, stopper: Stopper, doors: Door[]): boolean {
  return trails.some((trail) =>
    doors.some((door) => trail.mayBeAt(door) && trail.foe.stoppers.get(door)?.includes(stopper)),
  );
}

function usesPower({ tools, rules }: GameMap, tool: "doors" | "seal"): boolean {
  return tools.power !== undefined && rules.drainPerBar > 0 && tools[tool]?.bars !== 0;
}

function open(lookout: Lookout, door: Door): Lesson | null {
  if (!usesPower(lookout.map, "doors") || isWanted(lookout, "door", [door])) return null;
  const who = lookout.leftBy.get(door) ?? null;
  return { teach: "open", who, door, subject: "doors", holds: false };
}

/** Its graph without what the plan shows to be sealed or cut. */
function liveGraph({ building }: Lookout, { foe }: Trail, view: PlayerView): LiveGraph {
  const ends = [...(view.sealed ?? []), ...(view.cut ?? [])];
  const links = new Set(ends.map(([a, b]) => building.linkKey(building.room(a), building.room(b))));
  const { cutSets } = building;
  return foe.territory.live(
    [...links].reduce((cuts, link) => cutSets.toggled(cuts, link), cutSets.none),
  );
}

function seek(lookout: Lookout, trail: Trail, view: PlayerView, subject: string): Lesson | null {
  const room = lookout.camerasWork(view) ? lookout.nextCamera(trail, view.seconds) : null;
  if (room === null) return null;
  return {
    teach: "seek",
    who: trail.foe.id,
    room: lookout.building.id(room),
    subject,
    holds: true,
  };
}

function lure(lookout: Lookout, trail: Trail, view: PlayerView): Lesson | null {
  const { building, trails } = lookout;
  const { foe, room, near, heardAt, soughtAt } = trail;
  if (!view.lureReady || !foe.walks?.lured) return null;
  if (!near && !(foe.unstoppable && heardAt >= 0)) return null;
  if (room === null || trail.seenAt !== view.seconds) {
    const stale = heardAt > soughtAt || (near && view.seconds - soughtAt >= SEEK_FOR_LURE_SECONDS);
    return stale ? seek(lookout, trail, view, "lure") : null;
  }
  // A lure at an entrance could bring someone else to it.
  const behind = roomsBehind(building, liveGraph(lookout, trail, view), room).find((each) =>
    trails.every((other) => !other.foe.walks?.lured || !other.foe.territory.doorFrom(each)),
  );
  if (behind === undefined) return null;
  const [to, from] = [building.id(behind), building.id(room)];
  return { teach: "lure", who: foe.id, room: to, from, subject: "lure", holds: true };
}

/** The camera from which that link's shutter is at hand. */
function cameraAt({ building }: Lookout, link: [string, string], view: PlayerView): string | null {
  const ends = link.filter((id) => building.hasCamera(building.room(id)));
  return ends.find((id) => id === view.camera) ?? ends.at(0) ?? null;
}

function seal(lookout: Lookout, trail: Trail, view: PlayerView): Lesson | null {
  const { shutters, building } = lookout;
  const { foe } = trail;
  const lesson = { teach: "seal", who: foe.id, subject: "seal" } as const;
  if (view.sealing)
    return { ...lesson, link: view.sealing, room: null, holds: false, underWay: true };
  if (shutters.size === 0 || view.sealed?.length) return null;
  const stale = view.seconds - trail.soughtAt >= SEEK_FOR_SEAL_SECONDS;
  const inSight = trail.seenAt === view.seconds && view.seconds >= SEEK_FOR_SEAL_SECONDS;
  if (!inSight && (!stale || trail.near || foe.animatronic.asleep)) return null;
  const from = trail.room ?? building.room(foe.animatronic.start);
  const path = liveGraph(lookout, trail, view).pathToOffice(from);
  const place = path
    .slice(1)
    .findIndex((to, step) => shutters.has(building.linkKey(path[step], to)));
  if (place < 0) return null;
  const link: [string, string] = [building.id(path[place]), building.id(path[place + 1])];
  if (!inSight) return seek(lookout, trail, view, "seal");
  return { ...lesson, link, room: cameraAt(lookout, link, view), holds: true };
}

function unseal(lookout: Lookout, view: PlayerView): Lesson | null {
  const { map, trails, unsealedAt } = lookout;
  const link = view.sealed?.at(0);
  if (!link || !usesPower(map, "seal")) return null;
  if (view.seconds - unsealedAt < SEALED_SECONDS) return null;
  if (trails.some(({ foe }) => foe.unstoppable && (foe.boldest > 0 || foe.scripted))) return null;
  const room = cameraAt(lookout, link, view);
  return { teach: "unseal", link, room, subject: "seal", holds: false };
}

/** Where the flashlight turns nobody away, it still holds them up. Elsewhere its battery is needed. */
function stun({ trails }: Lookout, view: PlayerView): Lesson | null {
  if (!view.monitor || !view.battery) return null;
  if (trails.some(({ foe }) => [...foe.stoppers.values()].flat().includes("flash"))) return null;
  const there = trails.find(
    ({ foe }) => foe.walks && foe.boldest > 0 && view.seen.some(({ who }) => who === foe.id),
  );
  return there ? { teach: "stun", who: there.foe.id, subject: "flash", holds: false } : null;
}

function reboot(lookout: Lookout, view: PlayerView): Lesson | null {
  const system = view.failed?.at(0);
  if (!system) return null;
  const needed = (lookout.map.tools.reboot as RebootSettings).seconds + REACTION_SECONDS;
  if (lookout.trails.some((trail) => leastSecondsLeft(lookout, trail, view) < needed)) return null;
  return { teach: "reboot", system, subject: "reboot", holds: true };
}

/** How soon it could be too late to stop it, if it is not yet at an entrance. */
function leastSecondsLeft({ building }: Lookout, trail: Trail, { seconds }: PlayerView): number {
  const { kind, walks, boldest, scripted, unstoppable, animatronic, index } = trail.foe;
  if (kind === "phantom" || (boldest === 0 && !scripted)) return Infinity;
  if (walks) {
    if (trail.lurking || (unstoppable && trail.near)) return 0;
    const startsNear = animatronic.starts.some((id) => building.isNear(building.room(id)));
    const far = !scripted && !trail.near && (trail.heardAt >= 0 || !startsNear);
    return walks.doorWait[0] + (far ? walks.everySeconds / 2 : 0);
  }
  if (kind === "sleeper") {
    const playsSeconds = boxMs(animatronic.settings as SleeperSettings, boldest || 1) / 1000;
    const { warningSeconds } = animatronic.settings as SleeperSettings;
    return Math.min(
      ((trail.wound ?? 0) * playsSeconds) / 100,
      scripted ? warningSeconds : Infinity,
    );
  }
  const { stages, stageSeconds, sprintSeconds } = animatronic.settings as RunnerSettings;
  const links = animatronic.starts.map(
    (id) => runnerPath(building, index, building.room(id)).length - 2,
  );
  const shortestStage = (0.75 * stageSeconds * MAX_LEVEL) / (boldest || 1);
  const hiding = (stages - trail.stage.finished - 1) * shortestStage - (seconds - trail.stage.at);
  return Math.max(0, hiding) + Math.min(...links.filter((count) => count >= 0)) * sprintSeconds;
}
