import { expect, test } from "vitest";
import { RareSounds } from "../../src/app/night/rare-sounds.ts";
import { RARE_SOUNDS } from "../../src/audio/sound-names.ts";
import { raritiesOf } from "../../src/view/rare/schedule.ts";
import { view } from "../view/fake-art.ts";

const NIGHTS = Array.from({ length: 40 }, (_, seed) => ({
  seed,
  night: 6,
  lengthSeconds: 360,
  chance: 0.25,
}));
const STEPS = [{ t: 0, kind: "footsteps", who: "bonnie", distance: "near" }];

function heard(occasion, { from = 0, fieldsAt = (_seconds: number) => ({}), ...listening } = {}) {
  const sounds = new RareSounds(occasion, from);
  return Array.from({ length: 360 - from }, (_, step) => from + step).flatMap((seconds) => {
    const how = { onThePhone: false, gentleScares: false, ...listening };
    const name = sounds.next(view({ seconds, ...fieldsAt(seconds) }), how);
    return name ? [{ name, seconds }] : [];
  });
}

test("a silent night plays what its seed drew, and a resumed one only the rest", () => {
  for (const night of NIGHTS) {
    const drawn = raritiesOf(RARE_SOUNDS, night);
    expect(heard(night).map(({ name }) => name)).toEqual(drawn.map(({ name }) => name));
    expect(heard(night, { from: 200 })).toHaveLength(
      drawn.filter(({ atSeconds }) => atSeconds > 200).length,
    );
  }
});

test("none comes on the heels of a tell, in a call or in a blackout", () => {
  const fieldsAt = (seconds) => ({ cues: seconds % 10 === 0 ? STEPS : [] });
  const all = NIGHTS.flatMap((night) => heard(night, { fieldsAt }));
  expect(all.length).toBeGreaterThan(20);
  expect(all.filter(({ seconds }) => seconds % 10 < 4)).toEqual([]);
  for (const how of [{ onThePhone: true }, { fieldsAt: () => ({ blackout: "dark" }) }]) {
    expect(NIGHTS.flatMap((night) => heard(night, how as never))).toEqual([]);
  }
});

test("gentle jumpscares leave only the far ones", () => {
  const all = NIGHTS.flatMap((night) => heard(night, { gentleScares: true } as never));
  expect(new Set(all.map(({ name }) => name))).toEqual(new Set(["rare-lullaby", "rare-phone"]));
});
