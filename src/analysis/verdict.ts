/** Turns results into the sentences that a map-maker wants first. */
import type { GameMap } from "../building/game-map.ts";
import { percentLabel } from "./rates.ts";
import { causeName, type Result } from "./result.ts";

/** A fair night is one that the expert wins at least this often, */
export const FAIR_EXPERT_RATE = 0.95;
/** and that doing nothing wins at most this often. */
export const FAIR_IDLE_RATE = 0.05;
const LEAST_TELLING_RUNS = 30;

/** "night 2", "nights 1 and 3", "nights 1–4 and 6". */
export function nightsLabel(nights: readonly number[]): string {
  const spans: number[][] = [];
  for (const night of nights) {
    const span = spans.at(-1);
    if (span?.at(-1) === night - 1) span.push(night);
    else spans.push([night]);
  }
  const parts = spans.flatMap((span) =>
    span.length > 2 ? `${span[0]}–${span.at(-1)}` : span.map(String),
  );
  const last = parts.pop();
  const list = parts.length > 0 ? `${parts.join(", ")} and ${last}` : last;
  return `${nights.length === 1 ? "night" : "nights"} ${list}`;
}

/** What most often beats a bot, and what in the map would help. Empty if nothing does. */
export function adviceOn(map: GameMap, { losses: [worst] }: Result): string {
  if (!worst) return "";
  if (worst.by === null) {
    return 'Mostly the power runs out: lower "drainPerBar" or "extraBars", or shorten the hours.';
  }
  const runs = map.animatronics.some(
    ({ id, behavior }) => id === worst.by && behavior === "runner",
  );
  const remedy = runs
    ? 'start it farther away or raise its "sprintSeconds"'
    : 'raise its "doorWait"';
  return `Mostly ${causeName(map, worst)} gets in: ${remedy}.`;
}

function extreme(results: Result[], sign: 1 | -1): Result {
  return results.reduce((a, b) => (sign * b.winRate > sign * a.winRate ? b : a));
}

function tooHard(map: GameMap, results: readonly Result[]): string[] {
  const hard = results.filter(
    ({ bot, interval }) => bot === "expert" && interval[1] < FAIR_EXPERT_RATE,
  );
  if (hard.length === 0) return [];
  const worst = extreme(hard, -1);
  const nights = nightsLabel(hard.map(({ night }) => night));
  const rate = `${percentLabel(worst.winRate)} of night ${worst.night}`;
  return [`Too hard on ${nights}: even the expert wins only ${rate}. ${adviceOn(map, worst)}`];
}

function tooEasy(results: readonly Result[], bot: "idle" | "turtle", cure: string): string[] {
  const easy = results.filter((one) => one.bot === bot && one.interval[0] > FAIR_IDLE_RATE);
  if (easy.length === 0) return [];
  const worst = extreme(easy, 1);
  const nights = nightsLabel(easy.map(({ night }) => night));
  const how = bot === "idle" ? "doing nothing" : "shutting every door";
  const rate = `${percentLabel(worst.winRate)} of night ${worst.night}`;
  return [`Too easy on ${nights}: ${how} wins ${rate}. ${cure}`];
}

function dips(results: readonly Result[]): string[] {
  const casual = results.filter(({ bot }) => bot === "casual");
  const easier = casual.filter((one, i) => i > 0 && one.interval[0] > casual[i - 1].interval[1]);
  if (easier.length === 0) return [];
  const nights = nightsLabel(easier.map(({ night }) => night));
  return [`The difficulty dips on ${nights}: the casual bot wins more than on the night before.`];
}

/** Only what the confidence intervals bear out, so a rough estimate raises no false alarm. */
function findProblems(map: GameMap, results: readonly Result[]): string[] {
  return [
    ...tooHard(map, results),
    ...tooEasy(results, "idle", "Raise the levels, or start someone nearer the office."),
    ...tooEasy(results, "turtle", 'Raise "drainPerBar".'),
    ...dips(results),
  ];
}

/** Whether the expert wins and the idle bot loses, over enough runs to mean something. */
function looksFair(results: readonly Result[]): boolean {
  return results.every(({ bot, runs, winRate }) => {
    if (bot === "expert") return runs >= LEAST_TELLING_RUNS && winRate >= FAIR_EXPERT_RATE;
    return bot !== "idle" || winRate <= FAIR_IDLE_RATE;
  });
}

export interface Remark {
  text: string;
  trouble: boolean;
}

/** The problems, or else whether the nights are fair, if the expert and the idle bot both played. */
export function verdictOn(map: GameMap, results: readonly Result[]): Remark[] {
  const problems = findProblems(map, results).map((text) => ({ text, trouble: true }));
  const judged = ["expert", "idle"].every((name) => results.some(({ bot }) => bot === name));
  if (problems.length > 0 || !judged) return problems;
  if (!looksFair(results)) {
    return [
      {
        text: "Too close to call: it takes more runs than these to tell whether it is fair.",
        trouble: false,
      },
    ];
  }
  const nights = nightsLabel([...new Set(results.map(({ night }) => night))]);
  return [{ text: `Fair on ${nights}: the expert wins, and doing nothing loses.`, trouble: false }];
}
