/** Builds the player: the game as an export carries it, in one script. */
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";
import { PACKAGE_FOLDER } from "../src/cli/package-paths.ts";
import type { BuiltPlayer } from "../src/export/player.ts";

/** The app loads these on demand, and an exported game offers no way to any of them. */
const LEFT_OUT =
  /\/src\/(editor|arcade|import|export|games)\/|\/src\/(map\/generate|ui\/file-store|app\/kept-art)\.ts$/;
const NOTHING = "\0left-out";
const LICENSES = "licenses.md";
const FONTS = ["vt323", "special-elite"];

const leaveOut: Plugin = {
  name: "leave-out",
  enforce: "pre",
  async resolveId(source, importer, { kind }) {
    if (kind !== "dynamic-import") return null;
    const found = await this.resolve(source, importer);
    return found && LEFT_OUT.test(found.id) ? NOTHING : found;
  },
  load: (id) => (id === NOTHING ? "export {};" : null),
};

function read(path: string): string {
  return readFileSync(join(PACKAGE_FOLDER, path), "utf8");
}

function licensesOf(packages: string): string {
  const fonts = FONTS.map(
    (font) => `## The font ${font}\n\n${read(`node_modules/@fontsource/${font}/LICENSE`)}`,
  );
  return [`# Made with Until Six\n\n${read("LICENSE")}`, packages, ...fonts].join("\n\n");
}

function bakedInSource(): Record<string, string> {
  const assets = join(PACKAGE_FOLDER, "assets");
  const names = ["pictures", "sounds", "public"].flatMap((folder) =>
    readdirSync(join(assets, folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(webp|webm|m4a|svg)$/.test(file))
      .map((file) => relative(assets, join(assets, folder, file)).replaceAll("\\", "/")),
  );
  return Object.fromEntries(names.map((name) => [name, `assets/${name}`]));
}

/** Its `baked` paths are those of the source. */
export async function buildPlayer(): Promise<BuiltPlayer> {
  const { output } = (await build({
    root: PACKAGE_FOLDER,
    configFile: false,
    mode: "player",
    base: "./",
    publicDir: false,
    logLevel: "error",
    plugins: [leaveOut],
    build: {
      write: false,
      target: "es2022",
      cssCodeSplit: false,
      modulePreload: false,
      license: { fileName: LICENSES },
      assetsInlineLimit: (file) => !/\/assets\/(pictures|sounds)\/|\.woff$/.test(file),
      rolldownOptions: {
        input: join(PACKAGE_FOLDER, "src", "app", "main.tsx"),
        output: { format: "iife" },
      },
    },
  })) as Rolldown.RolldownOutput;
  const textOf = (name: RegExp): string =>
    output
      .flatMap((file) => (file.type === "asset" && name.test(file.fileName) ? [file.source] : []))
      .map((source) => Buffer.from(source).toString())
      .join("\n");
  return {
    script: output[0].code,
    // Every browser that runs the game reads WOFF2.
    style: textOf(/\.css$/).replace(/,\s*url\([^)]*\.woff\)\s*format\("woff"\)/g, ""),
    licenses: licensesOf(textOf(/^licenses\.md$/)),
    baked: bakedInSource(),
  };
}
