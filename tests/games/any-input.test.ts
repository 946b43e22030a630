import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { sharpResizer } from "../../src/cli/sharp-resizer.ts";
import { prepareFile } from "../../src/export/prepare.ts";
import { fileOf, findFile, folderOf } from "../../src/games/folder.ts";
import { inspect, kindOf, formatOf, type Format } from "../../src/games/formats.ts";
import { openZip } from "../../src/games/game.ts";
import { GameError } from "../../src/games/limits.ts";
import { loadGame } from "../../src/games/load-game.ts";
import { drawing, FILES, school, sound, textOf } from "./samples.ts";

/** A few bytes changed, most of them near either end, where the headers are. Some are cut too. */
function spoiled(original: Uint8Array) {
  const place = fc.oneof(fc.nat(), fc.integer({ min: -400, max: 120 }));
  const changes = fc.array(fc.tuple(place, fc.oneof(fc.nat(255), fc.constant(255))), {
    minLength: 1,
    maxLength: 6,
  });
  const end = fc.option(fc.nat(original.length), { freq: 2, nil: undefined });
  return fc.tuple(changes, end, fc.boolean()).map(([each, at, cut]) => {
    const bytes = Uint8Array.from(original);
    for (const [index, byte] of each) bytes[(index + 9 * bytes.length) % bytes.length] = byte;
    return cut ? bytes.subarray(0, at) : bytes;
  });
}

test("any zip is refused by name, or gives only files that are as they were packed", () => {
  const zip = zipSync({ "school.json": textOf(school()), ...FILES });
  const originals = Object.values(FILES);
  fc.assert(
    fc.property(spoiled(zip), (bytes) => {
      let game;
      try {
        game = openZip(bytes);
      } catch (error) {
        return error instanceof GameError;
      }
      return loadGame(game).files.every((file) =>
        originals.some((each) => Buffer.compare(each, file.bytes) === 0),
      );
    }),
    { numRuns: 400 },
  );
});

test("any picture or sound gets a cause, or is prepared into a file that passes", async () => {
  const resize = await sharpResizer();
  const originals = [
    FILES["hall.jpg"],
    ...(await Promise.all((["png", "webp", "gif", "avif"] as const).map(drawing))),
    ...["mp3", "m4a", "ogg", "opus", "webm", "wav"].map((each) => sound(`tagged.${each}`)),
  ];
  const uses = [{ kind: "picture", width: 32, height: 32, fit: "contain" }] as const;
  for (const original of originals) {
    const kind = kindOf(formatOf(original) as Format);
    await fc.assert(
      fc.asyncProperty(spoiled(original), async (bytes) => {
        const verdict = inspect(bytes, kind);
        const result =
          "cause" in verdict ? verdict : await prepareFile({ bytes, ...verdict, uses }, resize);
        if ("cause" in result) expect(result.cause).toMatch(/^it /);
        else expect(inspect(result.bytes, kind)).toEqual({ format: result.format });
      }),
      { numRuns: 40 },
    );
  }
});

test("no path leads through a link or above the folder", () => {
  const folder = folderOf([
    ["a/b", fileOf(new Uint8Array(1))],
    ["link", { kind: "link" }],
  ]);
  const piece = fc.constantFrom("a", "A", "b", "link", "..", ".", "/", "\\", ":", " ", "%2e", "\0");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      const written = pieces.join("");
      const found = findFile(folder, written);
      return "code" in found || (found.path === "a/b" && !/link|\.\.|^[\\/]/.test(written));
    }),
    { numRuns: 2000 },
  );
});
