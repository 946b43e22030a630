/** What a player can work out from the map about each threat, and about the office's answers to it. */
import { behaviorOf } from "../behaviors/registry.ts";
import { runnerPath, type RunnerSettings } from "../behaviors/runner.ts";
import type { SleeperSettings } from "../behaviors/sleeper.ts";
import type { WalkerSettings } from "../behaviors/walker.ts";
import type { Building } from "../building/building.ts";
import { intern } from "../core/intern.ts";
import { toMs } from "../core/time.ts";
import type { Door, Stopper, System } from "../core/vocabulary.ts";
import type { PlayerView } from "../night/player-view.ts";
import { entrancesWith } from "../tools/entrances.ts";

/** One way into the office, as it is for one threat. */
export interface Entrance {
  door: Door;
  /** The id of the room outside it. */
  room: string;
  hasCamera: boolean;
  /** What shows this threat there, from the desk. */
  shownBy: "light" | "flash" | null;
  /** What the office has that turns it away there, the handiest first. */
  stoppers: Stopper[];
}

interface Threat<Settings> {
  id: string;
  /** Its place in the map's list of animatronics. */
  index: number;
  settings: Settings;
  /** Those of its start rooms that have a camera. */
  lairs: string[];
}

export interface WalkerThreat extends Threat<WalkerSettings> {
  entrances: Entrance[];
  /** It laughs in place of footsteps, and its chances come unevenly. */
  laughs: boolean;
  /** At some entrance nothing turns it away, so it must be held off in the building. */
  unstoppable: boolean;
}

export interface RunnerThreat extends Threat<RunnerSettings> {
  entrances: Entrance[];
  /** From the sound of running to the office, with nothing cut, over all its starts. */
  leastRunMs: number;
  mostRunMs: number;
  /** Where it arrives from its first start, with nothing cut. */
  usualDoor: Door | null;
}

export type SleeperThreat = Threat<SleeperSettings>;

export interface Threats {
  walkers: WalkerThreat[];
  runners: RunnerThreat[];
  sleepers: SleeperThreat[];
}

function entrancesOf(building: Building, index: number): Entrance[] {
  const { map, doors, doorRooms, territories } = building;
  const { stoppedBy, hidesFromLight } = map.animatronics[index].settings as Partial<WalkerSettings>;
  return doors
    .filter((door) => territories[index].doorFrom(doorRooms[door]) === door)
    .map((door) => {
      const fitted = (stopper: Stopper): boolean =>
        stopper === "door" ? entrancesWith(map, "doors").includes(door) : !!map.tools[stopper];
      const lamp = entrancesWith(map, "lights").includes(door) ? "light" : null;
      return {
        door,
        room: building.id(doorRooms[door]),
        hasCamera: building.hasCamera(doorRooms[door]),
        shownBy: hidesFromLight ? null : (lamp ?? (map.tools.flash ? "flash" : null)),
        stoppers: (["door", "flash", "mask"] as const).filter(
          (stopper) => stoppedBy?.includes(stopper) && fitted(stopper),
        ),
      };
    });
}

function study(building: Building): Threats {
  const threats: Threats = { walkers: [], runners: [], sleepers: [] };
  for (const [index, animatronic] of building.map.animatronics.entries()) {
    const { starts, settings } = animatronic;
    const { kind, tell } = behaviorOf(animatronic);
    const lairs = starts.filter((start) => building.hasCamera(building.room(start))).map(intern);
    const threat = { id: building.cast[index], index, lairs, settings: settings as never };
    if (kind === "sleeper") threats.sleepers.push(threat);
    if (kind === "walker") {
      const entrances = entrancesOf(building, index);
      const unstoppable = entrances.some(({ stoppers }) => stoppers.length === 0);
      threats.walkers.push({ ...threat, entrances, laughs: tell === "laugh", unstoppable });
    } else if (kind === "runner") {
      const runsMs = starts
        .map((start) => runnerPath(building, index, building.room(start)).length - 2)
        .filter((links) => links >= 0)
        .map((links) => links * toMs((settings as RunnerSettings).sprintSeconds));
      if (runsMs.length === 0) continue;
      const runs = { leastRunMs: Math.min(...runsMs), mostRunMs: Math.max(...runsMs) };
      const usualDoor = building.territories[index].doorFrom(
        runnerPath(building, index).at(-2) ?? 0,
      );
      threats.runners.push({
        ...threat,
        ...runs,
        usualDoor,
        entrances: entrancesOf(building, index),
      });
    }
  }
  return threats;
}

const studies = new WeakMap<Building, Threats>();

export function threatsIn(building: Building): Threats {
  let threats = studies.get(building);
  if (!threats) studies.set(building, (threats = study(building)));
  return threats;
}

/** What would turn it away there now. A flashlight with a dead battery would not. */
export function stopperAt({ stoppers }: Entrance, view: PlayerView): Stopper | null {
  if (stoppers.length === 0) return null;
  return stoppers[0] === "flash" && view.battery === 0 ? (stoppers[1] ?? null) : stoppers[0];
}

/** What would show it there now, from the desk. */
export function lampAt({ shownBy }: Entrance, view: PlayerView): Entrance["shownBy"] {
  return shownBy === "flash" && view.battery === 0 ? null : shownBy;
}

export function isSeen({ seen }: PlayerView, who: string): boolean {
  for (let i = 0; i < seen.length; i++) if (seen[i].who === who) return true;
  return false;
}

export function isShut({ shut }: PlayerView, door: Door): boolean {
  for (let i = 0; i < shut.length; i++) if (shut[i] === door) return true;
  return false;
}

/** The room that the monitor shows a picture of. */
export function watchedRoom(view: PlayerView): string | null {
  return view.monitor && !hasFailed(view, "cameras") ? view.camera : null;
}

/** The list is nearly always empty, and `includes` is slow to find that out. */
export function hasFailed({ failed }: PlayerView, system: System): boolean {
  return failed !== undefined && failed.length > 0 && failed.includes(system);
}
