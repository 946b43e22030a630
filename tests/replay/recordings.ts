import { readFileSync } from "node:fs";
import type { TimedCommand } from "../../src/night/command.ts";
import type { Night } from "../../src/night/night.ts";
import { makeTape } from "../../src/replay/tape.ts";

export function fixture(name: string): Buffer {
  return readFileSync(new URL(`../fixtures/tapes/${name}`, import.meta.url));
}

export function tapeOf(night: Night, mapText: string, commands: TimedCommand[]) {
  const options = { speed: 1, xray: false };
  return makeTape(night, { mapId: "test", mapText, mode: "story", options, commands });
}
