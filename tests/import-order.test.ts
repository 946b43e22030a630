import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FOLDER_ORDER } from "../scripts/import-order.ts";

test("every folder of the source has its place in the order of imports", () => {
  expect(FOLDER_ORDER.flat()).toEqual(expect.arrayContaining(readdirSync("src")));
});

test("the linter refuses an import that points the wrong way, even of a type or on demand", () => {
  const folder = mkdtempSync(join(tmpdir(), "until-six-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of [".oxlintrc.json", ".oxlintrc.imports.json"]) cpSync(name, join(folder, name));
  const files = {
    "src/night/fine.ts": 'export * from "../engine/world.ts";',
    "src/engine/type.ts": 'export type { Night } from "../night/night.ts";',
    "src/editor/ui/late.ts": 'export const app = import("../../app/app.tsx");',
    "src/map/beside.ts": 'export * from "../night/night.ts";',
    "src/arcade/rules/screen.ts": 'export * from "../view/play.tsx";',
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const linter = resolve("node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [linter, "--format", "json"], { cwd: folder });
  const blamed = JSON.parse(String(stdout)).diagnostics.map((found: any) => found.filename);
  expect(blamed.sort()).toEqual(Object.keys(files).slice(1).sort());
});
