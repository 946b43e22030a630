import { expect, test } from "vitest";
import { withoutPiles } from "../../src/ui/kit/piled-accents.ts";

test("a pile keeps its first hundred accents, and any usual text is left alone", () => {
  const pile = (count: number) => `e${"\u0301".repeat(count)}`;
  expect(withoutPiles(`${pile(5000)} and ${pile(101)}!`)).toBe(`${pile(100)} and ${pile(100)}!`);
  const usual = `${pile(100)} Tiếng Việt, हिन्दी, 👩‍👩‍👧. `.repeat(50);
  expect(withoutPiles(usual)).toBe(usual);
});
