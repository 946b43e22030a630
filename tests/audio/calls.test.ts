import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BUILT_IN } from "../../src/art/built-in.ts";
import { LONGEST_LINE, splitIntoLines } from "../../src/audio/call-script.ts";
import { callOf, RING_SECONDS } from "../../src/audio/calls.ts";

const RELEASED: string[] = JSON.parse(
  readFileSync("tests/fixtures/243f2f8/rooms/pizzeria.json", "utf8"),
).nights.map(({ call }: any) => call);
const soundOf = (night: number, words: string | null) =>
  callOf(BUILT_IN, night, words)?.voice?.sound;

test("a copy of the released pizzeria keeps its voices, also on nights that have moved", () => {
  const voices = [1, 2, 3, 4, 5, 6].map((night) => `call-${night}`);
  expect(RELEASED.map((words, index) => soundOf(index + 1, words))).toEqual(voices);
  expect(RELEASED.slice(1).map((words, index) => soundOf(index + 1, words))).toEqual(
    voices.slice(1),
  );
  expect(soundOf(9, RELEASED[0].replaceAll(". ", ".\r\n"))).toBe("call-1");
});

test("a night whose words were edited or removed does not speak the old ones", () => {
  expect(soundOf(1, RELEASED[0].replace("Hello", "Goodbye"))).toBeUndefined();
  expect(soundOf(1, `${RELEASED[0]} Bye.`)).toBeUndefined();
  expect(callOf(BUILT_IN, 1, null)).toBeNull();
});

test("a call without a voice is timed for reading, after the ring", () => {
  const text = "Hello? The boiler is awake, and it knows your name.\r\nRun";
  const { voice, lines } = callOf(BUILT_IN, 1, text)!;
  expect(voice).toBeNull();
  expect(lines.map((line) => line.text)).toEqual([
    "Hello?",
    "The boiler is awake, and it knows your name.",
    "Run",
  ]);
  expect(lines.map((line) => line.startSeconds)).toEqual([
    RING_SECONDS,
    lines[0].endSeconds,
    lines[1].endSeconds,
  ]);
  expect(lines[1].endSeconds - lines[1].startSeconds).toBeCloseTo(1 + 44 / 15);
});

test("a blank call has no lines", () => {
  expect(callOf(BUILT_IN, 1, " \n ")!.lines).toEqual([]);
});

test("any text is split into short lines with nothing lost", () => {
  const piece = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom(" ", ". ", "\n", "。", "\u2028", "x".repeat(100), "🎂".repeat(90)),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const lines = splitIntoLines(pieces.join(""));
      expect(lines.join("").replaceAll(/\s/g, "")).toBe(pieces.join("").replaceAll(/\s/g, ""));
      expect(lines.filter((line) => Array.from(line).length > LONGEST_LINE)).toEqual([]);
    }),
  );
});
