/** Lints the bake's Python and checks its format, with the build of Ruff that needs only Node. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Diagnostic, PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { parse } from "smol-toml";

const FOLDER = join(import.meta.dirname, "..", "assets", "source", "render");

const settings = parse(readFileSync(join(FOLDER, "ruff.toml"), "utf8"));
const ruff = new Workspace(structuredClone(settings), PositionEncoding.Utf16);

for (const file of readdirSync(FOLDER, { recursive: true, encoding: "utf8" })) {
  if (!file.endsWith(".py")) continue;
  const path = join(FOLDER, file);
  const text = readFileSync(path, "utf8");
  const problems = (ruff.check(text) as Diagnostic[]).map(
    ({ code, message, start_location: { row } }) => `${path}:${row} ${code} ${message}`,
  );
  if (ruff.format(text) !== text) problems.push(`${path} needs "ruff format".`);
  for (const problem of problems) console.error(problem);
  if (problems.length > 0) process.exitCode = 1;
}
