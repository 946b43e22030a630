import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ROOMS_FOLDER } from "../../src/cli/package-paths.ts";
import { Shelf } from "../../src/cli/shelf.ts";
import { mapSchema } from "../../src/map/schema.ts";
import { Night } from "../../src/night/night.ts";
import { EVERY_FIELD, links, loadCleanly, rooms, shortMap } from "./samples.ts";

test.each([...new Shelf(ROOMS_FOLDER).files()])(
  "%s is plain JSON that fits the schema, with no diagnostics",
  (_, file) => {
    const text = readFileSync(file, "utf8");
    expect(mapSchema.safeParse(JSON.parse(text)).error).toBeUndefined();
    loadCleanly(text);
  },
);

test("a map saved in format version 1 opens with every field", () => {
  const map = loadCleanly(EVERY_FIELD);
  expect(map).toMatchObject({ name: "Café Ñandú", author: "A night guard", office: "booth" });
  expect(map.rules).toEqual({
    hourSeconds: [90, 60, 60, 60, 60, 30],
    drainPerBar: 0.1,
    blackout: "grace",
    endlessHaste: 0,
  });
  expect(map.rooms.map(({ camera }) => camera)).toEqual(["1A", null, "1", "2", null]);
  expect(map.rooms[2]).toEqual({
    id: "west",
    name: "West",
    camera: "1",
    audioOnly: true,
    side: "left",
    scene: "kitchen",
    at: [-3, 8],
    size: [2, 2],
  });
  expect(map.links[0]).toEqual({
    from: "scène",
    to: "hall",
    door: null,
    cost: 2,
    oneWay: true,
    sealable: false,
  });
  expect(map.links[4].door).toBe("vent");
  expect(map.animatronics[0]).toEqual({
    id: "ours",
    name: "L'Ours",
    look: "fox",
    tint: "#a0b0c0",
    side: "left",
    avoid: ["duct"],
    start: "scène",
    starts: ["scène"],
    asleep: false,
    behavior: "hunter",
    settings: {
      everySeconds: 7.5,
      doorWait: [5, 8],
      restSeconds: 20,
      hidesFromLight: false,
      stoppedBy: ["door"],
      tell: "door",
      lured: false,
    },
  });
  expect(map.animatronics[1].settings).toMatchObject({
    next: { hall: ["duct"] },
    blockedTo: "hall",
  });
  expect(map.nights).toEqual([
    {
      levels: [
        [0, 1, 2, 3, 4, 5],
        [9, 9, 9, 9, 9, 9],
      ],
      extraBars: 0.5,
      call: "Allô?",
      changes: null,
    },
  ]);
});

describe("the short form", () => {
  test("gets every default", () => {
    const map = loadCleanly(shortMap());
    expect(map.rules).toEqual({
      hourSeconds: Array(6).fill(60),
      drainPerBar: 0.135,
      blackout: "lose",
      endlessHaste: 0,
    });
    expect(map.rooms.map(({ name, camera }) => [name, camera])).toEqual([
      ["Stage", "1"],
      ["Hall", "2"],
      ["Office", null],
    ]);
    expect(map.animatronics[0]).toMatchObject({
      name: "Freddy",
      look: "bear",
      tint: null,
      settings: { everySeconds: 6, doorWait: [7, 10] },
    });
    expect(map.nights.map(({ levels }) => levels[0][0])).toEqual([3, 6, 9, 12, 15, 18]);
    expect(JSON.parse(JSON.stringify(map))).toEqual(map);
  });

  test("gives anyone whom a night does not name 3 × its number, at most 20", () => {
    const nights = [{ levels: { freddy: 0 } }, {}, {}, {}, {}, {}, { levels: {} }];
    const levels = loadCleanly(shortMap({ nights })).nights.map((night) => night.levels[0][5]);
    expect(levels).toEqual([0, 6, 9, 12, 15, 18, 20]);
  });

  test("numbers cameras around the labels that the file gives", () => {
    const map = loadCleanly(
      shortMap({ rooms: [{ id: "stage" }, { id: "hall", camera: 1 }, { id: "office" }] }),
    );
    expect(map.rooms.map(({ camera }) => camera)).toEqual(["2", "1", null]);
  });

  test("shares no default between two loads", () => {
    (loadCleanly(shortMap()).animatronics[0].settings.doorWait as number[])[0] = 0;
    expect(loadCleanly(shortMap()).animatronics[0].settings.doorWait).toEqual([7, 10]);
  });

  test.each([
    [{ id: "partsAndService" }, "Parts And Service", "backstage"],
    [{ id: "dining-hall" }, "Dining Hall", "dining"],
    [{ id: "east_hall" }, "East Hall", "hall-right"],
    [{ id: "r1", name: "Boiler room" }, "Boiler room", "boiler"],
    [{ id: "чулан" }, "Чулан", "corner-left"],
  ])("names %j and guesses its scene", (room, name, scene) => {
    const text = shortMap({
      rooms: [room, { id: "office" }],
      links: links(`${room.id} office`),
      animatronics: [],
    });
    expect(loadCleanly(text).rooms[0]).toMatchObject({ name, scene });
  });
});

describe("a link to the office that names no door", () => {
  const doors = (doorRooms: { id: string; [field: string]: unknown }[], given: string[] = []) => {
    const written = doorRooms.map(({ id }, index) => `${id} office ${given[index] ?? ""}`.trim());
    const all = [...doorRooms, { id: "office", at: [0, 0] }];
    return loadCleanly(
      shortMap({ rooms: all, links: links(...written), animatronics: [] }),
    ).links.map(({ door }) => door);
  };

  test("takes the doors in order when nothing tells them apart", () => {
    expect(doors(rooms("a", "b", "c"))).toEqual(["left", "right", "vent"]);
  });

  test("goes by side, before position", () => {
    expect(doors([{ id: "a", side: "right", at: [-9, 0] }, { id: "b" }])).toEqual([
      "right",
      "left",
    ]);
    expect(
      doors([
        { id: "a", side: "left" },
        { id: "b", side: "left" },
      ]),
    ).toEqual(["left", "vent"]);
  });

  test("goes by position, and by name", () => {
    expect(
      doors([
        { id: "a", at: [9, 0] },
        { id: "b", at: [0, -9] },
        { id: "c", at: [-9, 0] },
      ]),
    ).toEqual(["right", "vent", "left"]);
    expect(doors(rooms("air-duct", "east-hall"))).toEqual(["vent", "right"]);
  });

  test("never takes a door that a later link names", () => {
    expect(doors([{ id: "a", side: "left" }, { id: "b" }], ["", "left"])).toEqual(["vent", "left"]);
  });
});

test("__proto__ and constructor are ordinary ids", () => {
  const map = loadCleanly(`{
    "office": "toString",
    "rooms": [{ "id": "__proto__" }, { "id": "constructor" }, { "id": "toString" }],
    "links": [{ "from": "__proto__", "to": "constructor" }, { "from": "constructor", "to": "toString" }],
    "animatronics": [
      { "id": "__proto__", "start": "__proto__", "behavior": "route", "next": { "__proto__": ["constructor"] } },
      { "id": "constructor", "start": "__proto__", "behavior": "hunter" }
    ],
    "nights": [{ "levels": { "__proto__": 20 } }]
  }`);
  expect(map.nights[0].levels.map(([first]) => first)).toEqual([20, 3]);
  const night = new Night(map);
  night.runUntil();
  expect(night.view().caught?.who).toBe("__proto__");
});

test("ids that differ only in letter case are two rooms", () => {
  const map = loadCleanly(
    shortMap({
      rooms: rooms("a", "A", "office"),
      links: links("a A", "A office"),
      animatronics: [],
    }),
  );
  expect(map.links.map(({ from }) => from)).toEqual(["a", "A"]);
});
