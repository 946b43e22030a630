import { expect, test } from "vitest";
import type { TimedCommand } from "../../src/night/command.ts";
import type { NightEvent } from "../../src/night/events.ts";
import { readScript, runScript } from "../../src/replay/script.ts";
import { drawMap, TWO_HALLS } from "../night/scenario.ts";

const map = drawMap(TWO_HALLS);

function sent(commands: TimedCommand[]) {
  const events: NightEvent[] = [];
  runScript(map, {}, commands, { listener: (event) => events.push(event) });
  return events.filter((event) => event.type === "command");
}

const look = (t: number, room: string): TimedCommand => ({ t, type: "camera", room });

const problems = (text: string) =>
  readScript(text, map).diagnostics.map(
    (at) => `${at.line}:${at.column} ${at.severity} ${at.message}`,
  );

test("a command applies once the clock has reached its time", () => {
  const times = [0, 0.0001, 0.15, 1.1, 4.35, 8.2, 359.95, 360, 5000];
  const applied = sent(times.map((t) => look(t, "cove"))).map(({ t }) => t);
  expect(applied).toEqual([0, 0.05, 0.15, 1.1, 4.35, 8.2, 359.95]);
});

test("commands may come in any order, and those due in one tick keep the file's", () => {
  const commands = sent([look(9, "stage"), look(1.04, "cove"), look(1.01, "dining")]);
  expect(commands.map(({ command }) => command)).toEqual(
    ["cove", "dining", "stage"].map((room) => ({ type: "camera", room })),
  );
});

test("a script as people type and save it reads like a clean one", () => {
  const typed = `\uFEFF[ // Hold the left.\r\n{"T": "2", "type": "Door", "door": " LEFT", "shut": "true"},
    {"t": 5, "type": "camera", "room": "Cove"},]`;
  expect(readScript(Buffer.from(typed, "utf16le"), map)).toEqual({
    commands: [{ t: 2, type: "door", door: "left", shut: true }, look(5, "cove")],
    diagnostics: [],
  });
});

test("every mistake is reported at its line and column", () => {
  const text = `[{"t": 0, "type": "door", "door": "lfet", "shut": true},
{"t": 1, "type": "camera", "room": "cov"},
{"t": 2, "type": "moniter", "up": true},
{"t": -1, "type": "monitor"}]`;
  expect(readScript(text, map).commands).toBeNull();
  expect(problems(text)).toEqual([
    '1:35 error There is no door "lfet". Did you mean "left"?',
    '2:36 error There is no room "cov". Did you mean "cove"?',
    '3:18 error There is no type "moniter". Did you mean "monitor"?',
    '4:1 error This command needs "up". It is true or false.',
    '4:7 error "t" must be a number from 0 to 999,999, not -1.',
  ]);
});

test("a file that is no list is refused", () => {
  expect(problems("{}")).toEqual(["1:1 error A script must be a list in [ ], not an object."]);
});

test("a command that this map would ignore gets a warning", () => {
  const text = JSON.stringify([{ t: 0, type: "light", door: "vent", on: true }, look(0, "office")]);
  expect(readScript(text, map).commands).toHaveLength(2);
  expect(readScript(text, map).diagnostics.map(({ code }) => code)).toEqual([
    "no-such-door",
    "no-camera",
  ]);
});
