import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { importSave } from "../../src/save/import-save.ts";
import { progressOn, withAchievements } from "../../src/save/progress.ts";
import { mergeSaves, newSave, readSave, writeSave } from "../../src/save/save.ts";
import { topTen, withScore } from "../../src/save/scores.ts";

const v1 = readFileSync("tests/fixtures/saves/v1.json", "utf8");
const score = (points, more = {}) => ({
  table: "a",
  name: "G",
  points,
  seconds: 9,
  atMs: points,
  marks: [],
  ...more,
});

test("a version 1 save opens whole", () => {
  expect(readSave(v1)).toMatchObject(JSON.parse(v1));
  expect(readSave(writeSave(readSave(v1)))).toEqual(readSave(v1));
});

test.each([
  ["a byte-order mark and CRLF", Buffer.from(`\uFEFF${v1.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", Buffer.from(`\uFEFF${v1}`, "utf16le")],
  ["Windows-1252", Buffer.from(v1, "latin1")],
  ["a comment and a trailing comma", Buffer.from(`// mine\n${v1.replace(/\]\s*\}\s*$/, "],}")}`)],
])("an exported save imports with %s", (_, bytes) => {
  expect(importSave(bytes)).toEqual(readSave(v1));
});

test.each([
  [v1.slice(0, 200), /cannot be read \(line \d+/],
  [v1.replace('"version": 1', '"version": 2'), /newer version/],
  [v1.replace('"next": 3', '"next": -3'), /damaged at "progress.0.next"/],
  ['{"rooms": []}', /not an Until Six save/],
  ["null", /not an Until Six save/],
])("a bad save is refused with its cause", (text, cause) => {
  expect(() => importSave(Buffer.from(text))).toThrow(cause);
});

test("importing keeps the nights and scores of both saves", () => {
  const progress = withAchievements([], { map: "pizzeria", won: [1, 2, 3, 4], next: 5 });
  const merged = mergeSaves({ ...newSave(), progress, scores: [score(1)] }, readSave(v1));
  expect(progressOn(merged.progress, "pizzeria")).toEqual({
    map: "pizzeria",
    next: 5,
    won: [1, 2, 3, 4],
    challenges: ["full-house"],
    endlessHours: 7,
  });
  expect(merged.scores).toHaveLength(2);
  expect(merged.options.difficulty).toBe("easy");
});

test("each table keeps its own ten best", () => {
  const scores = Array.from({ length: 12 }, (_, i) => score(i + 1)).reduce(withScore, [
    score(0, { table: "b" }),
  ]);
  expect(topTen(scores, "a").map(({ points }) => points)).toEqual([
    12, 11, 10, 9, 8, 7, 6, 5, 4, 3,
  ]);
  expect(scores).toHaveLength(11);
});

test("signing a score renames it, and equal points rank by time", () => {
  const scores = [score(5), score(5, { atMs: 6, seconds: 2 }), score(5, { name: "Me" })].reduce(
    withScore,
    [],
  );
  expect(topTen(scores, "a").map(({ name, seconds }) => [name, seconds])).toEqual([
    ["G", 2],
    ["Me", 9],
  ]);
});
