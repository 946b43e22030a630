import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll } from "vitest";
import { buildCommandLine } from "../../scripts/bundles.ts";
import { emptyFolder } from "./until-six.ts";

// The bundle, laid out as in the package, and far from any node_modules.
// It starts several times faster than the source, and takes less than one such start to build.
export const PACKAGE = emptyFolder();
await buildCommandLine(join(PACKAGE, "dist/cli"));
for (const path of ["rooms", "package.json"])
  cpSync(path, join(PACKAGE, path), { recursive: true });
afterAll(() => rmSync(PACKAGE, { recursive: true }));

export const BUILT = [join(PACKAGE, "dist/cli/main.js")];
