/** Turns results into the sentences that a map-maker wants first. */
import { behaviorOf } from "../behaviors/registry.ts";
import { mapOnNight } from "../building/variant.ts";
import type { Animatronic, GameMap } from "../building/game-map.ts";
import { percentLabel } from "./rates.ts";
import { causeName, type Result } from "./result.ts";

/** A fair night is one that the expert wins at least this often, */
export const FAIR_EXPERT_RATE = 0.95;
/** and that doing nothing wins at most this often. */
export const FAIR_IDLE_RATE = 0.05;
/** On the last night a routine should win at most this often, */
const ROUTINE_RATE = 0.2;
/** and going without the cameras should cost the expert this much. */
const CAMERAS_WORTH = 0.4;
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
export function adviceOn(map: GameMap, { night, losses: [worst] }: Result): string {
  if (!worst) return "";
  if (worst.by === null) {
    return 'Mostly the power runs out: lower "drainPerBar" or "extraBars", or shorten the hours.';
  }
  const { animatronics } = mapOnNight(map, night);
  const killer = animatronics.find(({ id }) => id === worst.by) as Animatronic;
  return `Mostly ${causeName(map, worst)} gets in: ${remedyFor(killer)}.`;
}

function remedyFor(animatronic: Animatronic): string {
  const { kind } = behaviorOf(animatronic);
  if (kind === "runner") return 'start it farther away or raise its "sprintSeconds"';
  if (kind === "sleeper") return 'raise its "boxSeconds" or its "warningSeconds"';
  const unstoppable = (animatronic.settings.stoppedBy as string[]).length === 0;
  if (!unstoppable) return 'raise its "doorWait"';
  return 'raise its "everySeconds" or its "doorWait", or give the seal or the lure more room to work';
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
    ...tooEasy(
      results,
      "turtle",
      map.tools.power
        ? 'Raise "drainPerBar".'
        : 'Give the office "power", or add someone whom no door stops.',
    ),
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

/** A bot's result on the map's last night, which should ask the most. */
function onLastNight(map: GameMap, results: readonly Result[], name: string): Result | undefined {
  return results.find(({ bot, night }) => bot === name && night === map.nights.length);
}

/** A map may be fair, and yet ask nothing of the player. */
function findShallows(map: GameMap, results: readonly Result[]): string[] {
  const [routine, blindfold, expert] = ["routine", "blindfold", "expert"].map((name) =>
    onLastNight(map, results, name),
  );
  const won = ({ winRate, night }: Result): string => `${percentLabel(winRate)} of night ${night}`;
  const remarks: string[] = [];
  if (routine && routine.interval[0] > ROUTINE_RATE) {
    remarks.push(
      `Won by routine: answering each sound at its entrance, without a thought for the building, wins ${won(routine)}. Give someone a "quiet" or "vague" "tell", or an empty "stoppedBy" and a seal or a lure to hold it off.`,
    );
  }
  if (
    blindfold &&
    expert &&
    expert.interval[1] - blindfold.interval[0] < CAMERAS_WORTH &&
    expert.winRate > CAMERAS_WORTH
  ) {
    remarks.push(
      `Needs no cameras: the expert wins ${won(blindfold)} without ever seeing who is where. Give someone a "quiet" or "vague" "tell", or a list of rooms to "start" in.`,
    );
  }
  return remarks;
}

export interface Remark {
  text: string;
  trouble: boolean;
}

/** The problems, or else whether the nights are fair, if the expert and the idle bot both played. */
function fairnessOf(map: GameMap, results: readonly Result[]): Remark[] {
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

/** Whether the nights are fair, and then whether the building and the cameras matter in them. */
export function verdictOn(map: GameMap, results: readonly Result[]): Remark[] {
  const shallows = findShallows(map, results).map((text) => ({ text, trouble: true }));
  return [...fairnessOf(map, results), ...shallows];
}
