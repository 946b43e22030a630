/** The seam between a night and one of the office's tools. */
import type { GameMap } from "../building/game-map.ts";
import type { Door, Stopper } from "../core/vocabulary.ts";
import type { ChartPart, ToolEvent } from "./chart-kit.ts";
import type { Fields, Settings } from "./fields.ts";
import type { World } from "./world.ts";

/** For each type of command, its fields. */
export type CommandFields = Record<string, Fields>;

export type CommandsIn<C extends CommandFields> = {
  [Type in keyof C & string]: { type: Type } & Settings<C[Type]>;
}[keyof C & string];

/** Numbers that change as the night goes on, by the same rules as an animatronic's. */
export interface Timer {
  /** It is left alone until then. */
  readonly idleUntilMs: number;
  tick(): void;
}

/** A timer with a number that changes in every tick, for as long as its `idleUntilMs` is 0. */
export interface Gauge extends Timer {
  /** In how many ticks it may next act, if the player does nothing until then. */
  ticksToDeadline(): number;
  /** Has the effect of that many ticks, all before its deadline. The clock has passed them. */
  pass(ticks: number): void;
}

/** One tool during one night. */
export interface ToolInUse<Command, View> {
  /** The bars of power that it draws now. */
  readonly bars: number;
  /** It runs before the animatronics do, and only while the power is on. */
  readonly timer?: Timer | Gauge;
  /** What to ask the chart. Null if the command can do nothing here, whatever the chart's state. */
  eventFor(command: Command): ToolEvent | null;
  /** Carries out what the chart's new state does not say of a command that counts. */
  obey?(command: Command): void;
  /** Brings the world into line with the chart, after any change in either. */
  follow(): void;
  /** What it puts in the way of anyone who comes in by that entrance now. */
  stopperAt?(door: Door): Stopper | null;
  /** Writes its part of the `PlayerView`, which may hold what it wrote the last time. */
  show(view: View): void;
  /** What it is being used on now, for the tape: a door, a room, or "" for nothing in particular. */
  uses(): string[];
  /** All that its future depends on, as JSON. Undefined, which leaves the hash alone, if unused. */
  state?(): unknown;
}

export interface Tool<C extends CommandFields, F extends Fields, View> {
  /** Its key in a map's `tools`, and the name of its region and its posture in the chart. */
  name: string;
  /** For the schema, the editor and the manual. */
  description: string;
  /** Whether an office has it when its map does not say. A map cannot take one that is `always` away. */
  usual: boolean | "always";
  /** Its numbers, with their defaults and help text. */
  fields: F;
  /** The field that a map may give alone, as a bare list. */
  listField?: string;
  commands: C;
  chart: ChartPart;
  equip(world: World, settings: Settings<F>): ToolInUse<CommandsIn<C>, View>;
  /** Follows "You": "shut the left door". */
  commandInWords(map: GameMap, command: CommandsIn<C>): string;
  /** A whole sentence, without its period, for an event of the type `tool`. */
  eventInWords?(map: GameMap, did: string, on: string): string;
  /** For a tool that draws power. `use` follows "You had": "the left door shut". */
  drainInWords?(map: GameMap, on: string): { use: string; tip: string; bars?: number };
}

/** Works out a tool's types from its definition. */
export function defineTool<C extends CommandFields, F extends Fields, View>(
  tool: Tool<C, F, View>,
): Tool<C, F, View> {
  return tool;
}

/** The loader checks a tool's settings, and a night gives it only its own commands. */
export interface AnyTool extends Omit<
  Tool<CommandFields, Fields, object>,
  "equip" | "commandInWords"
> {
  equip(world: World, settings: object): AnyToolInUse;
  commandInWords(map: GameMap, command: { type: string }): string;
}

export type AnyToolInUse = ToolInUse<{ type: string }, object>;

export type CommandOf<T> = T extends { commands: infer C extends CommandFields }
  ? CommandsIn<C>
  : never;

/** The parts of all these tools together. */
export type ViewOf<T> = (
  T extends { equip(...given: never): { show(view: infer View): void } }
    ? (part: View) => void
    : never
) extends (whole: infer Whole) => void
  ? Whole
  : never;
