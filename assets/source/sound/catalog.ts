/** Every bank, and the fingerprint that says whether its baked files are up to date. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import pizzeria from "../../../rooms/pizzeria.json";
import type { Bank } from "./bank.ts";
import { callBank, type CallBank } from "./recipes/calls.ts";
import { LATE_BANK } from "./recipes/late.ts";
import { OFFICE_BANK } from "./recipes/office.ts";
import { SCREAMS_BANK } from "./recipes/screams.ts";
import { STORY_BANK } from "./recipes/story.ts";
import { TITLE_BANK } from "./recipes/title.ts";
import { TOOLS_BANK } from "./recipes/tools.ts";

const HERE = new URL(".", import.meta.url);

export function allBanks(): (Bank | CallBank)[] {
  const calls = pizzeria.nights.map(({ call }, i) => callBank(i + 1, call));
  return [TITLE_BANK, OFFICE_BANK, SCREAMS_BANK, LATE_BANK, TOOLS_BANK, STORY_BANK, ...calls];
}

export function fingerprintOf(bank: Bank): string {
  const sources = new Map<string, string>();
  collect(new URL(bank.source), sources);
  collect(new URL("pack.ts", HERE), sources);
  const hash = createHash("sha256").update(JSON.stringify([bank.text, ...sources.values()]));
  return hash.digest("hex").slice(0, 16);
}

/** Reads a module, and all that it imports from this folder. */
function collect(file: URL, sources: Map<string, string>): void {
  if (sources.has(file.href) || !file.href.startsWith(HERE.href)) return;
  const source = readFileSync(file, "utf8").replaceAll("\r\n", "\n");
  sources.set(file.href, source);
  for (const [, path] of source.matchAll(/from "(\.[^"]+\.ts)"/g)) {
    collect(new URL(path, file), sources);
  }
}
