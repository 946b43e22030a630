/** A bot that someone wrote as a JavaScript module. It has no hands, and is asked before every tick. */
import type { GameMap } from "../building/game-map.ts";
import { NEVER_MS } from "../core/time.ts";
import { toMapFile } from "../map/map-file.ts";
import type { MapFile } from "../map/schema.ts";
import type { Command } from "../night/command.ts";
import type { Night } from "../night/night.ts";
import type { PlayerView } from "../night/player-view.ts";
import { readScript } from "../replay/script.ts";

type Strategy = (view: PlayerView) => unknown;

/** The module's default export. What it returns is checked, since anyone may have written it. */
export type BotModule = (start: { map: MapFile; night: number; seed: number }) => unknown;

/** The bot's own fault. The `cause` is what it threw, if it threw. */
export class BotError extends Error {
  /** The function of the bot's that threw, or gave a wrong answer. */
  readonly culprit: BotModule | Strategy;

  constructor(message: string, culprit: BotModule | Strategy, cause: unknown) {
    super(message, { cause });
    this.culprit = culprit;
  }
}

class WrongAnswer extends Error {}

const LONGEST_SHOWN = 100;
const MOST_COMMANDS_KEPT = 10_000;

function toJson(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}

function shown(value: unknown): string {
  if (value === undefined) return "nothing";
  const text = toJson(value) ?? `a value of the type ${typeof value} that is not plain data`;
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

function refusePromise(answer: unknown): void {
  if (!(answer instanceof Promise)) return;
  answer.catch(() => {});
  throw new WrongAnswer('This function must answer at once, so it cannot be "async".');
}

/** A command is read as a script's is, with the same leniency and the same hints. */
function readCommand(given: unknown, map: GameMap): Command {
  const wrong = (why: string): WrongAnswer =>
    new WrongAnswer(`This function gave ${shown(given)}, which is not a command. ${why}`);
  const isObject = typeof given === "object" && given !== null && !Array.isArray(given);
  const script = isObject ? toJson([{ ...given, t: 0 }]) : undefined;
  if (!script) throw wrong('A command looks like {"type": "door", "door": "left", "shut": true}.');
  const { commands, diagnostics } = readScript(script, map);
  if (!commands) throw wrong(diagnostics.filter(({ severity }) => severity === "error")[0].message);
  const { t: _, ...command } = commands[0];
  return command;
}

/** Plays nights on one map. */
export class ModuleBot {
  private readonly module: BotModule;
  private readonly map: GameMap;
  private readonly mapJson: string;
  private readonly known = new Map<string | undefined, Command>();

  constructor(module: BotModule, map: GameMap) {
    this.module = module;
    this.map = map;
    this.mapJson = JSON.stringify(toMapFile(map));
  }

  /** To the night's end. Throws a BotError. */
  play(night: Night): void {
    const strategy = blaming(this.module, night, () => this.start(night));
    const ask = (): Command[] => this.commandsIn(strategy(night.view()));
    while (!night.outcome && night.nowMs < NEVER_MS) {
      for (const command of blaming(strategy, night, ask)) night.send(command);
      night.tick();
    }
  }

  private start({ setup: { night, seed } }: Night): Strategy {
    const { module } = this;
    // A copy for each night, so that what the bot does to it changes no other.
    const strategy = module({ map: JSON.parse(this.mapJson) as MapFile, night, seed });
    if (typeof strategy === "function") return strategy as Strategy;
    refusePromise(strategy);
    throw new WrongAnswer(
      `The default export must return a function of the view, and it gave ${shown(strategy)}.`,
    );
  }

  private commandsIn(answer: unknown): Command[] {
    if (answer === undefined || answer === null) return [];
    refusePromise(answer);
    return Array.from(Array.isArray(answer) ? answer : [answer], (given) => this.read(given));
  }

  private read(given: unknown): Command {
    const json = toJson(given);
    if (this.known.size > MOST_COMMANDS_KEPT) this.known.clear();
    let command = this.known.get(json);
    if (!command) this.known.set(json, (command = readCommand(given, this.map)));
    return command;
  }
}

/** What was thrown, in words. It need not be an Error. */
export function thrownInWords(thrown: unknown): string {
  if (thrown instanceof WrongAnswer) return thrown.message;
  return thrown instanceof Error ? String(thrown) : `This threw ${shown(thrown)}.`;
}

function blaming<T>(culprit: BotModule | Strategy, { setup, nowMs }: Night, call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    const when = `night ${setup.night}, seed ${setup.seed}, ${nowMs / 1000} s`;
    throw new BotError(`${thrownInWords(thrown)} (${when})`, culprit, thrown);
  }
}
