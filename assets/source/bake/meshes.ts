/** Keeps the sculpted characters in the cache, exporting one again when the sculpt has changed. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Look } from "../../../src/core/vocabulary.ts";
import { MESHES, ROOT, SCULPT } from "./places.ts";
import { hashFiles, typeScriptFiles } from "./sources.ts";

export interface Mesh {
  look: Look;
  detail: "room" | "close";
}

export function exportIfStale({ look, detail }: Mesh): void {
  const stem = join(MESHES, `${look}-${detail}`);
  const hash = hashFiles(ROOT, typeScriptFiles(SCULPT));
  const complete = [".json", ".bin", ".hash"].every((suffix) => existsSync(stem + suffix));
  if (complete && readFileSync(`${stem}.hash`, "utf8") === hash) return;
  mkdirSync(MESHES, { recursive: true });
  const command = ["--import", "tsx", join(SCULPT, "export.ts"), look, MESHES, "--detail", detail];
  execFileSync(process.execPath, command, { cwd: ROOT, stdio: "inherit" });
  writeFileSync(`${stem}.hash`, hash);
}
