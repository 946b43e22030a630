import { mkdirSync, rmSync, statSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { generateMap } from "../../src/map/generate.ts";
import { loadCleanly, shortMap } from "../map/samples.ts";
import { BUILT } from "./built.ts";
import { emptyFolder, untilSix } from "./until-six.ts";

const folder = emptyFolder();
const { run } = untilSix(BUILT, folder);

beforeAll(() => {
  writeFileSync(join(folder, "typo.json"), shortMap().replace('"to": "hall"', '"to": "hal"'));
  writeFileSync(join(folder, "odd.json"), shortMap({ autor: "me" }));
  mkdirSync(join(folder, "folder"));
});
afterAll(() => rmSync(folder, { recursive: true }));

test("check passes a shipped map by its name", () => {
  expect(run("check Pizzeria")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("no problems"),
    stderr: "",
  });
});

test("an error goes to standard error with its line, and the status is 1", () => {
  const { status, stdout, stderr } = run("check typo.json");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain('typo.json:16:13 error  There is no room "hal". Did you mean "hall"?');
});

test("a warning is no failure", () => {
  expect(run("check odd.json")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('warning  This map has no field "autor"'),
  });
});

test("with --json the diagnostics are the result", () => {
  const { status, stdout, stderr } = run("check typo.json --json");
  expect([status, stderr]).toEqual([1, ""]);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    diagnostics: [
      { severity: "error", code: "unknown-room", path: ["links", 0, "to"], line: 16, column: 13 },
    ],
  });
});

test("a file of any size is refused by the limit", () => {
  writeFileSync(join(folder, "huge.json"), "{");
  truncateSync(join(folder, "huge.json"), 50_000_000);
  expect(run("check huge.json")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("limit of 2 MB"),
  });
});

test.each([
  ["check", "missing required argument"],
  ["check none.json", "no such file"],
  ["check folder", "it is a folder"],
  ["check pizeria", 'Did you mean "pizzeria"?'],
  ["check rooms/nowhere/pizzeria.json", 'Did you mean "pizzeria"?'],
  ["simulate pizzeria --bot exprt", 'Did you mean "expert"?'],
  ["simulate pizzeria --record -", "needs a file"],
  ["simulate - --script -", "cannot both"],
  ["check typo.json --jsno", "Did you mean --json?"],
  ["chek typo.json", 'Did you mean "check"?'],
  ["generate --rooms 4", "from 5 to 500"],
  ["generate --seed 1.5", "whole number"],
  ["import none.json", "no such file"],
  ["none.json", "no such file"],
  ["play --port 70000", "from 0 to 65,535"],
  ["play - --no-open", "save the map"],
  ["play --port 0 --no-open", "not built"],
])("%s is a wrong call, with no stack trace", (call, words) => {
  const { status, stdout, stderr } = run(call);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(words);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each([
  ["nowhere/tuned.json", "there is no such file or folder"],
  ["folder", "it is a folder"],
])("tune refuses --out %s before it starts", (out, cause) => {
  expect(run(`tune pizzeria --out ${out}`)).toMatchObject({
    status: 2,
    stderr: `error: Cannot write "${out}": ${cause}.\n`,
  });
});

test("a map saved as .txt is checked as a map", () => {
  writeFileSync(join(folder, "mine.json.txt"), `\uFEFF// Mine\r\n${shortMap()}`, "utf16le");
  expect(run("check mine.json.txt --json").stdout).toBe('{"ok":true,"diagnostics":[]}\n');
});

test("simulate and analyze take the same seeds and bots, and count the same wins", () => {
  const call = "pizzeria --night 6 --bot Casual --seed -20 --runs 40 --json";
  const wins = run(`simulate ${call}`).stdout.split('"survived"').length - 1;
  expect(JSON.parse(run(`analyze ${call} --jobs 1`).stdout).results).toMatchObject([
    { bot: "casual", runs: 40, wins },
  ]);
});

test.skipIf(process.platform === "win32")(
  "a file that is written again keeps its mode and its symbolic link",
  () => {
    writeFileSync(join(folder, "private.json"), "", { mode: 0o600 });
    symlinkSync("private.json", join(folder, "latest.json"));
    const { stdout } = run("simulate pizzeria --record latest.json");
    expect(run("replay private.json").stdout).toBe(stdout);
    expect(statSync(join(folder, "private.json")).mode & 0o777).toBe(0o600);
  },
);

test("--help lists every command", () => {
  const { status, stdout } = run("--help");
  expect(status).toBe(0);
  for (const command of [
    "play",
    "check",
    "generate",
    "import",
    "simulate",
    "replay",
    "analyze",
    "tune",
  ]) {
    expect(stdout).toContain(`  ${command} `);
  }
});

test("generate prints the whole of a large map, which check reads from a pipe", () => {
  const { stdout } = run("generate --seed 9 --rooms 500");
  expect(stdout).toBe(generateMap({ seed: 9, rooms: 500 }));
  expect(run("check - --json", stdout).stdout).toBe('{"ok":true,"diagnostics":[]}\n');
});

test("import prints the map alone, and its choices on standard error", () => {
  const { status, stdout, stderr } = run("import -", '{"hall": ["stage", "office"]}');
  expect(status).toBe(0);
  expect(loadCleanly(stdout).rooms).toHaveLength(3);
  expect(stderr).toContain('The office is "office"');
  expect(run("import -", "[]")).toMatchObject({ status: 1, stdout: "" });
});

test("the bundle starts its threads", () => {
  const { stdout } = run("analyze pizzeria --night 6 --bot idle --runs 200 --jobs 2 --json");
  expect(JSON.parse(stdout).results).toMatchObject([{ runs: 200, wins: 0 }]);
});
