import fc from "fast-check";
import { expect, test } from "vitest";
import type { GameMap } from "../../src/building/game-map.ts";
import { importGraph } from "../../src/import/import.ts";
import { loadMap } from "../../src/map/load.ts";
import { expectPlayable, outcomes } from "../map/fairness.ts";
import { anyOverlap, loadCleanly, shortMap } from "../map/samples.ts";

const attempt = (graph: unknown) => importGraph(JSON.stringify(graph));
const mapOf = async (graph: unknown) => loadMap((await attempt(graph)).text!).map!;
const pairsIn = ({ links }: GameMap) =>
  links.map(({ from, to }) => [from, to].sort().join(" ")).sort();
const edge = (source: unknown, target: unknown, more = {}) => ({ source, target, ...more });
const nodes = (...ids: unknown[]) => ids.map((id) => ({ id }));
const adjacency = (rooms: number, neighbors: (room: number) => number[]) =>
  Object.fromEntries(
    Array.from({ length: rooms }, (_, room) => [
      room,
      neighbors(room).filter((next) => next < rooms),
    ]),
  );

test.each<[string, unknown]>([
  ["an adjacency list", { hall: ["stage", "office"] }],
  [
    "an adjacency list that says everything twice",
    { stage: ["hall"], hall: ["stage", "office"], office: ["hall"] },
  ],
  ["an adjacency list with single ids and null", { stage: "hall", hall: "office", office: null }],
  ["networkx's dict of dicts", { hall: { stage: {}, office: { weight: 1 } } }],
  [
    "networkx's node-link data",
    {
      directed: false,
      graph: {},
      nodes: nodes("stage", "hall", "office"),
      edges: [edge("stage", "hall"), edge("hall", "office")],
    },
  ],
  [
    "networkx's adjacency data",
    {
      nodes: nodes("stage", "hall", "office"),
      adjacency: [nodes("hall"), nodes("stage", "office"), []],
    },
  ],
  [
    "d3's links by index",
    {
      nodes: [{ name: "stage" }, { name: "hall" }, { name: "office" }],
      links: [edge(0, 1, { value: 9 }), edge(1, 2)],
    },
  ],
  [
    "d3's links after a simulation",
    {
      nodes: nodes("stage", "hall", "office"),
      links: [edge({ id: "stage" }, { id: "hall" }), edge({ id: "hall" }, { id: "office" })],
    },
  ],
  [
    "bare nodes and pairs",
    {
      Nodes: ["stage", "hall", "office"],
      Links: [
        ["Stage ", "hall"],
        ["hall", "office"],
      ],
    },
  ],
  [
    "a list of edges alone",
    {
      edges: [
        ["stage", "hall"],
        ["hall", "office"],
      ],
    },
  ],
  ["links without nodes", { links: [edge("stage", "hall"), edge("hall", "office")] }],
  ["an adjacency list in a wrapper", { graph: { hall: ["stage", "office"] } }],
  [
    "nodes by id, in a wrapper",
    {
      graph: {
        nodes: { stage: {}, hall: {}, office: {} },
        edges: [edge("stage", "hall"), edge("hall", "office")],
      },
    },
  ],
  [
    "Cytoscape's elements",
    {
      data: [],
      directed: false,
      elements: {
        nodes: nodes("stage", "hall", "office").map((data) => ({ data })),
        edges: [{ data: edge("stage", "hall") }, { data: edge("hall", "office") }],
      },
    },
  ],
  ["a matrix", { stage: { stage: 0, hall: 1, office: 0 }, hall: { stage: 1, hall: 0, office: 1 } }],
  ["a table of flags", { stage: { hall: true, office: false }, hall: { office: true } }],
])("%s gives the same rooms and links", async (_, graph) => {
  const map = loadCleanly((await attempt(graph)).text!);
  expect(map.rooms.map(({ id }) => id).sort()).toEqual(["hall", "office", "stage"]);
  expect(pairsIn(map)).toEqual(["hall office", "hall stage"]);
  expect(map.links.every(({ cost, oneWay }) => cost === 1 && !oneWay)).toBe(true);
  expect(map.office).toBe("office");
});

test("it says what it chose", async () => {
  const { choices } = await attempt({
    stage: ["hall"],
    hall: ["east", "west"],
    "Guard Room": ["east", "west"],
  });
  expect(choices.slice(0, 4)).toEqual([
    "Read an adjacency list of 5 rooms and 5 links.",
    'The office is "Guard Room", by its name.',
    'Its doors: right to "east" and left to "west".',
    "Sides go by the nearer door: 1 left, 1 right.",
  ]);
  expect(choices).toContain('Freddy, a hunter, starts in "stage".');
});

test("an office with four links loses the part, and no link", async () => {
  const graph = { office: ["a", "b", "c", "d"], a: ["e"], b: ["e"] };
  expect((await attempt(graph)).choices[1]).toContain('"office" cannot be: it has 4 links');
  expect((await mapOf(graph)).office).not.toBe("office");
  expect((await mapOf(graph)).links).toHaveLength(6);
});

test("numbers that are the nodes' ids are not taken for positions", async () => {
  expect(pairsIn(await mapOf({ nodes: nodes(2, 0, 1), links: [edge(0, 1), edge(1, 2)] }))).toEqual([
    "0 1",
    "1 2",
  ]);
  expect(
    pairsIn(await mapOf({ nodes: nodes([0, 0], [0, 1]), links: [edge([0, 0], [0, 1])] })),
  ).toEqual(["0,0 0,1"]);
});

test("rooms may be called nodes, links or __proto__", async () => {
  const { text } = await importGraph(
    '{"nodes": ["links"], "links": ["__proto__"], "__proto__": ["office"]}',
  );
  expect(pairsIn(loadCleanly(text!))).toEqual([
    "__proto__ links",
    "__proto__ office",
    "links nodes",
  ]);
});

test("a directed graph has one-way links, but for those that go both ways", async () => {
  const map = await mapOf({
    directed: true,
    nodes: nodes("a", "b", "office"),
    links: [edge("a", "b"), edge("b", "a"), edge("b", "office")],
  });
  expect(map.links.map(({ oneWay }) => oneWay)).toEqual([false, true]);
});

test("weights become costs, scaled down where they are large", async () => {
  const costs = async (a: number, b: number, c: number) =>
    (await mapOf({ x: { a, b, office: c } })).links.map(({ cost }) => cost);
  expect(await costs(1, 4, 2)).toEqual([1, 4, 2]);
  expect(await costs(10, 900, 450.5)).toEqual([1, 3, 2]);
});

test.each<[string, unknown]>([
  ["a triple", { edges: [["a", "office", 4]] }],
  ["networkx's edge data", { nodes: ["a", "office"], edges: [["a", "office", { weight: 4 }]] }],
  ["graphology's attributes", { edges: [edge("a", "office", { attributes: { weight: 4 } })] }],
  ["a pair", { a: [["office", 4]] }],
])("the weight in %s is kept", async (_, graph) => {
  expect((await mapOf(graph)).links).toMatchObject([{ from: "a", to: "office", cost: 4 }]);
});

test.each<[string, unknown]>([
  ["graphology's options", { options: { type: "directed" }, edges: [edge("a", "office")] }],
  ["a wrapper", { directed: true, adjacency: { a: ["office"] } }],
])("a graph is directed if %s says so", async (_, graph) => {
  expect((await mapOf(graph)).links).toMatchObject([{ from: "a", to: "office", oneWay: true }]);
});

test("d3's nodes may share a name", async () => {
  const named = ["Hall", "Hall", "Office"].map((name) => ({ name }));
  const map = await mapOf({ nodes: named, links: [edge(0, 1), edge(1, 2)] });
  expect(map.rooms.map(({ id, name }) => `${id} ${name}`)).toEqual([
    "0 Hall",
    "1 Hall",
    "2 Office",
  ]);
  expect([map.office, pairsIn(map)]).toEqual(["2", ["0 1", "1 2"]]);
});

test.each<[string, unknown]>([
  ["self-link", { a: ["a", "office"] }],
  ["bad-weight", { a: { office: { weight: "n/a" } } }],
  ["respelled-room", { hall: ["office"], stage: ["Hall"] }],
  ["unreachable-room", { a: ["office"], attic: [] }],
])("it warns of a %s", async (code, graph) => {
  expect(await attempt(graph)).toMatchObject({
    text: expect.any(String),
    diagnostics: [{ severity: "warning", code }],
  });
});

test.each<[string, unknown]>([
  ["holds no graph", [1, 2]],
  ["has no links", { a: [] }],
  ["has no links", { nodes: ["a", "b"], links: [] }],
  ['"mood" stands where a neighbor belongs', { stage: { mood: "grim" } }],
  ['"hall" stands where a neighbor belongs', { stage: [["hall", "office"]] }],
  ["a nested tree", { id: "a", children: nodes("b", "c") }],
  ["already a map", JSON.parse(shortMap())],
  ["id belongs here", { a: [true] }],
  ['no node "hal". Did you mean "hall"?', { nodes: nodes("hall", "b"), links: [edge("hal", "b")] }],
  ['needs "source" and "target"', { nodes: nodes("a"), links: [{ source: "a" }] }],
  ["Two nodes", { nodes: nodes("a", "a"), links: [] }],
  ["No room can be the office", adjacency(5, (room) => [1, 2, 3, 4].map((step) => room + step))],
  ["limit of 500 rooms", adjacency(501, (room) => [room + 1])],
  ["limit of 500 rooms", { hub: Array.from({ length: 500 }, (_, id) => id) }],
  ["limit of 2,000", adjacency(500, (room) => [1, 2, 3, 4, 5].map((step) => room + step))],
])("it refuses a file and says: %s", async (words, graph) => {
  expect(await attempt(graph)).toMatchObject({
    text: null,
    diagnostics: [{ severity: "error", message: expect.stringContaining(words) }],
  });
});

test.each<[string, unknown]>([
  ["two rooms", { a: ["b"] }],
  ["a line of 500", adjacency(500, (room) => [room + 1])],
  ["a ring of 99", adjacency(99, (room) => [(room + 1) % 99])],
  ["a star of 200", adjacency(200, (room) => (room > 0 ? [0] : []))],
  ["a tree of 63", adjacency(63, (room) => [2 * room + 1, 2 * room + 2])],
  [
    "a grid of 400",
    adjacency(400, (room) => (room % 20 < 19 ? [room + 1, room + 20] : [room + 20])),
  ],
])("%s is playable, and the expert bot wins its night 6", async (_, graph) => {
  const map = loadCleanly((await attempt(graph)).text!);
  expectPlayable(map);
  expect(outcomes(map, 6, "expert", 3)).toEqual(Array(3).fill("survived"));
});

test("any connected graph with a dead end keeps exactly its links, and is playable", async () => {
  const rooms = fc.array(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: 40,
  });
  await fc.assert(
    fc.asyncProperty(rooms, async (picks) => {
      const graph = adjacency(picks.length + 2, (room) =>
        room === 0 ? [] : (picks[room - 1] ?? [0]).map((pick) => pick % room),
      );
      const pairs = Object.entries(graph).flatMap(([from, next]) =>
        next.map((to) => [from, String(to)].sort().join(" ")),
      );
      const map = loadCleanly((await attempt(graph)).text!);
      expect(pairsIn(map)).toEqual([...new Set(pairs)].sort());
      expect(anyOverlap(map.rooms)).toBe(false);
      expectPlayable(map);
    }),
  );
});
