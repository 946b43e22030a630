/** Finds and installs the programs that the browser tests drive. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const IS_ROOT = process.getuid?.() === 0;

/** The program that an environment variable names, or else the first of these on the PATH. */
export function findProgram(names: string[], variable?: string): string | undefined {
  const given = variable && process.env[variable];
  if (given) {
    if (existsSync(given)) return given;
    throw new Error(`${variable} is "${given}", but there is no such file.`);
  }
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
}

/** The command that installs Playwright's own build of a browser. */
export function fromPlaywright(browser: string): string {
  return `npx playwright install ${browser}${IS_ROOT ? " --with-deps" : ""}`;
}

/** The command that installs Debian's packages, for whoever may run it. */
export function fromDebian(packages: string): string[] {
  return IS_ROOT ? [`apt-get update && apt-get install -y ${packages}`] : [];
}

/** Tries each command in turn, until `find` finds something. */
export function findOrInstall<Found>(
  name: string,
  find: () => Found | undefined,
  commands: string[],
): Found | undefined {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  for (const command of commands) {
    if (find()) break;
    console.error(`No ${name} was found. Trying: ${command}`);
    spawnSync(command, { shell: true, stdio: ["ignore", 2, 2], env });
  }
  return find();
}
