/** The warning that comes before a game is published: a night that even the expert cannot win. */
import { playNight } from "../bots/play.ts";
import type { GameMap } from "../building/game-map.ts";
import type { Diagnostic } from "../json/diagnostic.ts";
import { withProblems } from "./load-game.ts";

const TRIES = 20;
const SEEDS = Array.from({ length: TRIES }, (_, index) => index + 1);

/** One win is proof enough, so a fair map costs one night's play for each of its nights. */
export function unwinnableNights({ map, text }: { map: GameMap; text: string }): Diagnostic[] {
  return withProblems({ text, diagnostics: [] }, (report) => {
    for (const index of map.nights.keys()) {
      const night = index + 1;
      const wins = (seed: number): boolean =>
        playNight(map, { night, seed }, "expert").outcome === "survived";
      if (SEEDS.some(wins)) continue;
      report.warn({
        code: "unwinnable-night",
        message: `The expert bot cannot win night ${night}: it lost all of ${TRIES} tries.`,
        hint: "Analyze the map to see why, or tune its levels.",
        path: ["nights", index],
      });
    }
  });
}
