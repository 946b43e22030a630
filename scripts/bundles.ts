import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { PACKAGE_FOLDER } from "../src/cli/package-paths.ts";
import { FAST_RULES } from "./fast-rules.ts";

/** Lists the bundled packages with their licenses. */
const license = { fileName: "licenses.md" };

export async function buildSite(): Promise<void> {
  await build({ root: PACKAGE_FOLDER, logLevel: "warn", build: { license } });
}

/** One flat folder that needs only Node, and sharp for exports: the command, and each of its threads. */
export async function buildCommandLine(
  outDir = join(PACKAGE_FOLDER, "dist", "cli"),
  otherPrograms: string[] = [],
): Promise<void> {
  const source = join(PACKAGE_FOLDER, "src", "cli");
  const workers = readdirSync(source).filter((file) => file.endsWith("-worker.ts"));
  await build({
    root: PACKAGE_FOLDER,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    // Only a run from source uses Vite, and sharp is native code.
    ssr: { noExternal: true, external: ["vite", "sharp"] },
    build: {
      ssr: true,
      target: "node20",
      outDir,
      emptyOutDir: true,
      license,
      rolldownOptions: {
        ...FAST_RULES,
        input: ["main.ts", ...workers].map((file) => join(source, file)).concat(otherPrograms),
        output: {
          ...FAST_RULES.output,
          entryFileNames: "[name].js",
          chunkFileNames: "[name]-[hash].js",
        },
      },
    },
  });
  chmodSync(join(outDir, "main.js"), 0o755);
}
