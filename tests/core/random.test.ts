import { expect, test } from "vitest";
import { Random } from "../../src/core/random.ts";

const rolls = (random: Random, count: number) =>
  Array.from({ length: count }, () => random.between(1, 20));

/** Pearson's statistic. With 19 degrees of freedom, a fair die passes 43.8 once in a thousand. */
function unfairness(faces: number[]) {
  const expected = faces.length / 20;
  const counts = Array.from({ length: 20 }, (_, i) => faces.filter((f) => f === i + 1).length);
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

test("a stream depends on its seed and its name, and on nothing else", () => {
  const first = rolls(new Random(7, "freddy"), 20);
  expect(rolls(new Random(7, "freddy"), 20)).toEqual(first);
  expect(rolls(new Random(8, "freddy"), 20)).not.toEqual(first);
  expect(rolls(new Random(7, "bonnie"), 20)).not.toEqual(first);
});

test("the twenty-sided die is fair along a stream", () => {
  expect(unfairness(rolls(new Random(1, "freddy"), 20_000))).toBeLessThan(43.8);
});

test("the first roll is fair across neighboring seeds", () => {
  const firsts = Array.from({ length: 20_000 }, (_, seed) => rolls(new Random(seed, "freddy"), 1));
  expect(unfairness(firsts.flat())).toBeLessThan(43.8);
});

test("shuffling gives every order, and leaves its input alone", () => {
  const random = new Random(1, "cards");
  const cards = ["a", "b", "c"];
  const orders = Array.from({ length: 100 }, () => random.shuffled(cards).join(""));
  expect(new Set(orders).size).toBe(6);
  expect(cards).toEqual(["a", "b", "c"]);
});
