import fc from "fast-check";
import { expect, test } from "vitest";
import { JsonEdit, setField } from "../../../src/json/edit/json-edit.ts";
import { readJson } from "../../../src/json/json.ts";
import { itemsOf, plainValue } from "../../../src/json/json-node.ts";

const parsed = (text: string) => ({ text, root: readJson(text).root! });

test.each([
  ['{ "a": 1 }', ["a"], 2, '{ "a": 2 }'],
  ['{ " A": 1 }', ["a"], 2, '{ " A": 2 }'],
  ['{ "a": 1.0 }', ["a"], 1, '{ "a": 1.0 }'],
  ['{ "a": 1 }', ["b"], [1, 2], '{ "a": 1, "b": [1, 2] }'],
  ["{}", ["a", "b"], 1, '{ "a": { "b": 1 } }'],
  ['{ "a": null }', ["a", "b"], 1, '{ "a": { "b": 1 } }'],
  ['{\r\n\t"a": 1 // one\r\n}', ["b"], 2, '{\r\n\t"a": 1, // one\r\n\t"b": 2\r\n}'],
  ['{\n  "a": 1,\n}', ["b"], 2, '{\n  "a": 1,\n  "b": 2,\n}'],
  ['{ "a": [\n1, // x\n2\n] }', ["a"], [1, 3], '{ "a": [\n1, // x\n3\n] }'],
  ['{ "a": 1, "b": 2 }', ["a"], undefined, '{ "b": 2 }'],
  ['{ "a": 1, "b": 2 }', ["b"], undefined, '{ "a": 1 }'],
  ['{ "a": 1 }', ["a"], undefined, "{}"],
  ['{ "a": 1 }', ["b", "c"], undefined, '{ "a": 1 }'],
  ["[\n  1, // one\n  2\n]", [1], undefined, "[\n  1 // one\n]"],
  ["[ // all\n  1, 2]", [0], undefined, "[ // all\n  2]"],
  ['{\n  "a": []\n}', ["a", 0], { b: 1 }, '{\n  "a": [\n    { "b": 1 }\n  ]\n}'],
])("in %j, setting %j to %j gives %j", (text, path, value, result) => {
  expect(setField(parsed(text), path, value)).toBe(result);
});

test("any removals and additions in any layout keep the other items and every comment", () => {
  const gap = fc
    .array(fc.constantFrom(" ", "\n", "\r\n", "\t", "/* c, ] */", "// c,\n"), { maxLength: 3 })
    .map((parts) => parts.join(""));
  const item = fc.record({ before: gap, after: gap, goes: fc.boolean() });
  const comments = (text: string) => text.match(/ c,/g)?.length;
  fc.assert(
    fc.property(
      fc.array(item, { maxLength: 5 }),
      gap,
      fc.boolean(),
      fc.nat(2),
      (items, end, trails, added) => {
        const inside = items.map(({ before, after }, number) => before + number + after).join(",");
        const source = parsed(`[${inside}${trails && items.length > 0 ? "," : ""}${end}]`);
        const edit = new JsonEdit(source);
        const news = Array.from({ length: added }, (_, number) => ({ number }));
        itemsOf(source.root).forEach(
          (node, number) => items[number].goes && edit.remove(source.root, node),
        );
        for (const value of news) edit.append([], value);
        const text = edit.apply();
        const kept = items.flatMap(({ goes }, number) => (goes ? [] : [number]));
        expect(plainValue(parsed(text).root)).toEqual([...kept, ...news]);
        expect(comments(text)).toBe(comments(source.text));
      },
    ),
    { numRuns: 3000 },
  );
});
