import { type Look, TELLS } from "../core/vocabulary.ts";
import type { Building } from "../building/building.ts";
import type { Behavior } from "./behavior.ts";
import {
  type Fields,
  flag,
  seconds,
  secondsRange,
  type Settings,
  type SettingsProblem,
  since,
  word,
} from "../engine/fields.ts";
import type { Mind } from "./mind.ts";
import { stoppedBy } from "./stopped-by.ts";
import { checkWarning } from "./warnings.ts";
import { type Temper, Walker, type WalkerSettings } from "./walker.ts";

type Timing = Omit<WalkerSettings, keyof typeof THREAT_FIELDS>;

const THREAT_FIELDS = {
  stoppedBy,
  tell: since(
    2,
    word(
      TELLS,
      "door",
      'How much its sounds give away: "door" names the entrance, "vague" says only that it moved and whether it is near, and "quiet" sounds once as it comes near.',
    ),
  ),
  lured: since(2, flag(false, "Whether it follows the lure.")),
};

const DEFAULT_TIMING: Timing = {
  everySeconds: 5,
  doorWait: [6, 9],
  restSeconds: 5,
  hidesFromLight: false,
};

interface WalkerKind<F extends Fields> {
  description: string;
  look: Look;
  /** Fields of its own, beside those of every walker. */
  fields: F;
  timing?: Timing;
  temper?: Temper;
  /** Makes the mind of one animatronic for one night. */
  mind: (settings: Settings<F>, building: Building, index: number) => Mind;
  returnsTo?: (settings: Settings<F>) => string[];
  check?: (building: Building, index: number, settings: Settings<F>) => SettingsProblem[];
}

function checkDoorWait(id: string, [least, most]: [number, number]): SettingsProblem[] {
  if (least <= most) {
    return checkWarning(`"${id}"`, least, 'Raise the first number of "doorWait".', ["doorWait"]);
  }
  const message = `"doorWait" is [least, most], but ${least} is more than ${most}.`;
  const hint = `Write [${most}, ${least}].`;
  return [{ severity: "error", code: "out-of-range", message, hint, path: ["doorWait"] }];
}

/** Defines a behavior that walks, from the way it chooses its next room. */
export function walking<F extends Fields>(
  kind: WalkerKind<F>,
): Behavior<WalkerSettings & Settings<F>> {
  const { timing = DEFAULT_TIMING, temper = { tell: "footsteps", freezes: false } } = kind;
  return {
    description: kind.description,
    look: kind.look,
    kind: "walker",
    tell: temper.tell,
    fields: {
      everySeconds: seconds(timing.everySeconds, "Seconds between its chances to move.", 0.05),
      doorWait: secondsRange(
        timing.doorWait,
        "The least and most seconds that it waits in a door room before it comes in.",
      ),
      restSeconds: seconds(timing.restSeconds, "Seconds that it rests after it is turned away."),
      hidesFromLight: flag(timing.hidesFromLight, "Whether a door's light fails to show it."),
      ...THREAT_FIELDS,
      ...kind.fields,
    },
    spawn: (world, index, settings) =>
      new Walker(world, index, settings, temper, kind.mind(settings, world.building, index)),
    returnsTo: kind.returnsTo,
    check: (building, index, settings) => [
      ...checkDoorWait(building.map.animatronics[index].id, settings.doorWait),
      ...(kind.check?.(building, index, settings) ?? []),
    ],
  };
}
