import fc from "fast-check";
import { expect, test } from "vitest";
import { normalize } from "../../src/json/normalize.ts";

const LETTERS = Array.from({ length: 0x20000 }, (_, point) => String.fromCodePoint(point));
const MARKS = LETTERS.filter((letter) => /[\p{M}\uff9e\uff9f]/u.test(letter));

test("it gives what the engine gives, on long runs of any marks", () => {
  const common = fc.constantFrom(
    ..."\u0301 \u0323 \u0334 \u0345 \u0344 \u0f73 \uff9e \u034f".split(" "),
  );
  const unit = fc.oneof(common, fc.constantFrom(...MARKS));
  const run = fc.string({ unit, minLength: 20, maxLength: 90, size: "max" });
  const base = fc.constantFrom("", "e", "ệ", "ｶ", "가", " ", "😀", "\ud800");
  fc.assert(
    fc.property(fc.array(fc.tuple(base, run), { maxLength: 3 }), (parts) => {
      const text = parts.flat().join("");
      for (const form of ["NFC", "NFKD"] as const) {
        expect(normalize(text, form)).toBe(text.normalize(form));
      }
    }),
    { numRuns: 400 },
  );
});

test("no other letter decomposes into accents alone, so no other run can be slow", () => {
  const isAccent = (letter: string) =>
    [`${letter}\u0334`, `\u0345${letter}`].some((pair) => pair.normalize("NFD") !== pair);
  const marks = new Set(MARKS);
  const others = LETTERS.filter((letter) => !marks.has(letter));
  expect(others.filter((letter) => isAccent(Array.from(letter.normalize("NFKD"))[0]))).toEqual([]);
});
