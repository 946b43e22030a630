/** Which folders of `src/` may import which, as settings for the linter. */

/** A folder may import only those on earlier lines, so no cycle can form between folders. */
export const HEADLESS_ORDER = [
  ["core"],
  ["graph", "json"],
  ["building"],
  ["engine"],
  ["behaviors", "tools", "triggers"],
  ["night", "map"],
  ["replay", "import"],
  ["bots"],
  ["analysis", "save", "games"],
  ["modes"],
];

export const FOLDER_ORDER = [
  ...HEADLESS_ORDER,
  ["art"],
  ["view", "input"],
  ["audio"],
  ["ui", "own"],
  ["tool-ui", "export"],
  ["review", "arcade", "editor"],
  ["app", "cli"],
];

const HEADLESS_PARTS = ["editor/model", "arcade/rules"];

const SCREEN_PACKAGES = ["pixi.js", "howler", "preact", "preact/*", "@preact/*", "node:*"];

function override(folder: string, barred: string[], headless: boolean): object {
  const order = {
    regex: `^(\\.\\./)+(${barred.join("|")})/`,
    message: "Imports point one way: see scripts/import-order.ts.",
  };
  const packages = { group: SCREEN_PACKAGES, message: "The rules are headless." };
  const rules = {
    "no-restricted-imports": ["error", { patterns: headless ? [order, packages] : [order] }],
    ...(headless && {
      "no-restricted-globals": ["error", "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    }),
  };
  return { files: [`src/${folder}/**`], rules };
}

export function importRules(): object {
  const folders = FOLDER_ORDER.flatMap((line, index) =>
    line.map((folder) => {
      const barred = FOLDER_ORDER.slice(index).flat();
      return override(
        folder,
        barred.filter((other) => other !== folder),
        index < HEADLESS_ORDER.length,
      );
    }),
  );
  const screens = FOLDER_ORDER.slice(HEADLESS_ORDER.length).flat();
  const parts = HEADLESS_PARTS.map((part) => override(part, screens, true));
  return { overrides: [...folders, ...parts] };
}
