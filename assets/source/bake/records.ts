/** The committed record of each job's last bake, and the manifests that are merged from them. */
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import type { Picture } from "../../../src/art/art-types.ts";
import type { Job } from "./jobs.ts";
import { PICTURES, RECORDS } from "./places.ts";

type Tree = Record<string, unknown>;

export interface Baked {
  shots: Record<string, { hash: string; picture: Picture }>;
  /** This job's part of each manifest, by the manifest's file name. */
  art: Tree;
}

export interface JobRecord extends Baked {
  /** Empty after a partial bake, so that the next one looks at every shot. */
  sourceHash: string;
}

function recordPath(job: Job): string {
  return join(RECORDS, `${job.name}.json`);
}

export function readRecord(job: Job): JobRecord {
  if (!existsSync(recordPath(job))) return { sourceHash: "", shots: {}, art: {} };
  return JSON.parse(readFileSync(recordPath(job), "utf8")) as JobRecord;
}

export function isCurrent(record: JobRecord, sourceHash: string): boolean {
  const files = Object.values(record.shots).map(({ picture }) => join(PICTURES, picture.file));
  return record.sourceHash === sourceHash && files.every((file) => existsSync(file));
}

/** Also deletes the pictures that the job no longer takes. */
export async function replaceRecord(job: Job, record: JobRecord): Promise<void> {
  for (const [name, { picture }] of Object.entries(readRecord(job).shots)) {
    if (!Object.hasOwn(record.shots, name)) rmSync(join(PICTURES, picture.file), { force: true });
  }
  const filepath = recordPath(job);
  const style = { ...(await resolveConfig(filepath)), filepath };
  writeFileSync(filepath, await format(JSON.stringify(record), style));
}

function isTree(value: unknown): value is Tree {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Shots that were never taken are null, and are left out. */
export function mergeArt(into: Tree, part: Tree): Tree {
  const merged = { ...into };
  for (const [key, value] of Object.entries(part)) {
    const earlier = merged[key];
    if (isTree(value)) merged[key] = mergeArt(isTree(earlier) ? earlier : {}, value);
    else if (Array.isArray(value)) merged[key] = value.filter((item) => item !== null);
    else if (value !== null) merged[key] = value;
  }
  return merged;
}

export function mergedManifests(jobs: Job[]): Tree {
  return jobs.map((job) => readRecord(job).art).reduce(mergeArt, {});
}

export function writeManifests(jobs: Job[]): void {
  for (const [file, manifest] of Object.entries(mergedManifests(jobs))) {
    writeFileSync(join(PICTURES, file), `${JSON.stringify(manifest, null, 2)}\n`);
  }
}
