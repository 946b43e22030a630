import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { makeTape, playTape, readTape, TapeError, writeTape } from "../../src/replay/tape.ts";
import { checkReleasedTape, endingOf } from "./check-tapes.ts";
import { ENDINGS, pathOf, textOf } from "./recorded.ts";

const NAMES = Object.keys(ENDINGS);

test("every recorded tape has its ending in the index", () => {
  expect(readdirSync(pathOf("tapes")).sort()).toEqual(NAMES);
});

test.each(NAMES)("%s plays as recorded", (name) => checkReleasedTape(name));

test.each(NAMES.filter((name) => ENDINGS[name].outcome === null))(
  "%s can be played on, and the longer tape plays too",
  (name) => {
    const tape = readTape(textOf(`tapes/${name}`));
    const night = playTape(tape, { live: true });
    const command = { type: "door", door: "right", shut: true } as const;
    night.send(command);
    night.runUntil();
    const longer = makeTape(night, {
      mapId: tape.map.id,
      mapText: tape.map.text,
      mode: tape.mode,
      options: tape.options,
      commands: [...tape.commands, { t: tape.endSeconds, ...command }],
    });
    expect(night.outcome).not.toBeNull();
    expect(endingOf(playTape(readTape(writeTape(longer))))).toEqual(endingOf(night));
  },
);

test("a released tape that was changed is still refused", () => {
  const changed = textOf("tapes/behavior-hunter.json").replace('"shut":true', '"shut":false');
  expect(() => readTape(changed)).toThrow(TapeError);
});
