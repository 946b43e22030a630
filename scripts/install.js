// Installs the packages when they are missing or older than the lock file.
// It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { nodeWarning } from "./node-version.js";

const root = new URL("..", import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), "utf8"));
const packagesIn = (path) => readJson(path).packages;

function isInstalled() {
  const record = "node_modules/.package-lock.json";
  if (!existsSync(new URL(record, root))) return false;
  if (!existsSync(new URL("package-lock.json", root))) return true;
  const installed = packagesIn(record);
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, wanted]) =>
      path === "" || wanted.optional || installed[path]?.version === wanted.version,
  );
}

// Only a warning, since some commands do work on the versions between.
const warning = nodeWarning(process.versions.node, readJson("package.json").engines.node);
if (warning) console.error(warning);

if (!isInstalled()) {
  console.error("Installing packages…");
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts", {
    cwd: root,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  process.exit(status ?? 1);
}
