import fc from "fast-check";
import { expect, test } from "vitest";
import { plainValue } from "../../src/json/json-node.ts";
import { readJson } from "../../src/json/json.ts";
import { readLargeJson } from "../../src/json/large-json.ts";

const AMPLE = { containers: 1000, members: 1000 };

test("it accepts whatever the reader of maps accepts, with the same value", () => {
  const sound = '{"a": [1, -2.5e3, true, null, [], {}], "b\\"//": {"__proto__": "/* \\\\"}}';
  const pieces = [
    ...'{}[]",:/*\\ \n\r\t\u00a0\u2028\ufeff0'.split(""),
    "/**/",
    "// x\n",
    ",]",
    ",}",
  ];
  const edits = fc.array(fc.tuple(fc.nat(90), fc.nat(1), fc.constantFrom(...pieces)), {
    maxLength: 3,
  });
  let accepted = 0;
  fc.assert(
    fc.property(edits, (edits) => {
      const text = edits.reduce(
        (text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut),
        sound,
      );
      const { root } = readJson(text);
      const read = readLargeJson(text, AMPLE);
      if (root && ++accepted) expect(read).toEqual({ value: plainValue(root) });
    }),
    { numRuns: 10_000 },
  );
  expect(accepted).toBeGreaterThan(2000);
});

test.each(["[,]", "[1,,]", "{,}", "[1] /*", "[1] /", '["a]', "1/**/2", ""])(
  "%j is not JSON",
  (text) => expect(readLargeJson(text, AMPLE)).toEqual({ fault: "syntax" }),
);

test("it stops at more containers, members or depth than it has room for", () => {
  for (const text of ["[{}{}{}", "[0,0,0,0,0"]) {
    expect(readLargeJson(text, { containers: 3, members: 3 })).toEqual({ fault: "crowded" });
  }
  expect(readLargeJson("[".repeat(33), AMPLE)).toEqual({ fault: "crowded" });
});
