import { expect, test } from "vitest";
import { meansToBeMap } from "../../src/import/shapes/is-map.ts";
import { shortMap } from "../map/samples.ts";
import { expectLine, LINE, read, refusal } from "./reading.ts";

const IDS = ["stage", "hall", "office"];
const EXITS = [{ south: "hall" }, { north: "stage", south: "office" }, { north: "hall" }];
const NEXT = [["hall"], ["stage", "office"], ["hall"]];
const NUMBERS = [[1], [0, 2], [1]];
const PAIRS = [
  ["stage", "hall"],
  ["hall", "office"],
];
const table = (room: (index: number) => unknown) =>
  Object.fromEntries(IDS.map((id, i) => [id, room(i)]));
const list = (room: (index: number) => object) => IDS.map((name, i) => ({ name, ...room(i) }));
const exits = (i: number, each: (way: string, to: string) => [string, unknown]) =>
  Object.fromEntries(Object.entries(EXITS[i]).map(([way, to]) => each(way, to)));
const records = (i: number, each: (way: string, to: string) => unknown) =>
  Object.entries(EXITS[i]).map(([way, to]) => each(way, to));

test.each<[string, unknown]>([
  ["directions among other fields", table((i) => ({ item: "hall", text: "Dark.", ...EXITS[i] }))],
  ["n_to and s_to", table((i) => exits(i, (way, to) => [`${way[0]}_to`, to]))],
  ["exitNorth", table((i) => exits(i, (way, to) => [`exit_${way}`, to.toUpperCase()]))],
  [
    "blank exits",
    table((i) => ({ east: null, west: "", up: -1, down: "None", in: false, ...EXITS[i] })),
  ],
  [
    "directions in another language",
    table((i) => exits(i, (way, to) => [way === "north" ? "norte" : "sur", to])),
  ],
  ["a field in another language", table((i) => ({ salidas: EXITS[i] }))],
  ["a list in another language", table((i) => ({ nachbarn: NEXT[i], text: "Dunkel" }))],
  ["named exits", table((i) => ({ doors: exits(i, (_, to) => [`door to the ${to}`, to]) }))],
  [
    "exits with fields",
    table((i) => ({ exits: exits(i, (way, to) => [way, { room: to, locked: true }]) })),
  ],
  ["exits keyed by room", table((i) => ({ exits: exits(i, (way, to) => [to, way]) }))],
  ["neighbors with weights", table((i) => ({ neighbors: exits(i, (_, to) => [to, 1]) }))],
  ["leadsTo", table((i) => ({ exits: records(i, (dir, leadsTo) => ({ dir, leadsTo })) }))],
  [
    "exits with ids of their own",
    table((i) => ({
      exits: records(i, (direction, to) => ({ id: direction, direction, targetRoomId: to })),
    })),
  ],
  ["pairs of direction and room", table((i) => ({ exits: records(i, (...pair) => pair) }))],
  [
    "rooms that are lists of exits",
    table((i) => records(i, (direction, to) => ({ direction, to }))),
  ],
  ["AdjacentRooms", table((i) => ({ AdjacentRooms: NEXT[i], doors: 2, path: "a.png" }))],
  ["connected_to, in one text", table((i) => ({ connected_to: NEXT[i].join(", ") }))],
  ["exits in a group of fields", table((i) => ({ properties: { exits: EXITS[i] } }))],
  ["a box beside the exits", table((i) => ({ top: 10, left: 40, w: 5, links: NEXT[i] }))],
  ["a width that is also a room's id", list((i) => ({ id: i, w: 2, h: 1, links: NUMBERS[i] }))],
  [
    "exits in one text",
    table((i) => ({ exits: records(i, (way, to) => `${way}:${to}`).join("|") })),
  ],
  ["neighbors in one text", table((i) => NEXT[i].join(", "))],
  ["a name and a list", Object.fromEntries(IDS.map((name, i) => [i, [name, NUMBERS[i]]]))],
  ["-1 for no neighbor", table((i) => [-1, ...NEXT[i], -1])],
  [
    "a blank room to copy",
    [{ id: "", name: "", exits: {} }, ...list((i) => ({ exits: EXITS[i] }))],
  ],
  ["rooms and their directions", table((i) => exits(i, (way, to) => [to, way]))],
  ["a link to several rooms", [{ from: "hall", to: ["stage", "office"] }]],
  [
    "a title among the rooms",
    { title: "Mine", version: 2, ...table((i) => ({ exits: EXITS[i] })) },
  ],
  [
    "a deep wrapper",
    { game: { levels: [{ map: table((i) => EXITS[i]) }] }, items: { key: { room: "hall" } } },
  ],
  ["an adjacency list in any wrapper", { hotel: table((i) => NEXT[i]), cast: ["bear"] }],
  ["weights in any wrapper", { hotel: table((i) => exits(i, (_, to) => [to, 1])) }],
  [
    "a wrapper whose dead ends are not listed",
    { rooms: { hall: ["stage", "office"] }, start: "hall" },
  ],
  ["rooms by name", list((i) => ({ exits: EXITS[i] }))],
  ["rooms with ids, and exits by name", list((i) => ({ id: i + 10, exits: EXITS[i] }))],
  ["rooms by position", list((i) => ({ neighbours: NUMBERS[i] }))],
  ["rooms by position from 1", list((i) => ({ neighbors: NUMBERS[i].map((n) => n + 1) }))],
  ["0 for no exit", list((i) => ({ roomId: i + 1, n: i, s: (i + 2) % 4, e: 0 }))],
  [
    "another game's rooms and cast",
    { rooms: list((i) => ({ next: NEXT[i] })), animatronics: [{ name: "Bear", room: "stage" }] },
  ],
  [
    "rooms and their doors",
    {
      rooms: list((i) => ({ id: i })),
      doors: [
        { roomA: 0, roomB: 1 },
        { roomA: 1, roomB: 2 },
      ],
    },
  ],
  [
    "rooms and links, with no cast",
    { rooms: list(() => ({})), links: PAIRS.map(([from, to]) => ({ from, to })) },
  ],
  [
    "names beside an adjacency list",
    {
      rooms: { a: { name: "Stage" }, b: { name: "Hall" }, c: { name: "Office" } },
      connections: { a: ["b"], b: ["c"] },
    },
  ],
  ["a bare list of pairs", PAIRS],
  ["a bare list of links", PAIRS.map(([src, dst]) => ({ src, dst }))],
  [
    "a matrix with its nodes",
    {
      nodes: IDS,
      matrix: [
        [0, 1, 0],
        [1, 0, 1],
        [0, 1, 0],
      ],
    },
  ],
  ["neighbors by position", { names: IDS, adj: NUMBERS }],
])("%s is read", (_, graph) => expectLine(graph));

test("a lone exit is one-way, and a lone neighbor is not", async () => {
  const lone = ["hall-office", "stage>hall"];
  expect(
    (await read({ stage: { south: "hall" }, hall: { south: "office" }, office: { n: "hall" } }))
      .links,
  ).toEqual(lone);
  const rooms = (field: string) => table((i) => ({ [field]: [["hall"], ["office"], ["hall"]][i] }));
  expect((await read(rooms("exits"))).links).toEqual(lone);
  expect((await read(rooms("neighbors"))).links).toEqual(LINE);
  expect((await read(rooms("neighbors"), { directed: true })).links).toEqual(lone);
});

test("graphology's mixed graph has links of both kinds", async () => {
  const edges = [
    { source: "stage", target: "hall" },
    { source: "hall", target: "office", undirected: true },
  ];
  const graph = { options: { type: "mixed" }, nodes: IDS.map((key) => ({ key })), edges };
  expect((await read(graph)).links).toEqual(["hall-office", "stage>hall"]);
});

test("a graph that says it is undirected stays so", async () => {
  expect((await read({ directed: false, edges: PAIRS }, { directed: true })).links).toEqual(LINE);
});

test("networkx's nested tuples are ids", async () => {
  const ids = [
    [[0, 0], 1],
    [0, [0, 1]],
    [[0, 1], 1],
  ];
  const { map } = await read({
    nodes: ids.map((id) => ({ id })),
    links: [
      { source: ids[0], target: ids[1] },
      { source: ids[1], target: ids[2] },
    ],
  });
  expect(map.rooms.map(({ id }) => id)).toEqual(["(0,0),1", "0,(0,1)", "(0,1),1"]);
  expect(map.links).toHaveLength(2);
});

test("rooms that are called by letters or directions keep their weights", async () => {
  expect((await read({ a: { e: 2, n: 1 }, e: { s: 3 }, n: {}, s: {} })).map.links).toMatchObject([
    { from: "a", to: "e", cost: 2 },
    { from: "a", to: "n", cost: 1 },
    { from: "e", to: "s", cost: 3 },
  ]);
  expect(
    (await read({ 0: { 0: 0, 1: 1, 2: 1 }, 1: { 0: 1, 1: 0, 2: 0 }, 2: { 0: 1, 1: 0, 2: 0 } }))
      .links,
  ).toEqual(["0-1", "0-2"]);
  expect((await read({ hub: { north: 1, south: 2 } })).links).toEqual(["hub-north", "hub-south"]);
});

const corridor = (rooms: number) =>
  Object.fromEntries(
    Array.from({ length: rooms }, (_, i) => [
      `r${i}`,
      {
        name: `Room ${i}`,
        exits: { w: i > 0 ? `r${i - 1}` : null, e: i < rooms - 1 ? `r${i + 1}` : null },
      },
    ]),
  );

test("a table of 500 rooms is within the limit", async () => {
  expect((await read(corridor(500))).map.rooms).toHaveLength(500);
  expect(await refusal(corridor(501))).toContain("limit of 500 rooms");
});

test.each<[string, unknown]>([
  ["unlisted-room", { hall: { north: "office" }, office: { south: "hall", east: "cellar" } }],
  ["unlisted-room", { name: "x", version: "one", main: "a" }],
  ["unread-field", table((i) => ({ exits: EXITS[i], trapdoor: "stage" }))],
  ["unread-field", table((i) => ({ ...EXITS[i], ...(i === 0 && { keyFor: "office" }) }))],
  ["unread-field", table((i) => ({ exits: EXITS[i], secretExits: ["atic"] }))],
  ["unread-field", { rooms: list((i) => ({ exits: EXITS[i] })), doors: [["hall", "office"]] }],
  ["several-graphs", { rooms: table((i) => NEXT[i]), recipes: { tea: ["water"], water: [] } }],
])("it warns of a %s", async (code, graph) => {
  expect((await read(graph)).warnings).toContain(code);
});

test.each<[string, unknown]>([
  [
    '"ofice", which is no room. Did you mean "office"?',
    { hall: { e: "ofice" }, office: { w: "hall" } },
  ],
  ['"9", which is no room', { 0: { e: 1 }, 1: { w: 0, e: 9 } }],
  ["gives a direction, but not the room", list(() => ({ exits: ["north", "south"] }))],
  ['Two rooms have the id "1"', list((i) => ({ id: Math.min(i, 1), exits: { n: 0 } }))],
  [
    '2 graphs: "one" on line 1 and "two"',
    { one: table((i) => NEXT[i]), two: table((i) => EXITS[i]) },
  ],
  ["none names another entry", table((i) => ({ x: i, y: 2 }))],
  ["none names another entry", table((i) => [i, 7])],
  [
    "neither pairs of rooms",
    [
      [1, 1, 1, 1],
      [1, 0, 0, 1],
      [1, 1, 1, 1],
    ],
  ],
  [
    "neither pairs of rooms",
    [
      ["a", "b", "c"],
      ["c", "d", "e"],
    ],
  ],
  ["not clearly exits", { 0: ["Hall", [5, 1]], 1: ["Stage", [2, 7]], 2: ["Office", [9, 9]] }],
  ["is no weight", { server: { http: { limits: { most: 1 } } } }],
  ["holds no graph", list(() => ({ text: "Dark." }))],
  [
    'needs "source" and "target"',
    {
      elements: [
        { data: { id: "a" } },
        { data: { source: "a", target: "a" } },
        { data: { source: "a" } },
      ],
    },
  ],
  [
    'no node "x"',
    {
      nodes: IDS,
      links: [
        ["x", "y"],
        ["z", "w"],
      ],
    },
  ],
])("it refuses with one message: %s", async (words, graph) => {
  expect(await refusal(graph)).toContain(words);
});

test.each<[string, boolean]>([
  [shortMap(), true],
  [shortMap().replace(",", ""), true],
  [shortMap({ animatronics: undefined }), true],
  [`Try this:\n\`\`\`json\n${shortMap().slice(0, -1)}\n\`\`\``, true],
  ['{"rooms": []}', true],
  ['{"hall": ["stage" "office"]}', false],
  ['{"rooms": [{"id": "a", "exits": {"n": "b"}}]}', false],
  ['{"rooms": [{"id": "a", "exits": {"n": "b"}]}', false],
  [JSON.stringify({ rooms: list((i) => ({ salidas: EXITS[i] })) }), false],
  ['{"rooms": [{"id": "a"}], "doors": [["a", "b"]]}', false],
  ["graph { a -- b }", false],
])("text %# is told from a map", (text, expected) => {
  expect(meansToBeMap(text)).toBe(expected);
});
