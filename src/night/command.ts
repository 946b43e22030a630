/** The one definition of commands. Their type, and what scripts and tapes may hold, follow the tools. */
import * as z from "zod/mini";
import { NEVER_MS } from "../core/time.ts";
import type { AnyTool, CommandOf } from "../engine/tool.ts";
import { type ListedTool, TOOLS } from "../tools/registry.ts";

/** Commands are absolute, never toggles, so repeating one is harmless. */
export type Command = CommandOf<ListedTool>;

/** It applies once the clock has reached `t` seconds, before the next tick. */
export type TimedCommand = Command & { t: number };

export const clockSchema = z.number().check(z.gte(0), z.lte(NEVER_MS / 1000 - 1));

const kinds = TOOLS.flatMap((tool: AnyTool) =>
  Object.entries(tool.commands).map(([type, fields]) => ({ tool, type, fields })),
);

const [first, ...others] = kinds.map(({ type, fields }) =>
  z.object({ t: clockSchema, type: z.literal(type), ...fields }),
);

export const commandSchema = z.discriminatedUnion("type", [
  first,
  ...others,
]) as unknown as z.ZodMiniType<TimedCommand>;

z.globalRegistry.add(commandSchema, { noun: "command" });

const owners = new Map(kinds.map(({ type, tool }) => [type, tool]));

export function toolOf(command: Command): AnyTool {
  return owners.get(command.type) as AnyTool;
}

/** Throws a TypeError that names the cause, for what a script outside the game has sent. */
export function checkCommand(given: unknown): Command {
  const { data, error } = commandSchema.safeParse({ ...(given as object), t: 0 });
  if (!data) {
    const field = error.issues[0].path.join(".");
    throw new TypeError(`${JSON.stringify(given)} is no command: "${field}" is missing or wrong.`);
  }
  const { t: _, ...command } = data;
  return command;
}
