import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { generatedFiles } from "../../scripts/generated.ts";
import { loadCleanly } from "./samples.ts";

const manual = readFileSync("docs/maps.md", "utf8");

test("the JSON Schema and the manual's tables are current (npm run generate writes them)", async () => {
  for (const [path, text] of await generatedFiles()) {
    expect(readFileSync(path, "utf8").replaceAll("\r\n", "\n"), path).toBe(text);
  }
});

test("the manual's first map loads", () => {
  expect(loadCleanly(/```json([^]*?)```/.exec(manual)![1]).rooms).toHaveLength(3);
});

test("the manual explains the code of every diagnostic", () => {
  const sources = ["src/map", "src/behaviors"].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts"))
      .map((file) => readFileSync(`${folder}/${file}`, "utf8")),
  );
  const codes = Array.from(
    sources.join("").matchAll(/\bcode(?::| =) "([\w-]+)"/g),
    ([, code]) => code,
  );
  expect(codes).toContain("self-link");
  expect(codes.filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
});
