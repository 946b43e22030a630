import { COMFORT_OPTIONS, type ComfortOption, type Options } from "./options.ts";
import { ownMazesOf, withOwnMazes } from "./own-mazes.ts";

/**
 * For a reset or an import. Neither turns off a comfort setting that is in force, whether by choice
 * or by the system's preference, nor drops a maze, which is the player's work and no setting.
 */
export function replaceOptions(
  had: Options,
  next: Options,
  inForce: Record<ComfortOption, boolean>,
): Options {
  const mazes = [...ownMazesOf(next.arcade), ...ownMazesOf(had.arcade)];
  const options = { ...next, arcade: withOwnMazes(next.arcade, mazes) };
  for (const name of COMFORT_OPTIONS) if (inForce[name] && !next[name]) options[name] = had[name];
  return options;
}
