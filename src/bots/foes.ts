/** What a player can work out about each animatronic from the map alone. */
import { behaviorOf } from "../behaviors/registry.ts";
import { runnerPath, type RunnerSettings } from "../behaviors/runner.ts";
import type { WalkerSettings } from "../behaviors/walker.ts";
import { toMs } from "../core/time.ts";
import type { Door } from "../core/vocabulary.ts";
import { NONE } from "../graph/graph.ts";
import type { Room } from "../building/game-map.ts";
import type { Building } from "../building/building.ts";
import type { Cue } from "../night/player-view.ts";

export interface WalkerFoe {
  id: string;
  /** The room behind each door that it can come in by. */
  doorRooms: Partial<Record<Door, Room>>;
  doorsByRoom: Map<string, Door>;
  doorWait: [least: number, most: number];
  hidesFromLight: boolean;
  /** How many of its first cues cannot come from a door room. */
  harmlessFirstCues: number;
  /** Whether its step away from one door can bring it straight to a door. */
  retreatsToDoor: boolean;
}

export interface RunnerFoe {
  id: string;
  /** Its place in the map's list of animatronics. */
  index: number;
  door: Door;
  /** Its start room, if that has a camera. */
  lair: string | null;
  /** From the sound of running to the door. */
  warningMs: number;
  settings: RunnerSettings;
}

/** Those that can reach the office. The others are only noise. */
export interface Foes {
  walkers: WalkerFoe[];
  runners: RunnerFoe[];
}

function studyWalker(building: Building, index: number): WalkerFoe[] {
  const animatronic = building.map.animatronics[index];
  const settings = animatronic.settings as unknown as WalkerSettings;
  const territory = building.territories[index];
  const open = territory.open();
  const atDoor = (room: number): boolean => territory.doorFrom(room) !== null;
  const doorRooms = building.doors.map((door) => building.doorRooms[door]).filter(atDoor);
  const start = building.room(animatronic.start);
  const hops = open.hopsToOffice()[start];
  if (hops === NONE) return [];
  const laughs = behaviorOf(animatronic).tell === "laugh";
  const [home = animatronic.start] =
    behaviorOf(animatronic).returnsTo?.(animatronic.settings) ?? [];
  const retreats = [building.room(home), ...doorRooms.flatMap((room) => open.steps[room])];
  return [
    {
      id: building.cast[index],
      doorRooms: Object.fromEntries(
        doorRooms.map((room) => [territory.doorFrom(room), building.map.rooms[room]]),
      ),
      doorsByRoom: new Map(
        doorRooms.map((room) => [building.id(room), territory.doorFrom(room) as Door]),
      ),
      doorWait: settings.doorWait,
      hidesFromLight: settings.hidesFromLight,
      harmlessFirstCues: laughs ? Math.max(0, hops - 2) : Number(!building.isNear(start)),
      retreatsToDoor: retreats.some(atDoor),
    },
  ];
}

function studyRunner(building: Building, index: number): RunnerFoe[] {
  const { settings: fields } = building.map.animatronics[index];
  const settings = fields as RunnerSettings;
  const path = runnerPath(building, index);
  const door = path.length > 1 && building.territories[index].doorFrom(path[path.length - 2]);
  if (!door) return [];
  const lair = building.hasCamera(path[0]) ? building.id(path[0]) : null;
  const warningMs = (path.length - 2) * toMs(settings.sprintSeconds);
  return [{ id: building.cast[index], index, door, lair, warningMs, settings }];
}

const studies = new WeakMap<Building, Foes>();

export function foesIn(building: Building): Foes {
  let foes = studies.get(building);
  if (foes) return foes;
  foes = { walkers: [], runners: [] };
  for (const [index, animatronic] of building.map.animatronics.entries()) {
    const { kind } = behaviorOf(animatronic);
    if (kind === "runner") foes.runners.push(...studyRunner(building, index));
    if (kind === "walker") foes.walkers.push(...studyWalker(building, index));
  }
  studies.set(building, foes);
  return foes;
}

/** The door room that these footsteps or this laugh could have come from, if there is one. */
export function doorRoomHeard(foe: WalkerFoe, cue: Cue): Room | undefined {
  const room = cue.door && foe.doorRooms[cue.door];
  return cue.kind === "laugh" && room?.side !== (cue.side ?? null) ? undefined : room;
}
