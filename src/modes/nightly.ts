import { Random } from "../core/random.ts";
import type { GameMap } from "../building/game-map.ts";
import type { NightSetup } from "../engine/setup.ts";

/** The same night for everyone on a UTC date such as `2026-12-25`: one from the map's later half. */
export function nightlySetup(map: GameMap, date: string): Partial<NightSetup> {
  const seed = Number(date.replaceAll("-", ""));
  const last = map.nights.length;
  const night = new Random(seed, "nightly").between(Math.floor(last / 2) + 1, last);
  return { seed, night, difficulty: "normal" };
}

export function nightlyDate(seed: number): string {
  return String(seed).replace(/(\d\d)(\d\d)$/, "-$1-$2");
}
