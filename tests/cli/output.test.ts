import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { threadCount } from "../../src/cli/thread-pool.ts";
import { LIMITS } from "../../src/map/limits.ts";
import { corridor } from "../analysis/pools.ts";
import { pizzeria } from "../pizzeria.ts";
import { BUILT } from "./built.ts";
import { emptyFolder, untilSix } from "./until-six.ts";

const folder = emptyFolder();
const { run } = untilSix(BUILT, folder);
afterAll(() => rmSync(folder, { recursive: true }));

const save = (name: string, text: string) => writeFileSync(join(folder, name), text);
const read = (name: string) => readFileSync(join(folder, name), "utf8");
const inShell = (call: string, before = "") =>
  spawnSync("sh", ["-c", `${before} "$0" "$1" ${call}`, process.execPath, ...BUILT], {
    cwd: folder,
    encoding: "utf8",
  });

describe.skipIf(!existsSync("/dev/full"))("on a full disk", () => {
  save("graph.json", '{"hall": ["stage", "office"]}');
  run("simulate pizzeria --record tape.json");

  test.each([
    "check pizzeria",
    "check pizzeria --json",
    "analyze pizzeria --night 1 --runs 1 --bot idle --json",
    "generate",
    "import graph.json",
    "simulate pizzeria --runs 1000000000",
    "replay tape.json",
    "--help",
  ])("%s says so, with status 2", (call) => {
    const { status, stderr } = inShell(`${call} >/dev/full`);
    expect([status, stderr.match(/^error.*/gm)]).toEqual([
      2,
      ["error: Cannot write the output: the disk is full."],
    ]);
  });

  test("lost warnings are no success, and lost progress does not cost the result", () => {
    save("odd.json", corridor({}, { autor: "me" }));
    expect(inShell("check odd.json 2>/dev/full").status).toBe(2);
    const { stdout } = inShell("analyze pizzeria --night 1 --runs 3 --bot idle --json 2>/dev/full");
    expect(JSON.parse(stdout).results).toMatchObject([{ runs: 3 }]);
  });
});

describe.skipIf(process.platform === "win32")("on a disk that fills part way", () => {
  const SMALL_DISK = "ulimit -f 2;";
  const refused = { status: 2, stderr: expect.stringContaining("larger than the system allows") };

  test("generate leaves no half of a map, and keeps what it was to follow", () => {
    expect(inShell("generate >half.json", SMALL_DISK)).toMatchObject(refused);
    expect(read("half.json")).toBe("");
    save("log.txt", "Earlier\n");
    expect(inShell("generate >>log.txt", SMALL_DISK)).toMatchObject(refused);
    expect(read("log.txt")).toBe("Earlier\n");
  });

  test("--record leaves no new file, and an old one as it was", () => {
    const longName = `${"n".repeat(249)}.json`;
    for (const name of ["old.json", longName]) save(name, "Old");
    const before = readdirSync(folder);
    for (const name of ["new.json", "old.json", longName]) {
      expect(inShell(`simulate pizzeria --record ${name}`, SMALL_DISK)).toMatchObject(refused);
    }
    expect([readdirSync(folder), read("old.json"), read(longName)]).toEqual([before, "Old", "Old"]);
  });
});

test("tune writes nothing that would not load", () => {
  const map = corridor({}, { rules: { drainPerBar: 0.175 }, nights: [{}] }).padEnd(LIMITS.bytes);
  save("full.json", map);
  expect(run("tune full.json --out full.json")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/would not load, so nothing is written.*limit of 2 MB/),
  });
  expect(read("full.json") === map).toBe(true);
});

test("there are never more threads than were asked for, than cores, or than fit in memory", () => {
  expect([threadCount(1, pizzeria, 8), threadCount(256, pizzeria, 2)]).toEqual([1, 2]);
  expect(threadCount(256, pizzeria, 128)).toBe(16);
  const copies = (count: number) => Array(count).fill({});
  const largest = {
    ...pizzeria,
    rooms: copies(500),
    links: copies(2000),
    animatronics: copies(16),
  };
  expect(threadCount(256, largest, 128)).toBe(2);
});

describe("a name with a terminal's controls in it", () => {
  const name = "a\u009b2J\u202eb\u001b";
  save("controls.json", corridor({ id: name, name }, { name, [name]: 1 }));
  save("controls-graph.json", JSON.stringify({ [name]: ["stage", "office"] }));

  test.each([
    "check controls.json",
    "check controls.json --json",
    "simulate controls.json --night 6 --trace",
    "simulate controls.json --night 6 --trace --json",
    "analyze controls.json --night 6 --runs 2 --bot idle",
    "analyze controls.json --night 6 --runs 2 --bot idle --json",
    "import controls-graph.json",
  ])("is escaped by %s", (call) => {
    const { stdout, stderr } = run(call);
    expect(stdout + stderr).toContain("\\u009b2J\\u202eb");
    for (const control of "\u009b\u202e\u001b") expect(stdout + stderr).not.toContain(control);
  });

  test("is the same name once the JSON is parsed", () => {
    expect(JSON.parse(run("simulate controls.json --night 6 --json").stdout).by).toBe(name);
  });
});
