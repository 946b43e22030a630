import { expect, test } from "vitest";
import { captionFor, captionsFor, captionsShown } from "../../src/audio/captions.ts";
import { NOTHING_HEARD, soundsFor } from "../../src/audio/night-sounds.ts";
import { DOORS, SIDES } from "../../src/core/vocabulary.ts";
import { CUE_KINDS, type Cue } from "../../src/engine/senses.ts";
import { cue, MAP, view } from "./views.ts";

test.each<[Partial<Cue>, string, string]>([
  [{}, "Bonnie steps near the left door", "left"],
  [{ door: "right", distance: "far" }, "Bonnie walks, far right", "right"],
  [{ door: "vent", distance: "far" }, "Bonnie walks, far off, toward the vent", "center"],
  [{ kind: "laugh", door: undefined, distance: "far" }, "Bonnie laughs, far off", "center"],
  [{ kind: "laugh", side: "right", distance: "far" }, "Bonnie laughs, far right", "right"],
  [{ kind: "running", who: "foxy", distance: "far" }, "Foxy runs for the left door", "left"],
  [{ kind: "bang", door: "vent" }, "Bonnie bangs on the vent", "center"],
  [{ kind: "retreat", door: "right" }, "Bonnie leaves the right door", "right"],
])("%j reads %j", (changes, text, place) => {
  expect(captionFor(cue(changes), MAP)).toEqual({ text, place });
});

test("cues that sound different read differently", () => {
  const cues = MAP.animatronics.flatMap(({ id: who }) =>
    CUE_KINDS.flatMap((kind) =>
      DOORS.flatMap((door) => [
        cue({ who, kind, door }),
        ...(kind === "bang" || kind === "retreat"
          ? []
          : [cue({ who, kind, door, distance: "far" })]),
      ]),
    ),
  );
  expect(new Set(cues.map((each) => captionFor(each, MAP).text)).size).toBe(cues.length);
});

test("a vague sound names no side, and an entrance with no door is a doorway", () => {
  const text = (changes: Partial<Cue>, map = MAP) => captionFor(cue(changes), map);
  expect(text({ door: undefined })).toEqual({
    text: "Bonnie steps near the office",
    place: "center",
  });
  expect(text({ door: undefined, distance: "far" }).text).toBe("Bonnie walks, far off");
  expect(text({}, { ...MAP, tools: {} }).text).toBe("Bonnie steps near the left doorway");
});

test("a caption tells two cues apart exactly when the ear does", () => {
  const cues = (["footsteps", "laugh"] as const).flatMap((kind) =>
    (["near", "far"] as const).flatMap((distance) =>
      DOORS.flatMap((door) =>
        [undefined, ...(kind === "laugh" ? SIDES : [])].map((side) =>
          cue({ kind, distance, door, side }),
        ),
      ),
    ),
  );
  const heard = (each: Cue) =>
    JSON.stringify(soundsFor(NOTHING_HEARD, view({ cues: [each] }), MAP, false).sounds);
  const read = (each: Cue) => captionFor(each, MAP).text;
  for (const a of cues)
    for (const b of cues) expect(read(a) === read(b)).toBe(heard(a) === heard(b));
});

test.each<[Partial<Cue>, Partial<Cue>, string, string]>([
  [{}, {}, "Bonnie leaves the left door", "left"],
  [{}, { distance: "far" }, "Bonnie leaves the left door, and walks, far left", "left"],
  [{}, { door: "right" }, "Bonnie leaves the left door, and steps near the right door", "right"],
  [{ door: undefined }, { door: undefined }, "Bonnie turns back, but is still near", "center"],
])("a retreat %j and its step %j are one caption", (retreat, step, text, place) => {
  const cues = [cue({ kind: "retreat", ...retreat }), cue(step), cue({ who: "chica" })];
  expect(captionsFor(cues, MAP)).toMatchObject([
    { text, place },
    { text: "Chica steps near the left door" },
  ]);
});

test("a caption lasts four real seconds at double speed too, or until its maker's next", () => {
  const shown = captionsFor([cue({ t: 10 }), cue({ t: 10, who: "chica" })], MAP);
  expect(captionsShown(shown, [], 13.9, 1)).toBe(shown);
  expect(captionsShown(shown, [], 14, 1)).toEqual([]);
  expect(captionsShown(shown, [], 17.9, 2)).toBe(shown);
  expect(captionsShown(shown, [], 18, 2)).toEqual([]);
  const left = captionsFor([cue({ t: 11, kind: "retreat" })], MAP);
  expect(captionsShown(shown, left, 11, 1)).toEqual([shown[1], left[0]]);
});
