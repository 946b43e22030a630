import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadCleanly, shortMap } from "../map/samples.ts";
import { BUILT } from "./built.ts";
import { emptyFolder, untilSix } from "./until-six.ts";

const folder = emptyFolder();
const { run } = untilSix(BUILT, folder);
afterAll(() => rmSync(folder, { recursive: true }));

function runOn(command: string, sample: string) {
  copyFileSync(join("tests/fixtures", sample), join(folder, "input"));
  return run(`${command} input`);
}

test.each(["python-dict.py", "js-object.js", "dot.dot", "mermaid.mmd", "edge-csv.csv"])(
  "import tells %s by its content",
  (file) => {
    const { status, stdout, stderr } = runOn("import", `graphs/${file}`);
    expect([status, loadCleanly(stdout).links.length]).toEqual([0, 7]);
    expect(stderr).toContain("of 7 rooms and 7 links.");
  },
);

test("--directed keeps a link that is listed once one-way", () => {
  const oneWay = (command: string) =>
    loadCleanly(runOn(command, "graphs/directed-adjacency.json").stdout).links.filter(
      (link) => link.oneWay,
    );
  expect(oneWay("import")).toEqual([]);
  expect(oneWay("import --directed")).toMatchObject([{ from: "drying_yard", to: "coal_store" }]);
});

test("what cannot be imported gets status 1 and one message", () => {
  const { status, stdout, stderr } = runOn("import", "mazes/maze-digits.txt");
  expect([status, stdout, stderr.match(/^input:\d+:\d+ error/gm)]).toEqual([
    1,
    "",
    ["input:1:1 error"],
  ]);
});

test("check reads a maze under any name, and a map in Markdown", () => {
  expect(runOn("check", "mazes/maze-percent.lay").stdout).toContain("no problems");
  writeFileSync(join(folder, "answer.txt"), `Here:\n\`\`\`json\n${shortMap()}\n\`\`\`\n`);
  expect(run("check answer.txt").stdout).toContain("no problems");
});
