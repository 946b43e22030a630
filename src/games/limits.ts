import { megabytesLabel } from "../core/size.ts";

export const GAME_LIMITS = { files: 500, bytes: 200 * 1024 * 1024, megapixels: 50 } as const;

/** Folders and what a system leaves behind count toward this alone. */
export const MOST_ENTRIES = 10 * GAME_LIMITS.files;

/** A whole game is refused. Its message is a sentence for the maker. */
export class GameError extends Error {
  readonly code: "limit" | "bad-zip" | "no-map" | "outside-file";

  constructor(code: GameError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

export function tooManyFiles(): GameError {
  return new GameError("limit", `The game has more than the limit of ${GAME_LIMITS.files} files.`);
}

export function tooLarge(): GameError {
  const limit = megabytesLabel(GAME_LIMITS.bytes);
  return new GameError("limit", `The game's files are larger than the limit of ${limit}.`);
}

/** Needs only the sizes, so it comes before anything is read or unpacked. */
export function checkLimits(files: readonly { size: number }[]): void {
  if (files.length > GAME_LIMITS.files) throw tooManyFiles();
  if (files.reduce((sum, { size }) => sum + size, 0) > GAME_LIMITS.bytes) throw tooLarge();
}
