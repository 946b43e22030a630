/** Finds the programs that the bake needs, and says how to get the missing ones. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

export interface Tools {
  blender: string;
  denoiserFolder: string;
}

const APT = "On Debian 12: apt-get install blender python3-numpy webp";

function runs(program: string, flag: string): boolean {
  return spawnSync(program, [flag], { stdio: "ignore" }).status === 0;
}

function hasDenoiser(folder: string): boolean {
  return ["so", "dylib"].some((suffix) =>
    existsSync(join(folder, "lib", `libOpenImageDenoise.${suffix}`)),
  );
}

function findDenoiser(): string {
  const chosen = process.env["OIDN_DIR"];
  if (chosen) {
    if (hasDenoiser(chosen)) return chosen;
    throw new Error(`OIDN_DIR is ${chosen}, which has no lib/libOpenImageDenoise.`);
  }
  const cache = process.env["XDG_CACHE_HOME"] || join(homedir(), ".cache");
  const folder = join(cache, "until-six", "oidn");
  if (hasDenoiser(folder)) return folder;
  const install = ["create", "-y", "-p", folder, "-c", "conda-forge", "openimagedenoise"];
  spawnSync("micromamba", install, { stdio: "inherit" });
  if (hasDenoiser(folder)) return folder;
  throw new Error(
    `Open Image Denoise 2 is missing. Set OIDN_DIR to it, or run: micromamba ${install.join(" ")}`,
  );
}

export function findTools(): Tools {
  const blender = process.env["BLENDER"] || "blender";
  if (!runs(blender, "--version")) {
    throw new Error(`Could not run "${blender}". Install Blender 3.4 or set BLENDER. ${APT}`);
  }
  if (!runs("cwebp", "-version")) throw new Error(`Could not run "cwebp". ${APT}`);
  return { blender, denoiserFolder: findDenoiser() };
}
