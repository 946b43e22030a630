/** `npm run bake:pictures`: renders the pictures whose source has changed. See docs/art.md. */
import { Command } from "commander";
import { runJob } from "./bake/blender.ts";
import { allJobs, chooseJobs, sourceHash, type Job } from "./bake/jobs.ts";
import { exportIfStale } from "./bake/meshes.ts";
import { PREVIEWS } from "./bake/places.ts";
import { exportSharedPoses } from "./bake/poses.ts";
import { isCurrent, readRecord, replaceRecord, writeManifests } from "./bake/records.ts";
import { findTools, type Tools } from "./bake/tools.ts";

interface Options {
  preview?: true;
  only?: string[];
  except?: string[];
  keepMeshes?: true;
}

async function bakeJob(tools: Tools, job: Job, options: Options): Promise<void> {
  console.log(job.name);
  const hash = options.only || options.except || options.keepMeshes ? "" : sourceHash(job);
  if (!options.keepMeshes) job.meshes.forEach(exportIfStale);
  if (job.poses) exportSharedPoses(job.poses);
  const preview = options.preview ?? false;
  const shots = preview ? {} : readRecord(job).shots;
  const { only = ["*"], except = [] } = options;
  const baked = await runJob(tools, job, { preview, shots, only, except });
  if (preview) return;
  await replaceRecord(job, { sourceHash: hash, ...baked });
  writeManifests(allJobs());
}

async function bake(names: string[], options: Options): Promise<void> {
  const due = chooseJobs(allJobs(), names).filter(
    (job) => options.preview || !isCurrent(readRecord(job), sourceHash(job)),
  );
  if (due.length === 0) return console.log("The pictures are up to date.");
  const tools = findTools();
  for (const job of due) await bakeJob(tools, job, options);
  if (options.preview) console.log(`The previews are in ${PREVIEWS}`);
}

try {
  await new Command("npm run bake:pictures --")
    .argument("[jobs...]", "such as office or hall-left; all of them if none is named")
    .option("--preview", "render small and rough into .cache/bake/previews")
    .option("--only <patterns...>", "take only the shots that match, such as '*/background'")
    .option("--except <patterns...>", "leave out the shots that match, such as '*/fox'")
    .option("--keep-meshes", "use the cached characters even if the sculpt has changed")
    .action(bake)
    .parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
