import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import semver from "semver";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { nodeWarning } from "../scripts/node-version.js";

const RANGE = manifest.engines.node;
const VERSIONS = Array.from(
  { length: 12 * 30 },
  (_, i) => `${16 + Math.floor(i / 30)}.${i % 30}.0`,
);

test("every Node that the package admits is one that all its packages admit", () => {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const admitted = VERSIONS.filter((version) => semver.satisfies(version, RANGE));
  const refusing = Object.entries<any>(packages).filter(
    ([, { engines, optional }]) =>
      !optional && admitted.some((version) => !semver.satisfies(version, engines?.node ?? "*")),
  );
  expect(refusing.map(([path, { engines }]) => `${path} ${engines.node}`)).toEqual([]);
});

test("any other Node is told what is needed", () => {
  expect(VERSIONS.filter((version) => nodeWarning(version, RANGE) === null)).toEqual(
    VERSIONS.filter((version) => semver.satisfies(version, RANGE)),
  );
  expect(nodeWarning("22.11.0", RANGE)).toContain(
    "needs Node 20 (from 20.19), or 22 (from 22.12), or 24 or later. This is Node 22.11.0",
  );
});

test.skipIf(!existsSync(".git"))(
  "a checkout with Windows' settings changes no file's bytes",
  () => {
    const git = (...words: string[]) => execFileSync("git", ["-c", "core.autocrlf=true", ...words]);
    for (const file of [
      "src/cli/main.ts",
      "rooms/pizzeria.json",
      "tests/fixtures/tapes/caught.json",
    ]) {
      expect(
        git("cat-file", "--filters", `:${file}`).equals(git("cat-file", "blob", `:${file}`)),
      ).toBe(true);
    }
    const attribute = git("check-attr", "text", "tests/fixtures/maps/new.json");
    expect(String(attribute)).toContain("text: unset");
  },
);
