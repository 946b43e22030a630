import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { BUILT } from "./built.ts";
import { emptyFolder, FROM_SOURCE, untilSix } from "./until-six.ts";
import { textOf } from "../releases/recorded.ts";

const folder = emptyFolder();
const { run } = untilSix(BUILT, folder);
afterAll(() => rmSync(folder, { recursive: true }));

const save = (name: string, ...lines: string[]) =>
  writeFileSync(join(folder, name), lines.join("\n"));
/** A bot whose third line is this. */
const ticking = (line: string) => [
  "export default function () {",
  "return (view) => {",
  line,
  "};}",
];

const manual = readFileSync(new URL("../../docs/command-line.md", import.meta.url), "utf8");
save("mine.mjs", /```js\n(.*?)```/s.exec(manual)![1]);
save("helper.mjs", "export function help() {", "  return null.door;", "}");
save("broken-helper.mjs", "", "", "", "export const = 1;");

test("the manual's bot wins nights, and analyze counts the same wins in its threads", () => {
  save("first.json", textOf("rooms/pizzeria.json"));
  const call = "first.json --bot ./mine.mjs --night 1 --runs 20 --json";
  const winsOf = (printed: string) => printed.split('"survived"').length - 1;
  const wins = winsOf(run(`simulate ${call}`).stdout);
  expect(wins).toBeGreaterThan(winsOf(run("simulate first.json --runs 20 --json").stdout) + 5);
  for (const { run } of [untilSix(BUILT, folder), untilSix(FROM_SOURCE, folder)]) {
    expect(JSON.parse(run(`analyze ${call} --jobs 2`).stdout).results).toMatchObject([
      { bot: "./mine.mjs", runs: 20, wins },
    ]);
  }
});

test("it starts once a night with a fresh map, is asked before every tick, and logs aside", () => {
  save(
    "counter.mjs",
    "export default ({ map, night, seed }) => {",
    "  console.log(night, seed, map.rules.hourSeconds.length, map.rooms.splice(0).length > 0);",
    "  let ticks = 0;",
    "  return ({ seconds }) => {",
    "    if (Math.round(seconds * 20) !== ticks++) throw new Error('A tick was skipped.');",
    "  };",
    "};",
  );
  const call = "simulate pizzeria --night 3 --seed 8 --runs 2 --json";
  expect(run(`${call} --bot counter.mjs`)).toMatchObject({
    status: 0,
    stdout: run(call).stdout,
    stderr: "3 8 6 true\n3 9 6 true\n",
  });
});

test("its tape replays to the same trace, even if it reuses one object for every command", () => {
  save(
    "reuse.mjs",
    'const command = { type: "door", door: "left" };',
    "export default () => ({ seconds }) => {",
    "  command.shut = seconds === 1;",
    '  return seconds === 1 || seconds === 2 ? [command, { type: "monitor", up: true }] : [];',
    "};",
  );
  const { stdout } = run("simulate pizzeria --bot reuse.mjs --record tape.json --trace --json");
  const given = JSON.parse(stdout).trace.filter(({ command }) => command?.type === "door");
  expect(given).toMatchObject([
    { t: 1, command: { shut: true } },
    { t: 2, command: { shut: false } },
  ]);
  expect(run("replay tape.json --trace --json").stdout).toBe(stdout);
  expect(run("simulate pizzeria --bot reuse.mjs --record reuse.mjs").status).toBe(2);
});

const FAULTS: [string, string[], RegExp][] = [
  ["a syntax error", ticking("return [;"), /bad.mjs:3: SyntaxError: Unexpected token ';'/],
  [
    "a throw",
    ticking("if (view.seconds === 2) view.nothing.here;"),
    /bad.mjs:3: TypeError: .*'here'.* \(night 1, seed \d, 2 s\)/,
  ],
  [
    "a misspelled door",
    ticking('return [{ type: "door", door: "lft", shut: true }];'),
    /bad.mjs:2: This function gave .*"lft".* Did you mean "left"\?/,
  ],
];

describe.each([
  ["simulate", "the bundle", BUILT],
  ["analyze", "the bundle", BUILT],
  ["simulate", "the source", FROM_SOURCE],
])("%s, run from %s,", (command, _, program) => {
  test.each(FAULTS)("reports %s at the bot's own line", (_, lines, message) => {
    save("bad.mjs", ...lines);
    expect(
      untilSix(program, folder).run(`${command} pizzeria --night 1 --runs 1 --bot ./bad.mjs`),
    ).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
  });
});

test.each<[string[], RegExp]>([
  [["", "export function bot() {}"], /bad.mjs:2: .*default export/],
  [["", "export default 3;"], /bad.mjs:2: .*default export/],
  [["", "export default (view) => [];"], /bad.mjs:2: .*must return a function.*gave \[\]/],
  [["", "export default async () => () => [];"], /bad.mjs:2: .*"async"/],
  [["", "", "JSON.parse('{');"], /bad.mjs:3: SyntaxError/],
  [["", 'import "./none.mjs";'], /bad.mjs:2: .*Cannot find module/],
  [["", 'import { none } from "./helper.mjs";'], /bad.mjs:2: SyntaxError: .*'none'/],
  [['import "./broken-helper.mjs";'], /broken-helper.mjs:4: SyntaxError/],
  [
    [...ticking("help();"), 'import { help } from "./helper.mjs";'],
    /bad.mjs:3: In helper.mjs:2: TypeError/,
  ],
  [ticking('throw "oops";'), /bad.mjs:2: This threw "oops"/],
  [ticking('return "left";'), /bad.mjs:2: .*"left", which is not a command/],
  [ticking("return [null];"), /bad.mjs:2: .*null, which is not a command/],
  [ticking('return [{ type: "door", door: "left" }];'), /bad.mjs:2: .*needs "shut"/],
  [ticking('return [{ type: "camera", room: "moon" }];'), /bad.mjs:2: .*no room "moon"/],
  [ticking("view.self = view; return [view];"), /bad.mjs:2: .*not plain data/],
])("%j is explained in one line", (lines, message) => {
  save("bad.mjs", ...lines);
  const { status, stderr } = run("simulate pizzeria --bot bad.mjs");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .*\n$/)]);
  expect(stderr).toMatch(message);
});

test("the nights before an error are still printed", () => {
  save("late.mjs", "export default ({ seed }) => (seed < 3 ? () => [] : null);");
  expect(run("simulate pizzeria --runs 5 --json --bot late.mjs")).toMatchObject({
    status: 1,
    stdout: run("simulate pizzeria --runs 2 --json").stdout,
  });
});

test("a bot that ends its thread fails the analysis", () => {
  save("quit.mjs", ...ticking("process.exit(0);"));
  expect(run("analyze pizzeria --bot quit.mjs")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("quit.mjs ended a thread early"),
  });
});

test("a bot may be CommonJS, or have an odd path, a byte-order mark and CRLF", () => {
  mkdirSync(join(folder, "Zoé(#1)"));
  save("Zoé(#1)/old.cjs", "\uFEFFmodule.exports = () => () => {\r", "  null.door;\r", "};");
  save("Zoé(#1)/new.mjs", "\uFEFFexport default () => () => {\r", "  null.door;\r", "};");
  for (const file of ["old.cjs", "new.mjs"]) {
    expect(run(`simulate pizzeria --bot Zoé(#1)/${file}`).stderr).toContain(`${file}:2: TypeError`);
  }
});

test("a bot's file that is not there is a wrong call", () => {
  expect(run("analyze pizzeria --bot ./none.mjs")).toMatchObject({
    status: 2,
    stderr: 'error: Cannot read "./none.mjs": there is no such file or folder.\n',
  });
});
