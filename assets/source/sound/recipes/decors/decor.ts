import type { Decor } from "../../../../../src/core/vocabulary.ts";
import type { Bank, Recipe } from "../../bank.ts";

/** The first recipe is the office's loop, which the night starts with. The rest can come later. */
export function decorBanks(decor: Decor, source: string, [loop, ...rest]: Recipe[]): Bank[] {
  const shared = { source, opusKbps: 24, aacKbps: 22, aacSampleRate: 16_000, ceilingDb: -6 };
  return [
    { ...shared, name: `room-${decor}`, recipes: [loop] },
    { ...shared, name: `building-${decor}`, recipes: rest },
  ];
}
