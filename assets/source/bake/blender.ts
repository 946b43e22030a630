/** Runs one job in Blender. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Job } from "./jobs.ts";
import { MESHES, NEGATIVES, PICTURES, PREVIEWS, RENDER } from "./places.ts";
import type { Baked } from "./records.ts";
import type { Tools } from "./tools.ts";

export interface Order {
  preview: boolean;
  /** Patterns of the shots to take. */
  only: string[];
  except: string[];
  /** The job's shots as last baked. */
  shots: Baked["shots"];
}

const PROGRESS = "bake: ";

export async function runJob(tools: Tools, job: Job, order: Order): Promise<Baked> {
  const folder = mkdtempSync(join(tmpdir(), "until-six-bake-"));
  const result = join(folder, "result.json");
  const pictures = order.preview ? PREVIEWS : PICTURES;
  const places = { result, pictures, meshes: MESHES, negatives: NEGATIVES };
  const flags = ["--background", "--factory-startup", "--python-exit-code", "1"];
  const script = ["--python", join(RENDER, "run.py")];
  const argument = JSON.stringify({ ...order, ...places, module: job.module });
  try {
    const blender = spawn(tools.blender, [...flags, ...script, "--", argument], {
      env: { ...process.env, OIDN_DIR: tools.denoiserFolder, OPENBLAS_NUM_THREADS: "1" },
      stdio: ["ignore", "pipe", "inherit"],
    });
    createInterface(blender.stdout).on("line", (line) => {
      if (line.startsWith(PROGRESS)) console.log(`  ${line.slice(PROGRESS.length)}`);
    });
    const [code] = await once(blender, "close");
    if (code !== 0) throw new Error(`Blender failed on the job "${job.name}".`);
    return JSON.parse(readFileSync(result, "utf8")) as Baked;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
