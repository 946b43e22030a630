import { expect, test } from "vitest";
import { HEADINGS } from "../../src/arcade/rules/grid.ts";
import { pose } from "../../src/arcade/view/art/figures.ts";
import * as props from "../../src/arcade/view/art/props.ts";
import { mirrored, turned } from "../../src/arcade/view/art/sprite.ts";
import { JINGLES, tune, TUNES } from "../../src/arcade/view/sound/tunes.ts";

const FIGURES = ["guard", "bear", "rabbit", "chicken", "fox", "spare", "child", "mother"] as const;

test("every sprite is 13 × 13, and every walk has three frames", () => {
  const walks = FIGURES.flatMap((figure) =>
    HEADINGS.map((heading) => [0, 1, 2].map((frame) => pose(figure, heading, frame))),
  );
  for (const { rows } of [
    ...walks.flat(),
    ...Object.values(props),
    pose("fox", "up", 0, "asleep"),
  ]) {
    expect(rows.map((row) => row.length)).toEqual(Array(13).fill(13));
  }
  for (const walk of walks) expect(new Set(walk.map(({ rows }) => rows.join())).size).toBe(3);
});

test("a sprite is turned and mirrored as text", () => {
  expect(turned({ rows: ["ab", "cd"] }).rows).toEqual(["ca", "db"]);
  expect(mirrored({ rows: ["ab", "cd"] }).rows).toEqual(["ba", "dc"]);
});

test("a tune is read as pitches and lengths", () => {
  expect(tune(100, 1, "A4 - | . A3").voices).toEqual([
    [{ hertz: 440, steps: 2 }, null, null, { hertz: 220, steps: 1 }],
  ]);
});

test("every note can be heard, and the voices of a tune stay in step", () => {
  for (const { voices } of [...Object.values(TUNES), ...Object.values(JINGLES).flat()]) {
    for (const voice of voices) expect(voices[0].length % voice.length).toBe(0);
    for (const note of voices.flat()) expect(note?.hertz ?? 440).toBeGreaterThan(50);
  }
});
