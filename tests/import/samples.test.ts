import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { anyOverlap } from "../map/samples.ts";
import { read } from "./reading.ts";

const FOLDER = "tests/fixtures/graphs";
const sample = (file: string) => readFileSync(`${FOLDER}/${file}`, "utf8");
const NAMES = [
  "Boiler Room",
  "Laundry",
  "Mail Room",
  "Coal Store",
  "Lift Lobby",
  "Night Office",
  "Drying Yard",
];
const PAIRS = ["01", "03", "12", "16", "24", "35", "45"];
const OWN_NAMES = {
  "compass-numbered.json": ["0", "1", "2", "3", "4", "5", "6"],
  "python-coords.txt": ["0", "1", "2", "3", "4", "5", "6"],
  "cytoscape-flat.json": ["Boiler", "Laundry", "Mail", "Coal", "Lobby", "Office", "Yard"],
};
const FILES = readdirSync(FOLDER).filter((file) => file !== "directed-adjacency.json");

test.each(FILES)(
  "%s is the seven rooms and their seven links, however it is saved",
  async (file) => {
    const names: string[] = OWN_NAMES[file] ?? NAMES;
    const text = sample(file);
    const { map, links, warnings, text: made } = await read(text);
    expect(map.rooms.map(({ name }) => name).sort()).toEqual(names.toSorted());
    const pairs = PAIRS.map(([a, b]) => [names[+a], names[+b]].sort().join("-").toLowerCase());
    expect({ links, warnings }).toEqual({ links: pairs.sort(), warnings: [] });
    for (const saved of [
      text.replaceAll("\n", "\r\n"),
      text.replaceAll("\n", "\r"),
      Buffer.from(`\uFEFF${text}`, "utf16le"),
      `\n\n${text.replaceAll("\n", "  \n")}\n\n`,
      `Here it is:\n\n\`\`\`text\n${text}\n\`\`\`\n\nRun it with:\n\n\`\`\`sh\nnpm start\n\`\`\`\n`,
    ]) {
      expect((await read(saved)).text).toBe(made);
    }
  },
);

test.each(FILES.filter((file) => /compass|exits|rooms-key|coords/.test(file)))(
  "the exits of %s lay out the plan",
  async (file) => {
    const { map } = await read(sample(file));
    const cells = map.rooms.map(({ at }) => `${at[0] / 6},${at[1] / 5}`);
    expect(cells).toEqual(["0,1", "1,1", "2,1", "0,2", "2,2", "1,2", "1,0"]);
    expect(anyOverlap(map.rooms)).toBe(false);
  },
);

test("a neighbor that is listed once goes both ways with a notice, or one way if directed", async () => {
  const text = sample("directed-adjacency.json");
  const plain = await read(text);
  expect(plain.links).toHaveLength(8);
  expect(plain.links.join()).not.toContain(">");
  expect(plain.choices.at(-1)).toMatch(
    /^1 link is listed in one direction only.*"drying_yard" to "coal_store"/,
  );
  const directed = await read(text, { directed: true });
  expect(directed.links).toHaveLength(8);
  expect(directed.links.filter((link) => link.includes(">"))).toEqual(["drying yard>coal store"]);
  expect(directed.choices.join()).not.toContain("one direction only");
});
