/** Runs the command as a user would. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** One process, with no launcher in front of it, so that a signal reaches the command itself. */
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

  /** `output` grows as the command prints. */
  function start(call: string | string[]) {
    const words = typeof call === "string" ? call.split(" ") : call;
    const child = spawn(process.execPath, [...program, ...words], { cwd });
    const output = { stdout: "", stderr: "" };
    child.stdout.on("data", (text) => (output.stdout += text));
    child.stderr.on("data", (text) => (output.stderr += text));
    return { child, output };
  }

  /** Resolves once the command has printed its address. */
  async function serve(...call: string[]) {
    const { child, output } = start([...call, "--no-open"]);
    const exited = once(child, "exit");
    const [printed] = await Promise.race([once(child.stdout, "data"), exited]);
    const url = /http:\S+/.exec(String(printed))?.[0];
    if (!url) throw new Error(`The server did not start: ${output.stderr}`);
    const stop = async () => {
      child.kill();
      await exited;
    };
    return { url, stop, errors: () => output.stderr };
  }

  return { run, start, serve };
}
