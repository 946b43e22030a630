import { expect, test } from "vitest";
import { unpackLink } from "../../src/core/link.ts";
import { toBytes } from "../../src/json/edit/file-bytes.ts";
import { loadMap } from "../../src/map/load.ts";
import { MAX_TAPE_BYTES, playTape, readTape } from "../../src/replay/tape.ts";
import { listDrafts } from "../../src/save/drafts.ts";
import { importSave } from "../../src/save/import-save.ts";
import { SaveSlot } from "../../src/save/save-slot.ts";
import { memoryStore } from "../../src/save/store.ts";
import { findUnfinished } from "../../src/save/unfinished.ts";
import { endingOf } from "./check-tapes.ts";
import { bytesOf, ENDINGS, jsonOf, linkOf, STORAGE, textOf } from "./recorded.ts";

const ENTRIES = Object.entries(STORAGE).map(([key, text]) => [key.replace("until-six/", ""), text]);

/** The keys that start so, without that start, and their texts. */
const under = (prefix: string) =>
  ENTRIES.filter(([key]) => key.startsWith(prefix)).map(([key, text]) => ({
    id: key.slice(prefix.length),
    text,
  }));

function releasedStore() {
  const store = memoryStore();
  for (const [key, text] of ENTRIES) store.set(key, text);
  return store;
}

/** A later release may raise the version as it reads. */
function contentOf(stored: Record<string, unknown>) {
  const { version: _, ...content } = stored;
  return content;
}

const noTrouble = (trouble: string) => expect.fail(trouble);

const SAVE = contentOf(JSON.parse(STORAGE["until-six/save"]));

test("the save opens whole, and is still whole after the game has written to it", () => {
  const store = releasedStore();
  const slot = new SaveSlot(store, noTrouble);
  expect(slot.current).toMatchObject(SAVE);
  slot.update((save) => ({ ...save, name: "Next" }));
  expect(new SaveSlot(store, noTrouble).current).toMatchObject({ ...SAVE, name: "Next" });
});

test("the exported save is imported whole", () => {
  const exported = contentOf(jsonOf("exported-save.json"));
  expect(importSave(bytesOf("exported-save.json"))).toMatchObject(exported);
});

test("the save that was kept aside is still on offer", () => {
  const [{ text }] = under("save-aside/");
  expect(new SaveSlot(releasedStore(), noTrouble).keptAside()).toEqual([text]);
});

test("every draft opens whole, newest first, even the one with broken text", () => {
  const stored = under("draft/").map(({ id, text }) => ({ id, ...contentOf(JSON.parse(text)) }));
  const drafts = listDrafts(releasedStore());
  expect(drafts.map(({ name, text }) => [name, loadMap(text).map !== null])).toEqual([
    ["Nine at the Door", true],
    ["Café Étoile", true],
    ["My first building", false],
  ]);
  for (const draft of stored) expect(drafts).toContainEqual(expect.objectContaining(draft));
});

test("a draft downloads in the encoding that it came in", () => {
  const draft = listDrafts(releasedStore()).find(({ name }) => name === "Café Étoile")!;
  expect(Buffer.from(toBytes(draft))).toEqual(bytesOf("maps/utf-16.json"));
});

test("the unfinished night is found, and resumes where it stopped", () => {
  const { id, tape } = findUnfinished(releasedStore(), noTrouble)!;
  expect(String(id)).toBe(under("unfinished/")[0].id);
  expect(endingOf(playTape(tape, { live: true }))).toEqual(ENDINGS["left-in-the-site.json"]);
});

const unpack = (kind: "map" | "tape") => unpackLink(linkOf(kind).split("=")[1], MAX_TAPE_BYTES);

test("the map's link holds its text", () => {
  expect(unpack("map")).toBe(textOf("links/map.json"));
  expect(loadMap(unpack("map")).map).toMatchObject({
    ...jsonOf("maps/defaults.loaded.json"),
    name: "Nine at the Door",
  });
});

test("the tape's link plays as recorded", () => {
  expect(endingOf(playTape(readTape(unpack("tape"))))).toEqual(ENDINGS["saved-from-the-site.json"]);
});
