/** A map gives only some of a trigger's fields. With all of them, in one order, V8 reads them quickly. */
import type { Deed, Trigger, When } from "../building/trigger.ts";
import { mapped } from "../core/mapped.ts";

/** Every field is there, if only as undefined, so one that is added later cannot be left out here. */
type Full<Fields> = { [Name in keyof Required<Fields>]: Fields[Name] };

function fullWhen(when: When): Full<When> {
  const { night, hour, seconds, watched, powerBelow, flag, notFlag, won, chance, every } = when;
  return {
    night,
    hour,
    seconds,
    watched,
    in: when.in,
    powerBelow,
    flag,
    notFlag,
    won,
    chance,
    every,
  };
}

function fullDeed(deed: Deed): Full<Deed> {
  const { open, cut, level, wake, move, fail, clear, set, message, picture, sound, ending } = deed;
  return { open, cut, level, wake, move, fail, clear, set, message, picture, sound, ending };
}

const known = new WeakMap<readonly Trigger[], Trigger[]>();

export function inFullForm(triggers: readonly Trigger[]): Trigger[] {
  let full = known.get(triggers);
  if (full) return full;
  full = mapped(triggers, (trigger) => ({
    ...trigger,
    when: fullWhen(trigger.when),
    then: mapped(trigger.then, fullDeed),
  }));
  known.set(triggers, full);
  return full;
}
