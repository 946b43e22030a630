import { expect } from "vitest";
import { importGraph, type ImportOptions } from "../../src/import/import.ts";
import { loadMap } from "../../src/map/load.ts";

/** Its links are "a-b", or "a>b" for one way, by the rooms' names in lower case. */
export async function read(input: unknown, options?: ImportOptions) {
  const isFile = typeof input === "string" || input instanceof Uint8Array;
  const result = await importGraph(isFile ? input : JSON.stringify(input), options);
  expect(result.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  const map = loadMap(result.text!).map!;
  const nameOf = (id: string) => map.rooms.find((room) => room.id === id)!.name.toLowerCase();
  const links = map.links.map(({ from, to, oneWay }) => {
    const ends = [nameOf(from), nameOf(to)];
    return oneWay ? ends.join(">") : ends.sort().join("-");
  });
  const warnings = result.diagnostics.map(({ code }) => code);
  return { ...result, map, links: links.sort(), warnings };
}

/** "3: There is no…", having checked that nothing else is said. */
export async function refusal(input: unknown) {
  const { text, diagnostics } = await importGraph(
    typeof input === "string" ? input : JSON.stringify(input),
  );
  expect(text).toBeNull();
  expect(diagnostics).toMatchObject([{ severity: "error" }]);
  return `${diagnostics[0].line}: ${diagnostics[0].message}`;
}

export const LINE = ["hall-office", "hall-stage"];

/** The stage, the hall and the office in a line, and not a word of warning. */
export async function expectLine(input: unknown) {
  const { links, map, warnings } = await read(input);
  expect({ links, rooms: map.rooms.length, warnings }).toEqual({
    links: LINE,
    rooms: 3,
    warnings: [],
  });
}
