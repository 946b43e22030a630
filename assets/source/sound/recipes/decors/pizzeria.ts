import { lowpass, resonate, roughen } from "../../synth/effects.ts";
import { burst } from "../../synth/materials.ts";
import { crossfaded, mix, wrapped, type Layer, type Signal } from "../../synth/signal.ts";
import { hum, noise, type Random } from "../../synth/sources.ts";
import { drip, drone, ductGroan, pipeKnock, wind } from "../building.ts";
import { chime } from "../tunes.ts";
import { decorBanks } from "./decor.ts";

export const PIZZERIA_BANKS = decorBanks("pizzeria", import.meta.url, [
  { name: "fan", lufs: -38, loop: true, make: fan },
  { name: "drone", lufs: -37, loop: true, make: (random) => drone(random, 9) },
  { name: "pipe-knock", lufs: -36, make: pipeKnock },
  { name: "duct-groan", lufs: -35, make: ductGroan },
  { name: "drip", lufs: -39, make: drip },
  { name: "wind", lufs: -36, make: wind },
  { name: "chime", lufs: -20, make: chime },
]);

/** Air chopped by the blades, a tired motor, and a bearing that ticks. */
function fan(random: Random): Signal {
  const seconds = 3;
  const air = resonate(lowpass(noise(random, seconds + 0.5), 1500), [190, 420, 880], 1.3);
  const ticks = Array.from({ length: 21 }, (_, turn): Layer => [
    burst(random, 1900, 0.03, 5),
    random(0.4, 1),
    turn / 7,
  ]);
  return mix(
    [roughen(crossfaded(air, seconds), 21, 0.25), 1],
    [hum(seconds, [0.7, 1, 0.35, 0.3, 0.08, 0.12]), 0.4],
    [wrapped(mix(...ticks), seconds), 0.1],
  );
}
