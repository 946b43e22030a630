/** Every bank, and the fingerprint that says whether its baked files are up to date. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import clockTower from "../../../rooms/clock-tower.json";
import ghostTrain from "../../../rooms/ghost-train.json";
import pizzeria from "../../../rooms/pizzeria.json";
import showboat from "../../../rooms/showboat.json";
import warehouse from "../../../rooms/warehouse.json";
import type { CallName } from "../../../src/audio/sound-names.ts";
import type { Bank } from "./bank.ts";
import { BLACKOUT_BANK } from "./recipes/blackout.ts";
import { CLERK } from "./recipes/callers/clock-tower.ts";
import { SHOWMAN } from "./recipes/callers/ghost-train.ts";
import { NIGHT_LINE } from "./recipes/callers/pizzeria.ts";
import { HOSTESS } from "./recipes/callers/showboat.ts";
import { DISPATCH } from "./recipes/callers/warehouse.ts";
import { callBank, type CallBank, type Caller } from "./recipes/calls.ts";
import { CUE_BANKS } from "./recipes/cues.ts";
import { CLOCK_TOWER_BANKS } from "./recipes/decors/clock-tower.ts";
import { GHOST_TRAIN_BANKS } from "./recipes/decors/ghost-train.ts";
import { PIZZERIA_BANKS } from "./recipes/decors/pizzeria.ts";
import { SHOWBOAT_BANKS } from "./recipes/decors/showboat.ts";
import { WAREHOUSE_BANKS } from "./recipes/decors/warehouse.ts";
import { HAUNT_BANKS } from "./recipes/haunts.ts";
import { OFFICE_BANK } from "./recipes/office.ts";
import { RARE_BANK } from "./recipes/rare.ts";
import { SCREAM_BANKS } from "./recipes/screams.ts";
import { STORY_BANKS } from "./recipes/story.ts";
import { TITLE_BANK } from "./recipes/title.ts";
import { TOOL_BANKS } from "./recipes/tools.ts";

const HERE = new URL(".", import.meta.url);

export function allBanks(): (Bank | CallBank)[] {
  return [
    TITLE_BANK,
    OFFICE_BANK,
    ...CUE_BANKS,
    ...SCREAM_BANKS,
    ...HAUNT_BANKS,
    ...TOOL_BANKS,
    ...STORY_BANKS,
    BLACKOUT_BANK,
    RARE_BANK,
    ...PIZZERIA_BANKS,
    ...WAREHOUSE_BANKS,
    ...SHOWBOAT_BANKS,
    ...CLOCK_TOWER_BANKS,
    ...GHOST_TRAIN_BANKS,
    ...callBanks("call-", NIGHT_LINE, pizzeria.nights),
    ...callBanks("call-warehouse-", DISPATCH, warehouse.nights),
    ...callBanks("call-showboat-", HOSTESS, showboat.nights),
    ...callBanks("call-clock-tower-", CLERK, clockTower.nights),
    ...callBanks("call-ghost-train-", SHOWMAN, ghostTrain.nights),
  ];
}

function callBanks(prefix: CallName, caller: Caller, nights: { call: string }[]): CallBank[] {
  return nights.map(({ call }, i) => callBank(`${prefix}${i + 1}`, caller, i + 1, call));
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
