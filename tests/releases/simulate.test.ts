import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { playNight } from "../../src/bots/play.ts";
import { resultOf } from "../../src/cli/night-result.ts";
import { loadMap } from "../../src/map/load.ts";
import type { NightEvent } from "../../src/night/events.ts";
import { FROM_SOURCE, untilSix } from "../cli/until-six.ts";
import { bytesOf, jsonOf, pathOf } from "./recorded.ts";

const { seed, runs, fields, results } = jsonOf("simulate.json");
const MAPS = [...new Set<string>(results.map(({ map }) => map))];

/** In sorted order. Something of a type that the release never printed is kept whole, and so differs. */
function pick(from: object, keys = Object.keys(from)) {
  return Object.fromEntries(keys.toSorted().map((key) => [key, from[key]]));
}

function releasedFieldsOf(line: string) {
  const result = pick(JSON.parse(line), fields.result);
  result.trace = result.trace.map((printed) => {
    const event = pick(printed, fields.events[printed.type]);
    if (event.command) event.command = pick(event.command, fields.commands[event.command.type]);
    return event;
  });
  return result;
}

function summarize(lines: string[]) {
  const nights = lines.map(releasedFieldsOf);
  return {
    survived: nights.filter(({ outcome }) => outcome === "survived").length,
    events: nights.reduce((sum, { trace }) => sum + trace.length, 0),
    digest: createHash("sha256").update(JSON.stringify(nights)).digest("hex").slice(0, 16),
  };
}

test.each(MAPS)("every night and bot on %s gives what the release printed", (name) => {
  const map = loadMap(bytesOf(`rooms/${name}.json`)).map!;
  const recorded = results.filter((result) => result.map === name);
  const played = recorded.map(({ night, bot }) => {
    const lines = Array.from({ length: runs }, (_, run) => {
      const events: NightEvent[] = [];
      const listener = (event: NightEvent) => void events.push(event);
      const ended = playNight(map, { night, seed: seed + run }, bot, { listener });
      return [...resultOf(ended, events, { json: true, trace: true })].join("");
    });
    return { map: name, night, bot, ...summarize(lines) };
  });
  expect(played).toEqual(recorded);
});

test("the command itself prints the same", () => {
  const { map, night, bot, ...summary } = results.find((result) => result.bot === "expert");
  const { stdout } = untilSix(FROM_SOURCE, pathOf("rooms")).run(
    `simulate ./${map}.json --night ${night} --bot ${bot} --runs ${runs} --json --trace`,
  );
  expect(summarize(stdout.trim().split("\n"))).toEqual(summary);
});
