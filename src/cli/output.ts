/** Standard output and standard error, which Node by itself lets fail in silence. */
import { fstatSync, ftruncateSync, writeSync } from "node:fs";
import { Socket } from "node:net";
import type { Writable } from "node:stream";
import { causeOf, codeOf } from "./errors.ts";

const [OUTPUT, ERRORS] = [1, 2];
const BATCH_CHARACTERS = 8192;

/** Takes back the half-written piece, unless another writer has added to the file since. */
function removeStump(sizeBefore: number, writtenBytes: number): void {
  const [now, errors] = [fstatSync(OUTPUT), fstatSync(ERRORS)];
  const shared = now.dev === errors.dev && now.ino === errors.ino;
  if (!now.isFile() || shared || now.size !== sizeBefore + writtenBytes) return;
  try {
    ftruncateSync(OUTPUT, sizeBefore);
  } catch {
    // The failed write is reported all the same.
  }
}

/** Node's own stream for a file takes a short write, which is how a disk fills, for a whole one. */
function writeWhole(chunk: Buffer, _: unknown, done: (error?: Error) => void): void {
  const { size } = fstatSync(OUTPUT);
  let written = 0;
  try {
    while (written < chunk.length) written += writeSync(OUTPUT, chunk, written);
  } catch (error) {
    removeStump(size, written);
    return done(error as Error);
  }
  done();
}

/** From now on, whatever is printed and lost makes the exit status 2. */
export function guardOutput(): void {
  const stdout: Writable = process.stdout;
  if (!(stdout instanceof Socket)) stdout._write = writeWhole;
  stdout.on("error", (error) => {
    // Whoever reads our output, such as `head`, has seen enough.
    if (codeOf(error) === "EPIPE") process.exit();
    console.error(`error: Cannot write the output: ${causeOf(error)}.`);
    process.exit(2);
  });
  // The work goes on, since its result may still have somewhere to go.
  process.stderr.on("error", (error) => {
    if (codeOf(error) !== "EPIPE") process.exitCode ||= 2;
  });
}

/** Waiting for the reader keeps memory flat. After a failed write the process ends instead. */
export function print(text: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => {
    process.stdout.write(text, (error) => {
      if (!error) resolve();
    });
  });
}

/** Prints any amount in a few large writes, and also what came before an error. */
export async function printAll(pieces: Iterable<string>): Promise<void> {
  let batch = "";
  try {
    for (const piece of pieces) {
      batch += piece;
      if (batch.length < BATCH_CHARACTERS && piece !== FLUSH) continue;
      await print(batch);
      batch = "";
    }
  } finally {
    await print(batch);
  }
}

/** Among the pieces, has those before it printed at once. */
export const FLUSH = "";
