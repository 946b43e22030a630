/** Prints the table of bands and pace in docs/fairness.md: `npm run bands -- --seed 1001 --runs 500`. */
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { loadMap } from "../src/map/load.ts";
import { type Bands, BUILDINGS, measure } from "./bands/measure.ts";

const percent = (value: number): string => `${Number(value.toFixed(1))}%`;
const seconds = (value: number): string => `${Math.round(value)} s`;

const ROWS: [what: string, band: string, figure: (bands: Bands) => string][] = [
  ["`expert`, night 1", "100%", ({ expert }) => percent(expert[0])],
  ["`expert`, night 6", "90% or more", ({ expert }) => percent(expert[5])],
  ["`casual`, night 1", "95% or more", ({ casual }) => percent(casual[0])],
  ...[2, 3, 4, 5].map((night): (typeof ROWS)[number] => [
    `\`casual\`, night ${night}`,
    "falling",
    ({ casual }) => percent(casual[night - 1]),
  ]),
  ["`casual`, night 6", "25 to 55%", ({ casual }) => percent(casual[5])],
  ["Its commonest loss", "60% at most", ({ cause }) => `${Math.round(cause[1])}% ${cause[0]}`],
  ["`routine`", "under 20%", ({ routine }) => percent(routine)],
  ["With a fixed seal and lure", "under 20%", ({ fixed }) => percent(fixed)],
  ["`blindfold`", "40 under the expert", ({ blindfold }) => percent(blindfold)],
  ["Latest first demand, night 1", "90 s at most", ({ firstSeconds }) => seconds(firstSeconds)],
  ["Overlaps a minute", "2 or more", ({ overlapsPerMinute }) => overlapsPerMinute.toFixed(1)],
  ["Longest silence", "a few seconds", ({ silenceSeconds }) => seconds(silenceSeconds)],
  ["Endless shift", "under 24 h", ({ endlessHours }) => `${endlessHours} h`],
];

function fail(message: string): never {
  console.error(`${message}\nUsage: npm run bands -- [MAP...] [--seed S] [--runs R]`);
  process.exit(2);
}

function readArguments(): { names: string[]; seeds: number[] } {
  const { values, positionals } = parseArgs({
    options: {
      seed: { type: "string", default: "1001" },
      runs: { type: "string", default: "500" },
    },
    allowPositionals: true,
  });
  const [seed, runs] = [Number(values.seed), Number(values.runs)];
  if (!Number.isInteger(seed)) fail(`--seed must be a whole number, not "${values.seed}".`);
  if (!Number.isInteger(runs) || runs < 1) fail(`--runs must be 1 or more, not "${values.runs}".`);
  const unknown = positionals.find((name) => !BUILDINGS.includes(name));
  if (unknown) fail(`"${unknown}" has no bands. Choose from ${BUILDINGS.join(", ")}.`);
  const names = positionals.length > 0 ? positionals : BUILDINGS;
  return { names, seeds: Array.from({ length: runs }, (_, run) => seed + run) };
}

const { names, seeds } = readArguments();
const columns = names.map((name) => {
  const { map, diagnostics } = loadMap(
    readFileSync(new URL(`../rooms/${name}.json`, import.meta.url)),
  );
  return measure(map ?? fail(`${name}: ${diagnostics[0].message}`), seeds);
});
const table = [
  ["", "Band", ...names.map((name) => `\`${name}\``)],
  ...ROWS.map(([what, band, figure]) => [what, band, ...columns.map(figure)]),
];
const widths = table[0].map((_, at) => Math.max(...table.map((row) => row[at].length)));
table.splice(
  1,
  0,
  widths.map((width) => "-".repeat(width)),
);
for (const row of table) {
  console.log(`| ${row.map((cell, at) => cell.padEnd(widths[at])).join(" | ")} |`);
}
