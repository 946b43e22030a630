import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { allJobs, chooseJobs } from "../../assets/source/bake/jobs.ts";
import { RENDER } from "../../assets/source/bake/places.ts";
import { mergeArt } from "../../assets/source/bake/records.ts";
import { hashFiles, pythonFiles } from "../../assets/source/bake/sources.ts";
import { DECORS, SCENES_OF } from "../../src/core/vocabulary.ts";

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

test("editing a scene makes no other scene stale", () => {
  const jobs = allJobs().filter(({ name }) => !/-(ending|title|dawn|office)$/.test(name));
  const read = jobs.map((job) => pythonFiles(RENDER, [job.module]));
  for (const decor of DECORS) {
    for (const scene of SCENES_OF[decor]) {
      const folder = decor === "pizzeria" ? [] : [decor];
      const name = [...folder, scene].join("-");
      const file = join(RENDER, "sets", `${join(...folder, scene).replaceAll("-", "_")}.py`);
      const readers = jobs.filter((_, index) => read[index].includes(file));
      expect(readers.map((job) => job.name)).toEqual([name]);
    }
  }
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
