/** Files at the limits. Each once took minutes or all the memory, so a relapse fails by itself. */
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { Night } from "../../src/night/night.ts";
import { Playback } from "../../src/replay/playback.ts";
import { MAX_TAPE_BYTES, writeTape } from "../../src/replay/tape.ts";
import { mapFrom } from "../bots/shipped.ts";
import { tapeOf } from "../replay/recordings.ts";
import { busyTape, SLOW_TAPE } from "../replay/slow-tape.ts";
import { BUILT } from "./built.ts";
import { emptyFolder, untilSix } from "./until-six.ts";

const folder = emptyFolder();
const withHeap = (megabytes: number) =>
  untilSix([`--max-old-space-size=${megabytes}`, ...BUILT], folder);
const { run, start } = withHeap(600);
afterAll(() => rmSync(folder, { recursive: true }));

function runOn(command: string, content: string | Uint8Array) {
  writeFileSync(join(folder, "file.json"), content);
  return run(`${command} file.json`);
}

const copies = <T>(count: number, item: T) => Array<T>(count).fill(item);
const mapWith = (fields: object, own: object = {}) =>
  JSON.stringify({
    rules: { hourSeconds: 600, drainPerBar: 0 },
    rooms: [{ id: "a" }, { id: "b" }, { id: "office" }],
    links: [{ from: "a", to: "b" }],
    animatronics: [{ id: "x", start: "a", behavior: "wanderer", ...own }],
    ...fields,
  });

test.each([
  ["a name of 900,000 accents", () => mapWith({ name: `e${"\u0301\u0323".repeat(450_000)}` })],
  ["a field of spaced accents", () => mapWith({ [`e${"\u0301 \u0323 ".repeat(300_000)}`]: 1 })],
  [
    "a route that lists each room 240,000 times",
    () => {
      const next = { a: copies(240_000, "b"), b: copies(240_000, "a") };
      return mapWith({}, { behavior: "route", everySeconds: 0.05, next });
    },
  ],
])("a map with %s plays", (_, make) => {
  expect(runOn("simulate", make())).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("survived"),
  });
});

test("the largest building, changed on each of 50 nights, loads in a small heap", () => {
  const range = (length: number) => Array.from({ length }, (_, i) => i);
  const map = mapWith({
    rooms: [...range(499).map((id) => ({ id })), { id: "office" }],
    links: range(1992).map((i) => ({ from: i >> 2, to: ((i >> 2) + 1 + (i % 4) * 7) % 499 })),
    animatronics: range(16).map((id) => ({ id, start: id, behavior: "hunter" })),
    nights: range(50).map((flag) => ({ flags: [flag] })),
  });
  expect(withHeap(200).run("check -", map).status).toBe(0);
});

test("a huge id is not repeated a thousand times", () => {
  const id = "q".repeat(400_000);
  const rooms = [{ id }, { id: "a" }, { id: "b" }, { id: "office" }];
  const next = { [id]: copies(2000, "a") };
  const { stderr } = runOn("check", mapWith({ rooms }, { behavior: "route", next }));
  expect(stderr).toContain("There are more errors: only the first 5 are listed.");
  expect(stderr.length).toBeLessThan(2000);
});

test.each([
  ["one link too many", copies(2001, { from: "a", to: "b" }), ["limit"]],
  ["a misspelled link", [{ from: "a", to: "bb" }], ["unknown-room"]],
  ["no link", [], ["bad-route"]],
])("%s gives a route's map the real error alone", (_, links, codes) => {
  const { stdout } = runOn(
    "check --json",
    mapWith({ links }, { behavior: "route", next: { a: ["b"] } }),
  );
  const errors = JSON.parse(stdout).diagnostics.filter(({ severity }) => severity === "error");
  expect(errors.map(({ code }) => code)).toEqual(codes);
});

const SMALL_TAPE = writeTape(busyTape(1));
const withCommands = (text: string) => SMALL_TAPE.replace('"commands": [', `$&${text}`);

test.each([
  [
    "11 million empty commands",
    () => `{"format":"until-six-tape","commands":[${"{},".repeat(11e6)}`,
  ],
  ["130,000 zeros", () => withCommands("0,".repeat(130_000))],
  [
    "a million bad levels",
    () => SMALL_TAPE.replace('"levels":null', `"levels":[[${"99,".repeat(1e6)}0]]`),
  ],
  ["a million open comments", () => SMALL_TAPE + "/* ".repeat(1e6)],
])("a tape with %s is damaged", (_, make) => {
  expect(runOn("replay", make())).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("This tape is damaged"),
  });
});

test("a real tape of nearly 32 MB plays, though it was saved again with a comment in Windows-1252", () => {
  const text = mapWith({ animatronics: [] });
  const commands = Array.from({ length: 730_000 }, (_, t) => ({
    t,
    type: "monitor" as const,
    up: t % 2 === 0,
  }));
  const playback = new Playback(new Night(mapFrom(text), { endless: true }), commands);
  const night = playback.runUntil(commands.length * 1000);
  const file = Buffer.from(`// Zoé's\n${writeTape(tapeOf(night, text, commands))}`, "latin1");
  expect(file.length / MAX_TAPE_BYTES).toBeGreaterThan(0.98);
  expect(JSON.parse(runOn("replay --json", file).stdout).hash).toBe(night.hash());
});

test("a trace that is larger than the memory is printed as it goes", async () => {
  writeFileSync(join(folder, "busy.json"), writeTape(busyTape(3000)));
  const { child, output } = withHeap(32).start("replay busy.json --trace --json");
  expect(await once(child, "close")).toEqual([0, null]);
  expect(output.stdout.length).toBeGreaterThan(32 * 1024 * 1024);
  expect(output.stdout.slice(-4)).toBe("}]}\n");
});

test.skipIf(process.platform === "win32")(
  "a slow tape shows progress, and Ctrl-C ends it",
  async () => {
    writeFileSync(join(folder, "slow.json"), writeTape(SLOW_TAPE));
    const { child, output } = start("replay slow.json");
    await once(child.stderr, "data");
    child.kill("SIGINT");
    expect(await once(child, "close")).toEqual([null, "SIGINT"]);
    expect(output).toEqual({ stdout: "", stderr: expect.stringMatching(/^Replaying \d+%\n/) });
  },
);
