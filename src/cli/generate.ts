import type { Command } from "commander";
import { GENERATED_ROOMS, generateMap } from "../map/generate.ts";
import { seedOption, wholeNumber } from "./options.ts";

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
    .action((options: { seed: number; rooms: number }) => {
      process.stdout.write(generateMap(options));
    });
}
