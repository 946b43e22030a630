import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { BUILT } from "./built.ts";
import { emptyFolder, untilSix } from "./until-six.ts";

const folder = emptyFolder();
const { run, start } = untilSix(BUILT, folder);
afterAll(() => rmSync(folder, { recursive: true }));

const lines = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const save = (name: string, value: unknown) =>
  writeFileSync(join(folder, name), JSON.stringify(value));

save("hall.json", {
  rooms: [{ id: "stage" }, { id: "hall" }, { id: "office" }],
  links: [
    { from: "stage", to: "hall" },
    { from: "hall", to: "office", door: "left" },
  ],
  animatronics: [{ id: "bonnie", start: "stage", behavior: "wanderer", doorWait: [6, 6] }],
  nights: [{ levels: { bonnie: 20 } }],
});
save("shut.json", [{ t: 6, type: "door", door: "left", shut: true }]);

test("each run is a line of JSON, on the next seed", () => {
  const { stdout, stderr, status } = run("simulate hall.json --seed 7 --runs 2 --json");
  const hash = expect.stringMatching(/^[0-9a-f]{16}$/);
  const caught = { outcome: "caught", by: "bonnie", seconds: 11, power: 98.515, hash };
  expect(lines(stdout)).toEqual([
    { seed: 7, ...caught },
    { seed: 8, ...caught },
  ]);
  expect([status, stderr]).toEqual([0, ""]);
});

test("a script plays, and its trace has the moves, the commands and the blocks", () => {
  const [result] = lines(run("simulate hall.json --script shut.json --trace --json").stdout);
  expect(result).toMatchObject({ outcome: "survived", by: null, seconds: 360 });
  expect(result.trace).toEqual(
    expect.arrayContaining([
      { t: 5, type: "moved", who: "bonnie", from: "stage", to: "hall" },
      { t: 6, type: "command", command: { type: "door", door: "left", shut: true } },
      { t: 11, type: "blocked", who: "bonnie", door: "left" },
    ]),
  );
});

test.each(["--trace --json", "--trace"])("replay %s prints what simulate printed", (flags) => {
  const { stdout } = run(`simulate pizzeria --night 4 --bot casual --record bot.json ${flags}`);
  expect(stdout).toMatch("monitor");
  expect(run(`replay bot.json ${flags}`).stdout).toBe(stdout);
});

test("several runs are recorded to a tape each", () => {
  const { stdout } = run("simulate hall.json --seed 4 --runs 2 --record many.json");
  expect(readdirSync(folder).filter((name) => name.startsWith("many"))).toEqual([
    "many-4.json",
    "many-5.json",
  ]);
  expect(stdout.endsWith(`${run("replay many-5.json").stdout}Survived 0 of 2 nights.\n`)).toBe(
    true,
  );
});

test("a tape never overwrites the map that it was played on", () => {
  const before = readFileSync(join(folder, "hall.json"));
  expect(run("simulate hall.json --record ./hall.json").status).toBe(2);
  expect(readFileSync(join(folder, "hall.json"))).toEqual(before);
});

test.each([
  ["simulate hall.json --night 2", 2, "There is no night 2"],
  ["simulate hall.json --bot idle --script shut.json", 2, "cannot be used with"],
  ["simulate hall.json --script hall.json", 1, "hall.json:1:1 error  A script must be a list"],
  ["simulate hall.json --record nowhere/tape.json", 2, 'Cannot write "nowhere/tape.json"'],
  ["replay hall.json", 1, "hall.json: This file is not a security tape."],
  ["replay missing.json", 2, 'Cannot read "missing.json"'],
])("%s exits with %i and says why", (call, status, reason) => {
  expect(run(call)).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(reason) });
});

test("a reader that closes the pipe stops the runs, and is no error", async () => {
  const { child, output } = start("simulate hall.json --runs 1000000000");
  child.stdout.once("data", () => child.stdout.destroy());
  expect([(await once(child, "close"))[0], output.stderr]).toEqual([0, ""]);
});
