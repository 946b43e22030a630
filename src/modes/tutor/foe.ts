/** What a map says of one of its cast, as far as a player needs to know it. */
import type { Behavior } from "../../behaviors/behavior.ts";
import { behaviorOf } from "../../behaviors/registry.ts";
import type { WalkerSettings } from "../../behaviors/walker.ts";
import { Building } from "../../building/building.ts";
import type { Animatronic, GameMap } from "../../building/game-map.ts";
import type { Territory } from "../../building/territory.ts";
import type { Deed } from "../../building/trigger.ts";
import { type Door, HOURS_IN_NIGHT, MAX_LEVEL, type Stopper } from "../../core/vocabulary.ts";
import { DIFFICULTY_RULES, levelsAt, type NightSetup } from "../../engine/setup.ts";
import { stoppersOf } from "../../map/answers.ts";
import type { RebootSettings } from "../../tools/reboot/reboot.ts";

export interface Foe {
  id: string;
  index: number;
  animatronic: Animatronic;
  kind: Behavior["kind"];
  /** Null unless it walks. Its `doorWait` is as tonight's difficulty makes it. */
  walks: WalkerSettings | null;
  territory: Territory;
  /** For each entrance that it can come to, what stops it there. */
  stoppers: Map<Door, Stopper[]>;
  /** There is an entrance at which nothing does. */
  unstoppable: boolean;
  /** The highest level that it can reach tonight. 0 if it stays away. */
  boldest: number;
  /** A trigger may wake it or move it. */
  scripted: boolean;
  /** Those with the same subject are dealt with in the same way. */
  subject: string;
}

function deedsOf(map: GameMap, night: number): Deed[] {
  return map.triggers.flatMap(({ when, then }) =>
    [when.night ?? night].flat().includes(night) ? then : [],
  );
}

/** `map` is the map as it is played on that night. */
export function foesOf(map: GameMap, setup: NightSetup): Foe[] {
  const { waitFactor, levelFactor } = DIFFICULTY_RULES[setup.difficulty];
  const deeds = deedsOf(map, setup.night);
  const hours = Array.from({ length: HOURS_IN_NIGHT }, (_, hour) => levelsAt(map, setup, hour));
  const airLevels = (map.tools.reboot as RebootSettings | undefined)?.airLevels ?? 0;
  return map.animatronics.map((animatronic, index) => {
    const { id, settings, asleep } = animatronic;
    const { kind } = behaviorOf(animatronic);
    const territory = Building.of(map).territories[index];
    const doors = kind === "walker" || kind === "runner" ? territory.entrances() : [];
    const stoppers = new Map(doors.map((door) => [door, stoppersOf(map, animatronic, door)]));
    const scripted = deeds.some(({ wake, move }) => wake === id || move?.who === id);
    const level = Math.max(
      ...hours.map((levels) => levels[index]),
      ...deeds.map(({ level }) => (level?.who === id ? Math.round(level.to * levelFactor) : 0)),
    );
    const given = settings as unknown as WalkerSettings;
    const doorWait = given.doorWait?.map((seconds) => seconds * waitFactor) as [number, number];
    const answers = [...new Set([...stoppers.values()].map(([first]) => first))].sort();
    // Nothing but a lesson says who is stopped by what, unless it is a door.
    const own = answers.some((answer) => answer !== "door") ? id : "";
    return {
      id,
      index,
      animatronic,
      kind,
      territory,
      stoppers,
      scripted,
      walks: kind === "walker" ? { ...given, doorWait } : null,
      unstoppable: [...stoppers.values()].some(({ length }) => length === 0),
      boldest: level === 0 || (asleep && !scripted) ? 0 : Math.min(MAX_LEVEL, level + airLevels),
      subject: [kind, settings.tell, settings.hidesFromLight, answers, own].join(" "),
    };
  });
}
