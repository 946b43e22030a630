import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { corridor } from "../analysis/pools.ts";
import { shippedMap, winPercent } from "../bots/shipped.ts";
import { BUILT } from "./built.ts";
import { emptyFolder, FROM_SOURCE, untilSix } from "./until-six.ts";

const folder = emptyFolder();
const { run, start } = untilSix(BUILT, folder);
afterAll(() => rmSync(folder, { recursive: true }));

const tunable = (freddy: unknown) =>
  corridor({}, { rules: { drainPerBar: 0.175 }, nights: [{ levels: { freddy } }] });

test("analyze --json prints the same for any number of jobs, with progress on standard error", () => {
  const [one, three] = [1, 3].map((jobs) =>
    run(`analyze pizzeria --night 6 --bot casual --runs 100 --jobs ${jobs} --json`),
  );
  expect(one.status).toBe(0);
  expect(three.stdout).toBe(one.stdout);
  expect(one.stderr).toContain("Playing 100%");
  const wins = winPercent(shippedMap("pizzeria"), { night: 6 }, "casual", 100);
  expect(JSON.parse(one.stdout).results).toMatchObject([
    { night: 6, bot: "casual", runs: 100, wins },
  ]);
});

test("the source starts its threads, and prints what the bundle prints", () => {
  const call = "analyze pizzeria --night 6 --bot casual --runs 20 --jobs 1 --json";
  expect(untilSix(FROM_SOURCE, folder).run(call)).toMatchObject({
    status: 0,
    stdout: run(call).stdout,
  });
});

test("a night that the map lacks is a wrong call", () => {
  expect(run("analyze pizzeria --night 7")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: "error: There is no night 7: this map has nights 1 to 6.\n",
  });
});

test.skipIf(process.platform === "win32")("Ctrl-C cancels, and prints no result", async () => {
  const { child, output } = start("analyze pizzeria --runs 100000000");
  await once(child.stderr, "data");
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([130, null]);
  expect(output).toEqual({ stdout: "", stderr: "Playing 0%\nCanceled.\n" });
});

test("tune rewrites the levels in place, and keeps the comments and the encoding", () => {
  const [head, tail] = `\uFEFF// Für Zoé\r\n${tunable("LEVELS")}`.split('"LEVELS"');
  const file = join(folder, "mine.json");
  writeFileSync(file, `${head}0${tail}`, "utf16le");
  const { status, stdout, stderr } = run("tune mine.json --out mine.json --jobs 2");
  expect(stderr).toMatch(/Night 1 .* 71% +100% +0%\nWrote mine.json/);
  expect([status, stdout]).toEqual([0, ""]);
  const tuned = readFileSync(file, "utf16le");
  const levels = tuned.slice(head.length, -tail.length);
  expect(tuned).toBe(head + levels + tail);
  expect(levels).toMatch(/^\[([1-9]\d?(, )?){6}\]$/);
});

test("a map that cannot be tuned gets the reason, and nothing is written", () => {
  writeFileSync(join(folder, "sealed.json"), corridor({ avoid: ["hall"] }));
  const { status, stderr } = run("tune sealed.json --out tuned.json --jobs 1");
  expect(status).toBe(1);
  expect(stderr).toContain("sealed.json cannot be tuned. No animatronic can reach the office");
  expect(existsSync(join(folder, "tuned.json"))).toBe(false);
});

test("tune keeps an edit that was saved while it worked", async () => {
  const file = join(folder, "busy.json");
  writeFileSync(file, tunable(0));
  const { child, output } = start("tune busy.json --out busy.json --jobs 1");
  await once(child.stderr, "data");
  writeFileSync(file, tunable(7));
  expect(await once(child, "close")).toEqual([2, null]);
  expect(output.stderr).toContain("busy.json was edited during the tuning");
  expect(readFileSync(file, "utf8")).toBe(tunable(7));
});

test("tune --out - prints the map", () => {
  const { status, stdout } = run("tune - --out - --jobs 1", tunable(0));
  expect([status, JSON.parse(stdout).nights[0].levels.freddy.length]).toEqual([0, 6]);
  expect(existsSync(join(folder, "-"))).toBe(false);
});
