import { digest } from "../core/hash.ts";
import { DOORS } from "../core/vocabulary.ts";
import type { Mover } from "../engine/mover.ts";
import type { World } from "../engine/world.ts";
import type { PlayerView } from "./player-view.ts";

/**
 * Tapes end on this hash, so its first three parts never change. Anything else has a name and a
 * state, and adds to the hash only in a night that gives it one.
 */
export function hashNight(
  world: World,
  { outcome, blackout, shut, light, monitor }: PlayerView,
  movers: readonly Mover[],
  others: readonly [name: string, state: unknown][],
): string {
  const { nowMs, power, camera, blackoutPhaseEndsMs, lastSeenMs } = world;
  const shutBits = shut.reduce((bits, door) => bits | (1 << DOORS.indexOf(door)), 0);
  return digest([
    [nowMs, power, camera, blackoutPhaseEndsMs, [...lastSeenMs]],
    [outcome, blackout, shutBits, light, monitor],
    movers.map((mover) => [mover.id, mover.room, mover.state()]),
    ...others.filter(([, state]) => state !== undefined),
  ]);
}
