/** In a clone, the player is built when it is first needed, and again once its source has changed. */
import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { digest } from "../core/hash.ts";
import type { BuiltPlayer } from "../export/player.ts";
import { writeText } from "./files.ts";
import { PACKAGE_FOLDER } from "./package-paths.ts";

const KEPT_FILE = join(PACKAGE_FOLDER, ".cache", "player.json");
const SOURCE_FOLDERS = ["src", "scripts", "assets/pictures", "assets/sounds", "assets/public"];
const MOST_PLAYER_BYTES = 64 * 1024 * 1024;

function sourceStamp(): string {
  const files = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(PACKAGE_FOLDER, folder), { recursive: true, encoding: "utf8" }).map((file) =>
      join(folder, file),
    ),
  );
  const stamps = [...files, "package.json", "package-lock.json"].map((file) => {
    const stats = statSync(join(PACKAGE_FOLDER, file), { throwIfNoEntry: false });
    return [file, stats?.size, stats?.mtimeMs];
  });
  return digest(stamps);
}

function kept(stamp: string): BuiltPlayer | null {
  try {
    const last = JSON.parse(readFileSync(KEPT_FILE, "utf8")) as { stamp: string; of: BuiltPlayer };
    return last.stamp === stamp ? last.of : null;
  } catch {
    return null;
  }
}

export async function playerFromSource(): Promise<BuiltPlayer> {
  const stamp = sourceStamp();
  const known = kept(stamp);
  if (known) return known;
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--import", "tsx", join("scripts", "build-player.ts")],
    { cwd: PACKAGE_FOLDER, maxBuffer: MOST_PLAYER_BYTES },
  );
  const built = JSON.parse(stdout) as BuiltPlayer;
  try {
    mkdirSync(dirname(KEPT_FILE), { recursive: true });
    writeText(KEPT_FILE, JSON.stringify({ stamp, of: built }));
  } catch {
    // A read-only clone builds it each time.
  }
  return built;
}
