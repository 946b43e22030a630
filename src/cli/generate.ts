import { type Command, InvalidArgumentError } from "commander";
import { GENERATED_ROOMS, generateMap } from "../map/generate.ts";
import { seedOption, wholeNumber } from "./options.ts";
import { toolSetOf } from "../map/making/fit-tools.ts";
import { TOOL_CHOICES } from "../map/tools.ts";

function toolList(typed: string): string[] {
  try {
    return [...toolSetOf(typed.split(/[\s,]+/).filter(Boolean))];
  } catch (error) {
    throw new InvalidArgumentError((error as RangeError).message);
  }
}

export function addGenerate(program: Command): void {
  const { least, usual, most } = GENERATED_ROOMS;
  program
    .command("generate")
    .description("print a new playable map")
    .addOption(seedOption("the same seed gives the same building"))
    .option(
      "--rooms <N>",
      `how many rooms, from ${least} to ${most}`,
      wholeNumber(least, most),
      usual,
    )
    .option(
      "--tools <LIST>",
      `all that the office has, with commas: any of ${TOOL_CHOICES.map(({ name }) => name).join(", ")}`,
      toolList,
    )
    .action((options: { seed: number; rooms: number; tools?: string[] }) => {
      process.stdout.write(generateMap(options));
    });
}
