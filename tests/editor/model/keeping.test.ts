import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DraftKeeper } from "../../../src/editor/model/draft-keeper.ts";
import { fileNameFor, fromBytes, toBytes } from "../../../src/json/edit/file-bytes.ts";
import { loadMap } from "../../../src/map/load.ts";
import { draftTitles, listDrafts } from "../../../src/save/drafts.ts";
import { memoryStore } from "../../../src/save/store.ts";
import { UNTIDY } from "../maps.ts";

describe("files", () => {
  const text = UNTIDY.replace("top", "café");
  test.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a mark", Buffer.from(`\uFEFF${text}`)],
    ["UTF-16LE", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
    ["UTF-16 with no mark", Buffer.from(text, "utf16le")],
    ["Windows-1252", Buffer.from(text, "latin1")],
  ])("%s is read, and saved as the same bytes", (_, bytes) => {
    const file = fromBytes(bytes);
    expect(file.text).toBe(text);
    expect(Buffer.from(toBytes(file))).toEqual(bytes);
  });

  test("any bytes at all are saved unchanged", () => {
    const mark = fc.constantFrom([], [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff]);
    fc.assert(
      fc.property(mark, fc.uint8Array(), (first, rest) => {
        const bytes = Uint8Array.from([...first, ...rest]);
        expect(toBytes(fromBytes(bytes))).toEqual(bytes);
      }),
      { numRuns: 1000 },
    );
  });

  test("a letter that Windows-1252 lacks makes the file UTF-8", () => {
    const bytes = toBytes({ text: '"é 厨房"', encoding: "windows-1252" });
    expect(Buffer.from(bytes).toString()).toBe('"é 厨房"');
  });

  test("a file is named after its map", () => {
    expect(["../My <Café>", "?"].map(fileNameFor)).toEqual(["my-café.json", "map.json"]);
  });
});

describe("drafts", () => {
  let made = 0;
  const newId = () => `id-${made++}`;
  const draft = (text: string, savedMs = 0) => ({
    name: "Attic",
    text,
    savedMs,
    encoding: "utf-8",
  });
  const refuse = () => {
    throw new Error("refused");
  };

  test("two tabs on one draft keep both texts, newest first", () => {
    const store = memoryStore();
    const first = new DraftKeeper(store, newId);
    first.save(draft("shared"));
    const second = new DraftKeeper(store, newId, listDrafts(store)[0]);
    expect(first.save(draft("first's", 1))).toBe("saved");
    expect(second.save(draft("second's", 2))).toBe("forked");
    expect(second.save(draft("second's again", 3))).toBe("saved");
    expect(listDrafts(store).map(({ text }) => text)).toEqual(["second's again", "first's"]);
  });

  test("a full store keeps the last text, and takes the next once it has space", () => {
    const store = memoryStore();
    const set = store.set.bind(store);
    const keeper = new DraftKeeper(store, newId);
    keeper.save(draft("old"));
    store.set = refuse;
    expect(keeper.save(draft("new"))).toBe("refused");
    expect(listDrafts(store)).toMatchObject([{ text: "old" }]);
    store.set = set;
    expect(keeper.save(draft("newer"))).toBe("saved");
  });

  test("drafts with one name are numbered from the first that was made", () => {
    const names = { d: "Attic", a: "Attic", b: "Attic (2)", c: "Attic", e: "Shed" };
    const titles = draftTitles(Object.entries(names).map(([id, name]) => ({ id, name })));
    expect([...titles.values()]).toEqual(["Attic", "Attic (2)", "Attic (3)", "Attic (4)", "Shed"]);
  });

  test("a refused store has none", () => {
    expect(listDrafts({ get: refuse, set: refuse, remove: refuse, keys: refuse })).toEqual([]);
  });

  test("a draft of version 1 opens, beside ones that are damaged or newer", () => {
    const store = memoryStore();
    store.set("draft/a", readFileSync("tests/fixtures/drafts/version-1.json", "utf8"));
    store.set("draft/b", "null");
    store.set("draft/c", '{"version": 2, "text": ""}');
    const drafts = listDrafts(store);
    expect(drafts).toMatchObject([{ id: "a", name: "Attic", encoding: "utf-16le 255 254" }]);
    expect(loadMap(drafts[0].text).map?.name).toBe("Attic");
  });
});
