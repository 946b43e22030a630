import { expect, test } from "vitest";
import { captionFor } from "../../src/audio/captions.ts";
import { DOORS } from "../../src/core/vocabulary.ts";
import { CUE_KINDS, type Cue } from "../../src/engine/senses.ts";
import { cue, MAP } from "./views.ts";

test.each<[Partial<Cue>, string, string]>([
  [{}, "Bonnie steps near the left door", "left"],
  [{ door: "right", distance: "far" }, "Bonnie walks, far right", "right"],
  [{ door: "vent", distance: "far" }, "Bonnie walks, far off, toward the vent", "center"],
  [{ kind: "laugh", door: undefined, distance: "far" }, "Bonnie laughs, far off", "center"],
  [
    { kind: "laugh", side: "right", distance: "far" },
    "Bonnie laughs, far right, toward the left door",
    "right",
  ],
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
