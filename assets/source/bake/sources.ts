/** Hashes of the source files that a job or a mesh is made from. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

const IMPORT = /^[ \t]*(?:from ([\w.]+) import (\([^)]*\)|.*)|import ([\w.]+))/gm;

function importedModules(source: string): string[] {
  return [...source.matchAll(IMPORT)].flatMap(([, from, names = "", whole = ""]) =>
    from ? [from, ...(names.match(/\w+/g) ?? []).map((name) => `${from}.${name}`)] : [whole],
  );
}

/** The files under `folder` of some Python modules and of all that they import. */
export function pythonFiles(folder: string, modules: string[]): string[] {
  const found = new Set<string>();
  const visit = (module: string): void => {
    const file = `${join(folder, ...module.split("."))}.py`;
    if (found.has(file) || !existsSync(file)) return;
    found.add(file);
    importedModules(readFileSync(file, "utf8")).forEach(visit);
  };
  modules.forEach(visit);
  return [...found];
}

export function typeScriptFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join(folder, name));
}

/** The same in any checkout, whatever its folder and line endings. */
export function hashFiles(root: string, files: string[]): string {
  const hash = createHash("sha256");
  const names: string[] = files.map((file) => relative(root, file).replaceAll(sep, "/"));
  for (const name of names.toSorted()) {
    hash.update(`${name}\0${readFileSync(join(root, name), "utf8").replaceAll("\r\n", "\n")}\0`);
  }
  return hash.digest("hex").slice(0, 16);
}
