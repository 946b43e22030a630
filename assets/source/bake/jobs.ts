/** A job is a Python module with a `bake` function, run in a Blender process of its own. */
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { type Look, LOOKS } from "../../../src/core/vocabulary.ts";
import type { Mesh } from "./meshes.ts";
import { RENDER, ROOT, SCULPT } from "./places.ts";
import { hashFiles, pythonFiles, typeScriptFiles } from "./sources.ts";

const SETS = "sets.";
const POSES = "poses.";

export interface Job {
  name: string;
  module: string;
  meshes: Mesh[];
  /** The look that it puts in the stances that all looks share. */
  poses?: Look;
}

/** As Python names them, such as `sets.clock_tower.gears`. */
function jobModules(): string[] {
  return readdirSync(RENDER, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".py"))
    .filter((file) => /^def bake\(/m.test(readFileSync(join(RENDER, file), "utf8")))
    .map((file) => file.slice(0, -".py".length).replaceAll(sep, "."))
    .toSorted();
}

function meshesOf(looks: readonly Look[], detail: Mesh["detail"]): Mesh[] {
  return looks.map((look) => ({ look, detail }));
}

/** A set may take any look. It gets a close mesh for each `Sitting(studio, "LOOK")` that it has. */
function setJob(module: string): Job {
  const files = pythonFiles(RENDER, [module]);
  const text = files.map((file) => readFileSync(file, "utf8")).join("");
  const sitters = LOOKS.filter((look) => text.includes(`Sitting(studio, "${look}")`));
  const cast = files.includes(join(RENDER, "character.py")) ? LOOKS : [];
  const meshes = [...meshesOf(cast, "room"), ...meshesOf(sitters, "close")];
  return { name: module.slice(SETS.length).replaceAll(/[._]/g, "-"), module, meshes };
}

/** A portrait job that is named after a look needs only that look's mesh. */
function portraitJob(module: string): Job {
  const named = LOOKS.filter((look) => module.includes(look));
  const meshes = meshesOf(named.length > 0 ? named : LOOKS, "close");
  return { name: module.replaceAll(/[._]/g, "-"), module, meshes };
}

function poseJob(look: Look): Job {
  const meshes = meshesOf([look], "room");
  return { name: `poses-${look}`, module: POSES + look, meshes, poses: look };
}

export function allJobs(): Job[] {
  const modules = jobModules();
  return [
    ...modules.filter((module) => module.startsWith(SETS)).map(setJob),
    ...modules.filter((module) => !module.includes(".")).map(portraitJob),
    ...LOOKS.filter((look) => modules.includes(POSES + look)).map(poseJob),
  ];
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
