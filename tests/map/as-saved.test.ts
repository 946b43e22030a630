import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod/mini";
import { conform } from "../../src/json/conform.ts";
import { byteLength, decodeText } from "../../src/json/decode.ts";
import { readJson } from "../../src/json/json.ts";
import { plainValue } from "../../src/json/json-node.ts";
import { loadMap } from "../../src/map/load.ts";
import { EVERY_FIELD as clean, loadCleanly, shortMap } from "./samples.ts";

const utf16 = (text: string) => Buffer.from(text, "utf16le");

test.each<[string, string | Uint8Array]>([
  ["a byte-order mark", Buffer.from(`\uFEFF${clean}`)],
  ["a byte-order mark in text", `\uFEFF${clean}`],
  ["UTF-16", utf16(`\uFEFF${clean}`)],
  ["UTF-16, big-endian", utf16(`\uFEFF${clean}`).swap16()],
  ["UTF-16 with no mark", utf16(clean)],
  ["UTF-16, big-endian, with no mark", utf16(clean).swap16()],
  ["CRLF", clean.replaceAll("\n", "\r\n")],
  ["CR", clean.replaceAll("\n", "\r")],
  ["comments", clean.replaceAll("{ ", "{ /* a note */ ")],
  ["trailing commas", clean.replaceAll(" }", ", }").replace(/(\d)\]/g, "$1,]")],
  ["no-break spaces", clean.replaceAll("  ", "\u00a0\u00a0")],
  ["fields in capitals", clean.replace(/"\w+":/g, (key) => key.toUpperCase())],
  ["spaces around fields", clean.replace(/"(\w+)":/g, '" $1 ":')],
  [
    "fixed words in capitals",
    clean.replace(/"(left|vent|fox|hunter|route|grace)"/g, (word) => word.toUpperCase()),
  ],
  [
    "references in capitals",
    clean.replace(
      /("(?:from|to|start|office|blockedTo)": )"(.+?)"/g,
      (_, key, id) => `${key}" ${id.toUpperCase()} "`,
    ),
  ],
  ["numbers as text", clean.replace(/(?<=[ [])(-?\d+(\.\d+)?)(?=,|\]| \})/g, '"$1"')],
  ["true and false as text", clean.replace(/true|false/g, '"$&"')],
  [
    "null for optional fields",
    clean.replace('"id": "duct",', '$& "name": null, "side": null, "camera": null,'),
  ],
  ["a reference in full-width letters", clean.replace('"to": "hall"', '"to": "ｈａｌｌ"')],
  ["decomposed accents", clean.normalize("NFD")],
  ["accents stored both ways", clean.replace("scène", "scène".normalize("NFD"))],
])("a file with %s gives the same map", (_, saved) => {
  expect(saved).not.toBe(clean);
  expect(loadCleanly(saved)).toEqual(loadCleanly(clean));
});

test("bytes that are not UTF-8 are read as Windows-1252, with a warning", () => {
  const { map, diagnostics } = loadMap(
    Buffer.from(clean.replace("L'Ours", "L\x92Ours \x80"), "latin1"),
  );
  expect(map?.name).toBe("Café Ñandú");
  expect(map?.animatronics[0].name).toBe("L’Ours €");
  expect(diagnostics).toMatchObject([{ severity: "warning", code: "encoding", line: 5 }]);
});

test.each(["夜の店", "مطعم", "Пиццерия", "🐻‍❄️", "<img src=x onerror=alert(1)>"])(
  "the name %s survives",
  (name) => {
    expect(loadCleanly(Buffer.from(shortMap({ name }))).name).toBe(name);
  },
);

test("decoding says how a file was saved", () => {
  expect(decodeText(utf16("\uFEFF{}\r\n"))).toEqual({
    text: "{}\r\n",
    encoding: "utf-16le",
    byteOrderMark: true,
  });
});

test("a text's size is that of its UTF-8", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: "binary" }),
      (text) => byteLength(text) === Buffer.byteLength(text),
    ),
  );
});

test("any JSON reads as JSON.parse reads it", () => {
  fc.assert(
    fc.property(fc.json({ maxDepth: 5 }), (text) => {
      expect(plainValue(readJson(text).root!)).toEqual(JSON.parse(text));
    }),
  );
});

test("other kinds of file are read as leniently, by their own schema", () => {
  const script = z.array(z.object({ t: z.number(), door: z.nullable(z.enum(["left", "right"])) }));
  const typed = readJson('[{"T": "1.5", "door": "Left"}, {"t": 2, "door": null},]');
  expect(conform(typed, script)).toEqual([
    { t: 1.5, door: "left" },
    { t: 2, door: null },
  ]);
  const lacking = readJson('[\n{"door": "left"}]');
  conform(lacking, script);
  expect(lacking.diagnostics()).toMatchObject([{ code: "missing-field", line: 2 }]);
});
