/** Holds today's code to the released tapes. It uses whichever modules the calling test has mocked. */
import { expect } from "vitest";
import type { Night } from "../../src/night/night.ts";
import { playTape, readTape, writeTape } from "../../src/replay/tape.ts";
import { bytesOf, type Ending, ENDINGS, jsonOf } from "./recorded.ts";

export function endingOf(night: Night): Ending {
  const { outcome, caught, seconds, power } = night.view();
  const [who, door] = [caught?.who ?? null, caught?.door ?? null];
  return { outcome, who, door, seconds, power, hash: night.hash() };
}

/** It reads whole, ends as recorded by table and by live actor, and does so again once saved anew. */
export function checkReleasedTape(name: string): void {
  const { checksum: _, formatVersion: _version, ...stored } = jsonOf(`tapes/${name}`);
  const tape = readTape(bytesOf(`tapes/${name}`));
  expect(tape, `${name}, as read`).toMatchObject(stored);
  expect(endingOf(playTape(tape)), `${name}, by table`).toEqual(ENDINGS[name]);
  expect(endingOf(playTape(tape, { live: true })), `${name}, live`).toEqual(ENDINGS[name]);

  const again = readTape(writeTape(tape));
  expect(again, `${name}, written and read`).toMatchObject(stored);
  expect(endingOf(playTape(again)), `${name}, played again`).toEqual(ENDINGS[name]);
}

/** Throws at the first tape that fails, and names it. */
export function checkReleasedTapes(): void {
  for (const name of Object.keys(ENDINGS)) {
    try {
      checkReleasedTape(name);
    } catch (cause) {
      throw new Error(`${name}: ${(cause as Error).message}`, { cause });
    }
  }
}
