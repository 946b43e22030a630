/** `npm run bake:sounds`: synthesizes the banks whose recipes changed, into assets/sounds/. */
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { parseArgs } from "node:util";
import { keyOf, splitIntoLines } from "../../src/audio/call-script.ts";
import { bakedFile, measure, readManifests, screamMargin, writeManifests } from "./sound/baked.ts";
import type { Manifests } from "./sound/baked.ts";
import type { Bank } from "./sound/bank.ts";
import { allBanks, fingerprintOf } from "./sound/catalog.ts";
import { encode, FORMATS, pack } from "./sound/pack.ts";
import { requirePrograms } from "./sound/programs.ts";

try {
  const { values } = parseArgs({
    options: { all: { type: "boolean" }, levels: { type: "boolean" } },
  });
  if (values.levels) reportLevels();
  else bake(values.all ?? false);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

function bake(all: boolean): void {
  const old = readManifests();
  const banks = allBanks();
  const stale = banks.filter((bank) => all || !isFresh(bank, old));
  if (stale.length > 0) requirePrograms(["ffmpeg", "espeak-ng"]);

  const next: Manifests = { sprites: {}, calls: {}, levels: {}, fingerprints: {} };
  for (const bank of banks) {
    if (stale.includes(bank)) {
      console.log(`Baking ${bank.name}`);
      const { signal, sprites } = pack(bank);
      for (const format of FORMATS) {
        encode(signal, bank, format, bakedFile(`${bank.name}.${format}`));
      }
      Object.assign(old.sprites, sprites);
      Object.assign(old.levels, measure(bank.name, sprites));
      if ("marksSeconds" in bank) {
        const words = keyOf(splitIntoLines(bank.text));
        old.calls[bank.name] = { words, marksSeconds: bank.marksSeconds };
      }
    }
    // Copying by name leaves out sounds that no recipe makes any more.
    for (const { name } of bank.recipes) {
      next.sprites[name] = old.sprites[name];
      next.levels[name] = old.levels[name];
    }
    if ("marksSeconds" in bank) next.calls[bank.name] = old.calls[bank.name];
    next.fingerprints[bank.name] = fingerprintOf(bank);
  }
  writeManifests(next);
  removeFilesOtherThan(banks);
  console.log(`${stale.length} of ${banks.length} banks baked.`);
}

function removeFilesOtherThan(banks: Bank[]): void {
  for (const file of readdirSync(bakedFile(""))) {
    const name = /^(.*)\.(webm|m4a)$/.exec(file)?.[1];
    if (name && !banks.some((bank) => bank.name === name)) rmSync(bakedFile(file));
  }
}

function isFresh(bank: Bank, baked: Manifests): boolean {
  return (
    baked.fingerprints[bank.name] === fingerprintOf(bank) &&
    bank.recipes.every(
      ({ name }) => baked.sprites[name]?.bank === bank.name && name in baked.levels,
    ) &&
    (!("marksSeconds" in bank) || bank.name in baked.calls) &&
    FORMATS.every((format) => existsSync(bakedFile(`${bank.name}.${format}`)))
  );
}

function reportLevels(): void {
  requirePrograms(["ffmpeg"]);
  const { sprites } = readManifests();
  const levels: Manifests["levels"] = {};
  console.log(row("", ["WebM LUFS", "peak dB", "M4A LUFS", "peak dB"]));
  for (const { name: bank } of allBanks()) {
    const sizes = FORMATS.map((format) => statSync(bakedFile(`${bank}.${format}`)).size / 1000);
    console.log(`${bank}: ${sizes.map((kB) => `${kB.toFixed(1)} kB`).join(" or ")}`);
    for (const [name, { webm, m4a }] of Object.entries(measure(bank, sprites))) {
      levels[name] = { webm, m4a };
      const figures = [webm.lufs, webm.peakDb, m4a.lufs, m4a.peakDb].map((n) => n.toFixed(1));
      console.log(row(name, figures));
    }
  }
  console.log(
    `The quietest scream is ${screamMargin(levels).toFixed(1)} LU above any other sound.`,
  );
}

function row(name: string, cells: string[]): string {
  return `  ${name.padEnd(24)}${cells.map((cell) => cell.padStart(11)).join("")}`;
}
