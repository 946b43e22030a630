import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { importGraph } from "../../src/import/import.ts";
import { loadMap } from "../../src/map/load.ts";
import { anyOverlap } from "../map/samples.ts";
import { read, refusal } from "./reading.ts";

const FOLDER = "tests/fixtures/graphs";
const SAMPLES = readdirSync(FOLDER).map((file) => readFileSync(`${FOLDER}/${file}`, "utf8"));
const PIECES = [
  ..."{}[]()<>\"'`,;:=|&#%\\/*. \n\t0a-".split(""),
  ..."--> --- -- -> ``` graph digraph subgraph end north exits rooms None const Room( ... ** \\u{110000} __proto__".split(
    " ",
  ),
];

async function expectVerdict(input: string) {
  const { text, diagnostics } = await importGraph(input);
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  if (text === null) expect([errors.length, diagnostics.length]).toEqual([1, 1]);
  else expect([errors, loadMap(text).map === null]).toEqual([[], false]);
  for (const { offset } of diagnostics) expect(offset).toBeLessThanOrEqual(input.length);
}

const typed = (maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength, size: "max" });

test("a sample with any stretches replaced gives a map that loads, or one error", async () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), typed(3)), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...SAMPLES), edits, (sample, changes) =>
      expectVerdict(
        changes.reduce((text, [place, cut, put]) => {
          const at = place % text.length;
          return text.slice(0, at) + put + text.slice(at + cut);
        }, sample),
      ),
    ),
    { numRuns: 500 },
  );
});

test("so does any text after the start of any form", async () => {
  const start = fc.constantFrom(
    "",
    "x = ",
    "const x = ",
    "graph {",
    "graph TD\n",
    "from,to\n",
    "```\n",
  );
  await fc.assert(
    fc.asyncProperty(start, typed(25), (first, rest) => expectVerdict(first + rest)),
    { numRuns: 1000 },
  );
});

const WRITERS: Record<string, (links: number[][]) => string> = {
  dot: (links) => `digraph {${links.map(([a, b]) => `r${a} -> r${b}`).join("\n")}}`,
  mermaid: (links) => `graph TD\n${links.map(([a, b]) => `r${a} --> r${b}`).join("\n")}`,
  csv: (links) =>
    links
      .map(([a, b]) => `r${a},r${b}\n`)
      .join("")
      .replace(/^/, "from,to\n"),
  python: (links) => `edges = [${links.map(([a, b]) => `('r${a}', 'r${b}')`).join()}]`,
  javascript: (links) => {
    const ways = ["n", "e", "s", "w", "ne", "up"];
    const exitsOf = (room: number) =>
      links.flatMap(([a, b], i) =>
        a === room ? [`{dir: '${ways[(i * b) % 6]}', to: 'r${b}'}`] : [],
      );
    const rooms = [...new Set(links.flat())].map(
      (room) => `r${room}: {exits: [${exitsOf(room).join()}]}`,
    );
    return `const rooms = {${rooms.join()}};`;
  },
};

test.each(Object.keys(WRITERS))("any graph in %s keeps exactly its links", async (form) => {
  const picks = fc.array(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: 15,
  });
  await fc.assert(
    fc.asyncProperty(picks, async (earlier) => {
      const links = [...earlier, [0]].flatMap((some, i) =>
        some.map((pick) => [pick % (i + 1), i + 1]),
      );
      const { map, links: found } = await read(WRITERS[form](links), { directed: true });
      expect(found).toEqual([...new Set(links.map(([a, b]) => `r${a}>r${b}`))].sort());
      expect(anyOverlap(map.rooms)).toBe(false);
    }),
    { numRuns: 30 },
  );
});

test.each([
  ["x = ", "["],
  ["const x = ", "`${"],
  ["const x = ", "{a:"],
  ["x = [", "a "],
  ["graph {", "{"],
  ["graph { a", " -- a"],
  ["graph { a [label=", "<"],
  ["graph TD\na", "["],
  ["graph TD\na", "-"],
  ["from,to\n", '"'],
  ["from,to\n", "a,b\n"],
  ["", ","],
  ["", "`"],
  ["", "/* "],
])("%j and two megabytes of %j are refused", async (start, piece) => {
  await refusal(start + piece.repeat(Math.floor(2_000_000 / piece.length)));
});

test("what multiplies itself is refused at a limit", async () => {
  const doubled = Array.from({ length: 60 }, (_, i) => `v${i + 1} = [v${i}, v${i}]`);
  expect(await refusal(["v0 = ['a']", ...doubled].join("\n"))).toContain("past the limit");
  const rooms = Array.from({ length: 400 }, (_, i) => `r${i}`);
  expect(await refusal(`graph TD\n${`${rooms.join(" & ")} --> `.repeat(200)}a`)).toContain(
    "2,000 links",
  );
  expect(await refusal(`digraph {${`{${rooms.join(" ")}} -> `.repeat(50)}a}`)).toContain(
    "2,000 links",
  );
  expect(await refusal(`[${"{},".repeat(100_000)}]`)).toContain("40,000 lists and tables");
  expect(await refusal(" ".repeat(3_000_000))).toContain("limit of 2 MB");
});
