import fc from "fast-check";
import { expect, test } from "vitest";
import { LONGEST_LINE, splitIntoLines } from "../../src/audio/call-script.ts";
import { callLines, RING_SECONDS, voiceOf } from "../../src/audio/calls.ts";

test("a call without a voice is timed for reading, after the ring", () => {
  const text = "Hello? The boiler is awake, and it knows your name.\r\nRun";
  const lines = callLines(text);
  expect(voiceOf(text)).toBeNull();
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
  expect(callLines(" \n ")).toEqual([]);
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
