/** A job is a Python module with a `bake` function, run in a Blender process of its own. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LOOKS } from "../../../src/core/vocabulary.ts";
import type { Mesh } from "./meshes.ts";
import { RENDER, ROOT, SCULPT } from "./places.ts";
import { hashFiles, pythonFiles, typeScriptFiles } from "./sources.ts";

export interface Job {
  name: string;
  module: string;
  meshes: Mesh[];
}

function jobModules(folder: string): string[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".py"))
    .filter((file) => /^def bake\(/m.test(readFileSync(join(folder, file), "utf8")))
    .map((file) => file.slice(0, -".py".length))
    .toSorted();
}

function setJob(stem: string): Job {
  const module = `sets.${stem}`;
  const hasCast = pythonFiles(RENDER, [module]).includes(join(RENDER, "character.py"));
  const meshes = hasCast ? LOOKS.map((look): Mesh => ({ look, detail: "room" })) : [];
  return { name: stem.replaceAll("_", "-"), module, meshes };
}

/** A portrait job that is named after a look needs only that look's mesh. */
function portraitJob(module: string): Job {
  const named = LOOKS.filter((look) => module.includes(look));
  const meshes = (named.length > 0 ? named : LOOKS).map((look): Mesh => ({
    look,
    detail: "close",
  }));
  return { name: module.replaceAll("_", "-"), module, meshes };
}

export function allJobs(): Job[] {
  return [...jobModules(join(RENDER, "sets")).map(setJob), ...jobModules(RENDER).map(portraitJob)];
}

/** The named jobs in the order given, or all of them. */
export function chooseJobs(jobs: Job[], names: string[]): Job[] {
  if (names.length === 0) return jobs;
  return names.map((name) => {
    const job = jobs.find((candidate) => candidate.name === name);
    if (job) return job;
    const known = jobs.map((candidate) => candidate.name).join(", ");
    throw new Error(`There is no job "${name}". The jobs are: ${known}.`);
  });
}

export function sourceHash(job: Job): string {
  const sculpt = job.meshes.length > 0 ? typeScriptFiles(SCULPT) : [];
  return hashFiles(ROOT, [
    ...pythonFiles(RENDER, ["run", "studio.denoise", job.module]),
    ...sculpt,
  ]);
}
