/** Usage: tsx export.ts LOOK OUTPUT_DIR --detail room|close */
import { join } from "node:path";
import { Argument, Option, program } from "commander";
import { LOOKS, type Look } from "../../../src/core/vocabulary.ts";
import { CAST } from "./cast.ts";
import { closeUps } from "./close-ups/close-ups.ts";
import { DETAILS, type Detail } from "./kit/parts.ts";
import { writeCharacter } from "./mesh-file.ts";

program
  .description("Mesh one look, with all its poses, as LOOK-DETAIL.json and LOOK-DETAIL.bin.")
  .addArgument(new Argument("<look>").choices(LOOKS))
  .argument("<output-dir>")
  .addOption(new Option("--detail <detail>").choices(DETAILS).default("room"))
  .action((look: Look, outputDir: string, { detail }: { detail: Detail }) => {
    const character = CAST[look]();
    const stances = detail === "close" ? closeUps(look) : character.stances;
    const triangles = writeCharacter(
      { ...character, stances },
      detail,
      join(outputDir, `${look}-${detail}`),
    );
    console.log(`${look}-${detail}: ${triangles} triangles`);
  })
  .parse();
