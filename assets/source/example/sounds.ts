/** The example's recordings. The game levels them, so none is mastered. */
import { run, toSignal } from "../sound/programs.ts";
import { drive, FAR_AWAY, HALL, inRoom, lowpass, roughen } from "../sound/synth/effects.ts";
import { rattle, scrape, struck, thud } from "../sound/synth/materials.ts";
import { cut, type Layer, mix, path, type Signal, wrapped } from "../sound/synth/signal.ts";
import { hum, noise, seededBy } from "../sound/synth/sources.ts";
import { utter } from "../sound/synth/throat.ts";

const random = seededBy("night school");

export function scream(): Signal {
  const pitch = path([0, 300], [0.1, 680], [1, 760], [1.6, 420]);
  const throats = [1, 1.07, 0.49].map((multiple): Layer => {
    const throat = { vowel: "ah", brightness: 1.1, breath: 0.25, rasp: 0.6 } as const;
    return [utter(random, 1.6, (t) => multiple * pitch(t), throat), 1];
  });
  return cut(drive(roughen(mix(...throats), 70, 0.4), 4), 1.6);
}

/** Boots, a ring of keys and a dragged mop. */
export function footsteps(): Signal {
  const steps = [0, 0.5].flatMap((at): Layer[] => [
    [thud(random, 75, 0.25), 1, at],
    [rattle(random, 3600, 0.25, 9), 0.4, at + 0.04],
  ]);
  return cut(inRoom(mix(...steps, [scrape(random, 0.5, 900), 0.25, 0.6]), HALL), 1.4);
}

export function call(words: string): Signal {
  return toSignal(
    run("espeak-ng", ["-v", "en+f3", "-s", "160", "--stdout", "--stdin"], Buffer.from(words)),
  );
}

/** A glockenspiel in an empty hall, in semitones above A. */
export function music(): Signal {
  const notes = [7, 3, 7, 3, 8, 7, 3, null, 5, 2, 5, 2, 3, 1, 0, null].flatMap(
    (note, beat): Layer[] => {
      const hz = 440 * 2 ** ((note ?? 0) / 12);
      return note === null
        ? []
        : [
            [
              struck([
                [hz, 1, 1.6],
                [2.76 * hz, 0.2, 0.5],
              ]),
              1,
              0.7 * beat,
            ],
          ];
    },
  );
  return wrapped(inRoom(mix(...notes), FAR_AWAY), 11.2);
}

/** The corridor's tubes, and a clock. */
export function ambience(): Signal {
  const ticks = Array.from({ length: 6 }, (_, at): Layer => [
    struck([[at % 2 ? 1500 : 1800, 1, 0.03]]),
    0.5,
    at + 0.5,
  ]);
  return mix([hum(6, [0.3, 1, 0.2, 0.3]), 0.4], [lowpass(noise(random, 6), 300), 0.5], ...ticks);
}
