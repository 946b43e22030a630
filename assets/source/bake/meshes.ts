/** Keeps the sculpted characters in the cache, exporting one again when the sculpt has changed. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { type Look, LOOKS } from "../../../src/core/vocabulary.ts";
import { MESHES, ROOT, SCULPT } from "./places.ts";
import { hashFiles, typeScriptFiles } from "./sources.ts";

export interface Mesh {
  look: Look;
  detail: "room" | "close";
}

/**
 * No look is built from another's folder, the list of them or the shared stances, and no room mesh
 * from the close-ups.
 */
function sourcesOf({ look, detail }: Mesh): string[] {
  const others = LOOKS.filter((other) => other !== look);
  const unused = [...others, "anywhere", ...(detail === "room" ? ["close-ups"] : [])];
  return typeScriptFiles(SCULPT)
    .filter((file) => file !== join(SCULPT, "cast.ts"))
    .filter((file) => !unused.some((folder) => file.startsWith(join(SCULPT, folder) + sep)));
}

export function exportIfStale({ look, detail }: Mesh): void {
  const stem = join(MESHES, `${look}-${detail}`);
  const hash = hashFiles(ROOT, sourcesOf({ look, detail }));
  const complete = [".json", ".bin", ".hash"].every((suffix) => existsSync(stem + suffix));
  if (complete && readFileSync(`${stem}.hash`, "utf8") === hash) return;
  mkdirSync(MESHES, { recursive: true });
  const command = ["--import", "tsx", join(SCULPT, "export.ts"), look, MESHES, "--detail", detail];
  execFileSync(process.execPath, command, { cwd: ROOT, stdio: "inherit" });
  writeFileSync(`${stem}.hash`, hash);
}
