import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { packLink, unpackLink } from "../../src/core/link.ts";
import { loadMap } from "../../src/map/load.ts";
import type { TimedCommand } from "../../src/night/command.ts";
import { Night } from "../../src/night/night.ts";
import type { NightSetup } from "../../src/engine/setup.ts";
import { Playback } from "../../src/replay/playback.ts";
import {
  looksLikeTape,
  MAX_TAPE_BYTES,
  playTape,
  readTape,
  type Tape,
  TapeError,
  writeTape,
} from "../../src/replay/tape.ts";
import { tapeOf } from "./recordings.ts";

const MAP_TEXT = `// Café 夜\r\n${JSON.stringify({
  rules: { drainPerBar: 0.01 },
  rooms: [{ id: "scène" }, { id: "__proto__" }, { id: "office" }],
  links: [
    { from: "scène", to: "__proto__" },
    { from: "__proto__", to: "office", door: "left" },
  ],
  animatronics: [{ id: "bonnie", start: "scène", behavior: "wanderer" }],
})}`;
const map = loadMap(MAP_TEXT).map!;

const COMMANDS: TimedCommand[] = [
  { t: 0, type: "door", door: "left", shut: true },
  { t: 10.15, type: "camera", room: "scène" },
  { t: 20, type: "monitor", up: true },
  { t: 30, type: "monitor", up: false },
  { t: 90, type: "door", door: "left", shut: false },
];

function record(untilMs?: number, setup: Partial<NightSetup> = {}, commands = COMMANDS) {
  const night = new Playback(new Night(map, { night: 3, ...setup }), commands).runUntil(untilMs);
  const sent = commands.filter(({ t }) => t * 1000 <= night.nowMs);
  return { night, tape: tapeOf(night, MAP_TEXT, sent) };
}

const { tape } = record();
const text = writeTape(tape);
const rewritten = (changes: Partial<Tape>) => writeTape({ ...tape, ...changes });

describe("a tape", () => {
  test("comes back the same from a file and from a link, and plays to the same end", () => {
    expect(readTape(text)).toEqual(tape);
    expect(readTape(unpackLink(packLink(text), MAX_TAPE_BYTES))).toEqual(tape);
    expect(playTape(readTape(text)).view()).toEqual(record().night.view());
  });

  test("keeps the whole setup", () => {
    const levels = [[1, 2, 3, 4, 5, 20]];
    const setup = { seed: -7, levels, extraBars: 1.5, startHour: 1, difficulty: "easy" } as const;
    const { night, tape } = record(undefined, { ...setup, blackout: "grace" });
    expect(playTape(readTape(writeTape(tape))).setup).toEqual(night.setup);
  });

  test.each([0, 20_000, 25_050])(
    "stopped at %i ms can be played on, live, to the same end",
    (ms) => {
      const resumed = playTape(readTape(writeTape(record(ms).tape)), { live: true });
      expect(resumed.view()).toEqual(record(ms).night.view());
      const rest = COMMANDS.filter(({ t }) => t * 1000 > ms);
      expect(new Playback(resumed, rest).runUntil().hash()).toBe(tape.hash);
    },
  );

  test("holds a whole day of an endless shift", () => {
    const flashes = Array.from({ length: 86_400 }, (_, t): TimedCommand => ({
      t,
      type: "light",
      door: "left",
      on: t % 2 === 0,
    }));
    const { tape } = record(86_400_000, { endless: true }, [COMMANDS[0], ...flashes]);
    expect(playTape(readTape(writeTape(tape))).view()).toMatchObject({ hour: 1440, outcome: null });
  });

  test.each<[string, string | Uint8Array]>([
    ["a byte-order mark", Buffer.from(`\uFEFF${text}`)],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["other spacing and raw accents", Buffer.from(JSON.stringify(JSON.parse(text), null, "\t"))],
    [
      "its fields in another order",
      JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse())),
    ],
    ["a comment", `// My best night\n${text}`],
  ])("saved with %s reads the same", (_, input) => {
    expect(readTape(input)).toEqual(tape);
  });

  test("is told from a map", () => {
    expect([text, text.slice(0, 50), MAP_TEXT].map(looksLikeTape)).toEqual([true, true, false]);
  });
});

describe("a bad tape", () => {
  test.each<[string, string]>([
    ["is empty", " "],
    ["is not a security tape", MAP_TEXT],
    ["is cut off", text.slice(0, text.indexOf("true}") + 5)],
    ["line 5 cannot be read", text.replace('"story"', "story")],
    ['"commands.0.door" is missing or wrong', text.replace('"door":"left"', '"door":"back"')],
    ["has changed since it was recorded", text.replace('"seed":1', '"seed":2')],
    ["newer format (2)", text.replace('"formatVersion": 1', '"formatVersion": 2')],
    ["version 99 of the rules", rewritten({ rulesVersion: 99 })],
    ["map does not load. ", rewritten({ map: { id: "x", text: "{" } })],
    ["There is no night 9", rewritten({ setup: { ...tape.setup, night: 9 } })],
    ["limit of 32 MB", " ".repeat(MAX_TAPE_BYTES + 1)],
  ])("is refused with: %s", (reason, input) => {
    expect(() => readTape(input)).toThrow(TapeError);
    expect(() => readTape(input)).toThrow(reason);
  });

  test("never plays out differently in silence", () => {
    const other = readTape(rewritten({ commands: COMMANDS.slice(1) }));
    expect(() => playTape(other)).toThrow("does not play out as it was recorded");
  });

  test("with any byte changed or cut is refused, or else is the same tape", () => {
    const harm = [fc.nat(text.length - 1), fc.nat(255), fc.boolean()] as const;
    const property = fc.property(...harm, (at, byte, cut) => {
      const bytes = Buffer.from(text).fill(byte, at, at + 1);
      let read: Tape;
      try {
        read = readTape(cut ? bytes.subarray(0, at) : bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(TapeError);
        return;
      }
      expect(read).toEqual(tape);
    });
    fc.assert(property, { numRuns: 500 });
  });
});
