/** A copy of the source with some edits, standing in for a release that is yet to come. */
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished } from "vitest";

/** For each path, a new file's text, or what to replace in one that exists. */
export type Edits = Record<string, string | [from: string | RegExp, to: string][]>;

export function laterRelease(edits: Edits) {
  // Inside the project, so that it finds the packages.
  mkdirSync(".cache", { recursive: true });
  const root = resolve(mkdtempSync(".cache/later-release-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const path of ["src", "tests/releases", "tsconfig.json", "tsconfig.base.json"]) {
    cpSync(path, join(root, path), { recursive: true });
  }
  for (const path of ["assets", "rooms", "tests/fixtures"])
    symlinkSync(resolve(path), join(root, path), "junction");
  for (const [path, edit] of Object.entries(edits)) {
    const file = join(root, path);
    let text = typeof edit === "string" ? edit : readFileSync(file, "utf8");
    for (const [from, to] of typeof edit === "string" ? [] : edit) {
      expect(text, path).toMatch(from);
      text = text.replace(from, to);
    }
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  return { root, load: (path: string): Promise<any> => import(join(root, path)) };
}
