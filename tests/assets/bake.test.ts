import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { allJobs, chooseJobs } from "../../assets/source/bake/jobs.ts";
import { RENDER } from "../../assets/source/bake/places.ts";
import { mergeArt } from "../../assets/source/bake/records.ts";
import { hashFiles, pythonFiles } from "../../assets/source/bake/sources.ts";
import { SCENES } from "../../src/core/vocabulary.ts";

function hashOf(source: string) {
  const folder = mkdtempSync(join(tmpdir(), "bake-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "set.py"), source);
  return hashFiles(folder, [join(folder, "set.py")]);
}

test("a source hash follows the content, not the folder or the line endings", () => {
  expect(hashOf("a = 1\r\n")).toBe(hashOf("a = 1\n"));
  expect(hashOf("a = 2\n")).not.toBe(hashOf("a = 1\n"));
});

test.each(SCENES)("editing %s makes no other job stale", (scene) => {
  const file = join(RENDER, "sets", `${scene.replace("-", "_")}.py`);
  const readers = allJobs().filter((job) => pythonFiles(RENDER, [job.module]).includes(file));
  expect(readers.map((job) => job.name)).toEqual([scene]);
});

test("a job depends on what its imports import", () => {
  const files = pythonFiles(RENDER, ["sets.hall_left"]).map((file) => basename(file));
  expect(files).toEqual(expect.arrayContaining(["hall.py", "grime.py", "character.py"]));
});

test("an unknown job is refused with the names of the real ones", () => {
  expect(() => chooseJobs(allJobs(), ["attic"])).toThrow(/no job "attic".*hall-left/);
});

test("jobs' parts of a manifest are merged, without the shots that were never taken", () => {
  const parts = [
    { scenes: { cove: { fox: 1, bear: null } } },
    { scenes: { vent: {} }, run: [2, null] },
  ];
  expect(parts.reduce(mergeArt, {})).toEqual({ scenes: { cove: { fox: 1 }, vent: {} }, run: [2] });
});
