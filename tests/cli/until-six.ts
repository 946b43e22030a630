/** Runs the command as a user would. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const FROM_SOURCE = [
  "--import",
  new URL("../../node_modules/tsx/dist/loader.mjs", import.meta.url).href,
  fileURLToPath(new URL("../../src/cli/main.ts", import.meta.url)),
];

export const emptyFolder = () => mkdtempSync(join(tmpdir(), "until-six-"));

/** `program` is what Node runs, and `cwd` is where the user stands. */
export function untilSix(program: string[], cwd: string) {
  const run = (call: string, input?: string) =>
    spawnSync(process.execPath, [...program, ...call.split(" ")], { cwd, input, encoding: "utf8" });

  /** Resolves once the command has printed its address. */
  async function serve(...call: string[]) {
    const child = spawn(process.execPath, [...program, ...call, "--no-open"], { cwd });
    const exited = once(child, "exit");
    let errors = "";
    child.stderr.on("data", (chunk) => (errors += chunk));
    const [printed] = await Promise.race([once(child.stdout, "data"), exited]);
    const url = /http:\S+/.exec(String(printed))?.[0];
    if (!url) throw new Error(`The server did not start: ${errors}`);
    const stop = async () => {
      child.kill();
      await exited;
    };
    return { url, stop, errors: () => errors };
  }

  return { run, serve };
}
