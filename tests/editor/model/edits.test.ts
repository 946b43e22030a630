import { describe, expect, test } from "vitest";
import {
  addAnimatronic,
  moveAnimatronic,
  setBehavior,
} from "../../../src/editor/model/cast-edits.ts";
import { followItem, removeItem } from "../../../src/editor/model/items.ts";
import { setField } from "../../../src/json/edit/json-edit.ts";
import { addLink, setDoor } from "../../../src/editor/model/link-edits.ts";
import { removeNight, setLevel } from "../../../src/editor/model/night-edits.ts";
import { reachOf } from "../../../src/editor/model/reach.ts";
import { renameId } from "../../../src/editor/model/references.ts";
import {
  addRoom,
  makeOffice,
  placeBeside,
  placeRoom,
} from "../../../src/editor/model/room-edits.ts";
import { read, type Sheet } from "../../../src/editor/model/sheet.ts";
import { EMPTY_MAP, FIRST_MAP } from "../../../src/editor/model/starters.ts";
import { generateMap } from "../../../src/map/generate.ts";
import { overlap } from "../../../src/map/layout/layout.ts";
import { edited, planIn, SHORT, UNTIDY } from "../maps.ts";

const errorsIn = (text: string) =>
  read(text)
    .diagnostics.filter(({ severity }) => severity === "error")
    .map(({ code }) => code);
const places = (text: string) => planIn(text).rooms.map(({ at, size }) => ({ at, size }));

test("the starting maps have no problems", () => {
  expect([EMPTY_MAP, FIRST_MAP].flatMap((text) => read(text).diagnostics)).toEqual([]);
});

describe("renaming", () => {
  test("reaches every reference to a room, however it was typed", () => {
    const text = edited(UNTIDY, (sheet) => renameId(sheet, "rooms", 0, "Bühne"));
    expect(errorsIn(text)).toEqual([]);
    expect(text).toBe(UNTIDY.replace(/" ?stage ?"/gi, '"Bühne"'));
  });

  test("reaches an animatronic's levels", () => {
    const text = edited(UNTIDY, (sheet) => renameId(sheet, "animatronics", 1, "__proto__"));
    expect(read(text).map!.nights[0].levels[1]).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test("keeps the office the office", () => {
    const text = edited(SHORT, (sheet) => renameId(sheet, "rooms", 3, "booth"));
    expect(read(text).map!.office).toBe("booth");
  });

  test.each([" ", "HALL"])("refuses the id %j", (id) => {
    expect(() => edited(SHORT, (sheet) => renameId(sheet, "rooms", 0, id))).toThrow(/id/);
  });
});

describe("a map in the short form", () => {
  test("keeps its other rooms still when one is dragged", () => {
    const place = { at: [40, 40], size: [4, 3] } as any;
    const text = edited(SHORT, (sheet) => placeRoom(sheet, 1, place));
    expect(places(text)).toEqual(places(SHORT).with(1, place));
  });

  test.each<[string, (sheet: Sheet) => string]>([
    ["a link is added", (sheet) => addLink(sheet, "stage", "office")],
    ["a room is added", (sheet) => addRoom(sheet, { at: [4, 0.5], size: [1, 1] }, "office")],
    ["a side is set", (sheet) => setField(sheet, ["rooms", 0, "side"], "right")],
  ])("keeps them still when %s", (_, edit) => {
    expect(places(edited(SHORT, edit)).slice(0, 4)).toEqual(places(SHORT));
  });

  test("gains no positions from an edit that moves nothing", () => {
    const text = edited(SHORT, (sheet) => setField(sheet, ["rooms", 0, "name"], "Pit"));
    expect(text).toBe(SHORT.replace('"id": "stage"', '"id": "stage", "name": "Pit"'));
  });
});

describe("a map with errors", () => {
  test("shows a fourth link to the office, which can then be removed", () => {
    const link = (text: string, id: string) =>
      edited(text, (sheet) => addLink(sheet, id, "office"));
    const text = ["lobby", "workshop"].reduce(link, FIRST_MAP);
    expect(errorsIn(text)).toEqual(["too-many-doors"]);
    expect(planIn(text).links.at(-1)).toMatchObject({ from: "workshop", index: 6, door: null });
    expect(
      errorsIn(edited(text, (sheet) => removeItem(sheet, { list: "links", index: 6 }))),
    ).toEqual([]);
  });

  test("keeps someone whose start room is deleted, until they get another", () => {
    const text = edited(UNTIDY, (sheet) => removeItem(sheet, { list: "rooms", index: 0 }));
    expect(errorsIn(text)).toEqual(["unknown-room"]);
    expect(planIn(text).links).toHaveLength(1);
    expect(planIn(text).animatronics).toMatchObject([
      { id: "Moth", start: "" },
      { avoid: ["__proto__"] },
    ]);
    expect(errorsIn(edited(text, (sheet) => moveAnimatronic(sheet, 0, "West Hall")))).toEqual([]);
  });

  test("can get a new office when the old one is deleted", () => {
    const text = edited(FIRST_MAP, (sheet) => removeItem(sheet, { list: "rooms", index: 4 }));
    expect(errorsIn(text)).toEqual(["no-office"]);
    expect(errorsIn(edited(text, (sheet) => makeOffice(sheet, "left-hall")))).toEqual([]);
  });

  test("knows each room's place in the file, past one that has no id", () => {
    const { rooms } = planIn(SHORT.replace('{ "id": "den" }', "7"));
    expect(rooms.map(({ index }) => index)).toEqual([0, 1, 3]);
  });

  test("has no plan while its text is broken, or of a newer format", () => {
    expect(read(SHORT.slice(0, -1)).sheet).toBeNull();
    expect(read(FIRST_MAP.replace('Version": 1', 'Version": 2')).sheet).toBeNull();
  });
});

test("taking another link's door trades the two", () => {
  const { links } = planIn(edited(FIRST_MAP, (sheet) => setDoor(sheet, 3, "right")));
  expect(links.slice(3).map(({ door }) => door)).toEqual(["right", "left"]);
});

test("a new behavior gets the fields that it needs, and loses those it does not", () => {
  const routed = edited(SHORT, (sheet) => setBehavior(sheet, 0, "route"));
  expect(read(routed).map!.animatronics[0].settings.next).toEqual({ stage: ["hall"] });
  expect(edited(routed, (sheet) => setBehavior(sheet, 0, "hunter"))).toBe(SHORT);
});

test("nobody can be put in the office", () => {
  expect(() => edited(SHORT, (sheet) => addAnimatronic(sheet, "fox", "office"))).toThrow(/office/);
});

test("an animatronic's reach leaves out what it avoids", () => {
  const plan = planIn(UNTIDY);
  const way = ["West Hall", "Office"];
  expect(reachOf(plan, plan.animatronics[1])).toEqual({ rooms: new Set(way), ways: [way] });
});

test("one that follows a route reaches only the rooms on it", () => {
  const plan = planIn(edited(SHORT, (sheet) => setBehavior(sheet, 0, "route")));
  expect([...reachOf(plan, plan.animatronics[0]).rooms]).toEqual(["stage", "hall", "office"]);
});

test("setting one level leaves the other nights as they were", () => {
  const { nights } = planIn(edited(SHORT, (sheet) => setLevel(sheet, ["nights", 1], "moth", 20)));
  expect(nights.map(({ levels }) => levels[0][0])).toEqual([3, 20, 9, 12, 15, 18]);
});

test("a level is changed under its own spelling, and the last night stays", () => {
  expect(edited(UNTIDY, (sheet) => setLevel(sheet, ["nights", 0], "Moth", 7))).toBe(
    UNTIDY.replace('"5"', "7"),
  );
  expect(() => edited(UNTIDY, (sheet) => removeNight(sheet, 0))).toThrow(/one night/);
});

test("a room that is added beside another overlaps none, and the limit is named", () => {
  const text = generateMap({ seed: 1, rooms: 500 });
  const plan = planIn(text);
  const place = placeBeside(plan, plan.rooms[250], [1, 0], [4, 3]);
  expect(plan.rooms.filter((room) => overlap(room, place))).toEqual([]);
  expect(() => edited(text, (sheet) => addRoom(sheet, place))).toThrow("at most 500 rooms");
});

test("the selection follows its room when an earlier one goes", () => {
  const after = planIn(edited(SHORT, (sheet) => removeItem(sheet, { list: "rooms", index: 0 })));
  const follow = (index: number) => followItem({ list: "rooms", index }, planIn(SHORT), after);
  expect([follow(0), follow(2)]).toEqual([null, { list: "rooms", index: 1 }]);
});

test("removing a night leaves the later ones as hard as they were", () => {
  const levels = (text: string) => planIn(text).nights.map((night) => night.levels[0][0]);
  expect(levels(edited(SHORT, (sheet) => removeNight(sheet, 1)))).toEqual([3, 9, 12, 15, 18]);
  const mixed = edited(SHORT, (sheet) => setLevel(sheet, ["nights", 3], "moth", 1));
  expect(levels(edited(mixed, (sheet) => removeNight(sheet, 0)))).toEqual([6, 9, 1, 15, 18]);
});
