/** Whatever they are given, the readers of tapes, scripts, links and saves open it or say why not. */
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { digest } from "../src/core/hash.ts";
import { LinkError, packLink, unpackLink } from "../src/core/link.ts";
import { faultsIn } from "../src/json/faults.ts";
import { checksumOf } from "../src/replay/checksum.ts";
import { readScript, runScript } from "../src/replay/script.ts";
import { tapeSchema } from "../src/replay/tape-format.ts";
import { MAX_TAPE_BYTES, readTape, TapeError } from "../src/replay/tape.ts";
import { Reel } from "../src/review/reel.ts";
import { importSave } from "../src/save/import-save.ts";
import { withAchievements } from "../src/save/progress.ts";
import { mergeSaves, newSave, readSave, SaveError, writeSave } from "../src/save/save.ts";
import { withScore } from "../src/save/scores.ts";
import { damaged, mistyped } from "./damage.ts";
import { pizzeria } from "./pizzeria.ts";

const stored = (name: string) =>
  readFileSync(new URL(`fixtures/243f2f8/${name}`, import.meta.url), "utf8");
const TAPE = stored("tapes/unfinished.json");
const SAVE = stored("exported-save.json");
const SCRIPT = JSON.stringify(JSON.parse(stored("tapes/refused-commands.json")).commands);

const spoiled = (text: string) =>
  fc.oneof(damaged(JSON.parse(text)), mistyped(text), fc.json(), fc.string({ unit: "binary" }));

/** Fails on any other error, and unless both verdicts come up. */
function expectVerdicts<T>(inputs: fc.Arbitrary<T>, open: (input: T) => unknown, refusal: any) {
  const verdicts = new Set<string>();
  const judge = (input: T) => {
    try {
      verdicts.add(open(input) === null ? "refused" : "opened");
    } catch (error) {
      if (!(error instanceof refusal)) throw error;
      verdicts.add("refused");
    }
  };
  fc.assert(fc.property(inputs, judge), { numRuns: 1500 });
  expect([...verdicts].sort()).toEqual(["opened", "refused"]);
}

test("a spoiled tape is refused, or is the same tape", () => {
  const sound = readTape(TAPE);
  expectVerdicts(spoiled(TAPE), (text) => expect(readTape(text)).toEqual(sound), TapeError);
});

test("a tape pasted inside a Markdown fence opens", () => {
  expect(readTape(["```json", TAPE, "```"].join("\n"))).toEqual(readTape(TAPE));
});

test("a forged tape, whose checksum fits, is refused or can be reviewed", () => {
  const forged = damaged(JSON.parse(TAPE)).map((text) => {
    const file = JSON.parse(text);
    const { data } = tapeSchema.safeParse(file);
    return JSON.stringify({ ...file, checksum: data && checksumOf(data, file) });
  });
  expectVerdicts(forged, (text) => new Reel(readTape(text)).frameAt(10), TapeError);
});

test("faults found one at a time are those that zod finds all at once", () => {
  fc.assert(
    fc.property(damaged(JSON.parse(TAPE)), (text) => {
      const issues = tapeSchema.safeParse(JSON.parse(text)).error?.issues ?? [];
      expect([...faultsIn(tapeSchema, JSON.parse(text))]).toEqual(issues.map(({ path }) => path));
    }),
    { numRuns: 500 },
  );
});

test("a spoiled script has an error, or plays a whole night", () => {
  const play = (text: string) => {
    const { commands, diagnostics } = readScript(text, pizzeria);
    expect(commands === null).toBe(diagnostics.some(({ severity }) => severity === "error"));
    return commands && expect(runScript(pizzeria, {}, commands).outcome).not.toBeNull();
  };
  const script = SCRIPT.replace(/"room":"[^"]*"/g, '"room":"cove"');
  expectVerdicts(spoiled(script), play, class Nothing {});
});

/** With a checksum that fits, so that the bytes reach the decompressor. */
function linkTo(bytes: Uint8Array) {
  const data = Buffer.from(bytes).toString("base64url");
  return `1.${digest(data).slice(0, 8)}.${data}`;
}

test("a spoiled link is refused, or gives a text within the limit", () => {
  const deflated = deflateSync(TAPE).subarray(2, -4);
  const flipped = fc
    .tuple(fc.nat(deflated.length - 1), fc.nat(255))
    .map(([at, byte]) => Uint8Array.from(deflated).with(at, byte));
  const links = fc.oneof(
    mistyped(packLink(TAPE)),
    flipped.map(linkTo),
    fc.uint8Array().map(linkTo),
  );
  const open = (link: string) => expect(unpackLink(link, 5000).length).toBeLessThanOrEqual(5000);
  expectVerdicts(links, open, LinkError);
});

test("a link past a tape's limit names it as the manual does, and rubbish after a link's end is damage", () => {
  const bomb = deflateSync(Buffer.alloc(MAX_TAPE_BYTES + 1)).subarray(2, -4);
  expect(() => unpackLink(linkTo(bomb), MAX_TAPE_BYTES)).toThrow("limit of 32 MB");
  const trailing = Buffer.concat([deflateSync("{}").subarray(2, -4), Buffer.alloc(300_000)]);
  expect(() => unpackLink(linkTo(trailing), MAX_TAPE_BYTES)).toThrow("damaged");
});

test("a spoiled save is refused, or merges into one that opens again", () => {
  const mine = readSave(SAVE);
  const merge = (text: string) => {
    const other = importSave(Buffer.from(text), () => {});
    const merged = mergeSaves(mine, other);
    expect(readSave(writeSave(merged))).toEqual(merged);
    const all = (items: object[]) => items.map((item) => JSON.stringify(item)).sort();
    expect(all(merged.scores)).toEqual(all(other.scores.reduce(withScore, mine.scores)));
    expect(all(merged.progress)).toEqual(
      all(other.progress.reduce(withAchievements, mine.progress)),
    );
  };
  expectVerdicts(spoiled(SAVE), merge, SaveError);
  const salvage = (text: string) => readSave(text, { tell() {}, salvage: true });
  expectVerdicts(spoiled(SAVE), salvage, SaveError);
});

test("a save of a million bad scores is damaged, and one of very many tables merges whole", () => {
  const withScores = (scores: unknown[]) => Buffer.from(JSON.stringify({ ...newSave(), scores }));
  expect(() => importSave(withScores(Array(1e6).fill(0)))).toThrow('is damaged at "scores.0"');
  const score = { name: "", points: 0, seconds: 0, atMs: 0, marks: [] };
  const many = Array.from({ length: 25_000 }, (_, table) => ({ ...score, table: `${table}` }));
  const save = importSave(withScores(many));
  expect(mergeSaves(save, save).scores).toEqual(many);
});
