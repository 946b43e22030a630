/** What a trigger can play. Nothing here has a gait, a voice, a tune or a blow on steel: those are tells. */
import type { Bank, Recipe } from "../bank.ts";
import { FAR_AWAY, HALL, inRoom, lowpass } from "../synth/effects.ts";
import { burst, struck } from "../synth/materials.ts";
import { cut, fall, mix, path, shape, type Layer, type Signal } from "../synth/signal.ts";
import { crackle, noise, saw, type Random } from "../synth/sources.ts";
import { drip, ductGroan, wind } from "./building.ts";

const RECIPES: Recipe[] = [
  { name: "story-crash", lufs: -22, make: crash },
  { name: "story-knock", lufs: -27, make: knock },
  { name: "story-groan", lufs: -27, make: ductGroan },
  { name: "story-drip", lufs: -31, make: drip },
  { name: "story-wind", lufs: -28, make: wind },
  { name: "story-bell", lufs: -24, make: bell },
  { name: "story-sting", lufs: -23, make: sting },
];

/** A bank for each, since a map seldom plays more than two. */
export const STORY_BANKS = RECIPES.map((recipe): Bank => ({
  name: recipe.name,
  source: import.meta.url,
  opusKbps: 24,
  aacKbps: 22,
  aacSampleRate: 22_050,
  ceilingDb: -6,
  recipes: [recipe],
}));

/** Plaster and glass come down, and go on trickling. */
function crash(random: Random): Signal {
  const rubble = shape(lowpass(noise(random, 1.6), path([0, 2500], [1.6, 150])), fall(2.2, 0.03));
  const shards = Array.from({ length: 40 }, (): Layer => {
    const late = random() ** 2;
    return [struck([[random(2200, 6500), 1, random(0.05, 0.25)]]), 1 - 0.8 * late, 1.2 * late];
  });
  const grit = shape(lowpass(crackle(random, 2, 400), 3000), fall(4));
  const collapse = mix([rubble, 1], [mix(...shards), 0.4, 0.05], [grit, 0.35]);
  return cut(inRoom(collapse, HALL), 2.3, 0.8);
}

/** Small knuckles on wood, too quick and light for steps or fists. */
function knock(random: Random): Signal {
  const raps = [0, 0.16, 0.32].map((at): Layer => {
    const panel = struck([
      [random(400, 420), 1, 0.09],
      [930, 0.6, 0.05],
      [1720, 0.3, 0.03],
    ]);
    return [mix([panel, 1], [burst(random, 1500, 0.015), 0.4]), random(0.8, 1), at];
  });
  return cut(inRoom(mix(...raps), HALL), 1.1, 0.5);
}

/** One low toll, where 6 AM has a whole peal. */
function bell(random: Random): Signal {
  const toll = struck([
    [73, 0.5, 5],
    [147, 0.8, 4],
    [174, 0.6, 3.5],
    [294, 1, 3.5],
    [295.3, 0.5, 3.5],
    [441, 0.5, 2],
    [598, 0.4, 1.4],
    [794, 0.25, 0.8],
  ]);
  return cut(inRoom(mix([toll, 1], [burst(random, 1200, 0.04), 0.25]), FAR_AWAY), 3, 1.4);
}

/** A forearm on a piano's lowest keys. The sting for someone in the light is high and bowed. */
function sting(random: Random): Signal {
  const strings = [55, 58.3, 77.8, 82.4, 116.5, 164.8].map((hz): Layer => [saw(2, hz), 1]);
  const chord = shape(lowpass(mix(...strings), path([0, 3000], [1.5, 300])), fall(3, 0.005));
  return cut(inRoom(mix([chord, 1], [burst(random, 500, 0.06), 0.4]), HALL), 1.9, 0.8);
}
