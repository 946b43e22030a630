/** Runs every `*.bench.ts` beside this file, or only the topics named on the command line. */
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import type { Figure } from "./figure.ts";

const SUFFIX = ".bench.ts";
const topics = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

function print({ name, value, unit, atLeast, atMost }: Figure): void {
  const within = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const bounds = [
    atLeast === undefined ? "" : `at least ${atLeast}`,
    atMost === undefined ? "" : `at most ${atMost}`,
    within ? "" : "MISSED",
  ].filter(Boolean);
  const amount = value.toLocaleString("en-US", { maximumSignificantDigits: 4 }).padStart(9);
  console.log(`  ${name.padEnd(58)}${amount} ${unit.padEnd(10)}${bounds.join(", ")}`.trimEnd());
  if (!within) process.exitCode = 1;
}

const wanted = process.argv.slice(2);
const unknown = wanted.find((topic) => !topics.includes(topic));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${topics.join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const topic of wanted.length > 0 ? wanted : topics) {
  console.log(`\n${topic}`);
  const { run } = (await import(`./${topic}${SUFFIX}`)) as { run: () => Promise<Figure[]> };
  (await run()).forEach(print);
}
