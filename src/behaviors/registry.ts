import type { Animatronic } from "../building/game-map.ts";
import { ambusher } from "./ambusher.ts";
import type { Behavior } from "./behavior.ts";
import { gambler } from "./gambler.ts";
import { hunter } from "./hunter.ts";
import { phantom } from "./phantom.ts";
import { prowler } from "./prowler.ts";
import { route } from "./route.ts";
import { runner } from "./runner.ts";
import { shy } from "./shy.ts";
import { sleeper } from "./sleeper.ts";
import { tracker } from "./tracker.ts";
import { wanderer } from "./wanderer.ts";

const behaviors = {
  hunter,
  wanderer,
  runner,
  tracker,
  ambusher,
  prowler,
  shy,
  gambler,
  route,
  sleeper,
  phantom,
};

export type BehaviorName = keyof typeof behaviors;

/**
 * The schema, the editor's forms and the manual's table all follow from this. The loader checks an
 * animatronic's settings against its behavior's fields, which is what makes the cast safe.
 */
export const BEHAVIORS = behaviors as unknown as Record<BehaviorName, Behavior>;

export const BEHAVIOR_NAMES = Object.keys(behaviors) as BehaviorName[];

export function behaviorOf(animatronic: Pick<Animatronic, "behavior">): Behavior {
  return BEHAVIORS[animatronic.behavior as BehaviorName];
}
