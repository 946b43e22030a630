/** A map and its files as they are on the disk now, for the server. */
import { realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { digest } from "../core/hash.ts";
import { type FileProblem, findFile, type Folder } from "../games/folder.ts";
import { type GameFile, readFile } from "../games/load-game.ts";
import { stepsOf } from "../games/paths.ts";
import { loadMap } from "../map/load.ts";
import { filesNamedBy, type NamedFile } from "../map/own-files.ts";
import { folderBeside, type OpenGame, openGame } from "./open-game.ts";

export function stampOf(file: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    return [ino, size, mtimeMs, ctimeMs].join(" ");
  } catch {
    return "missing";
  }
}

export class LiveGame {
  private readonly file: string;
  private last: { stamp: string; game: OpenGame } | null = null;
  /** By the last map that loaded, since that one plays on while the file has errors. */
  private named: NamedFile[] = [];

  constructor(file: string) {
    this.file = file;
  }

  /** Throws if it cannot be read. */
  open(): OpenGame {
    const stamp = stampOf(this.file);
    if (this.last?.stamp === stamp) return this.last.game;
    const game = openGame(this.file);
    const { map } = loadMap(game.mapBytes);
    if (map) this.named = filesNamedBy(map);
    this.last = { stamp, game };
    return game;
  }

  /** It changes with any file that the map names. Null for a map that names none. */
  filesStamp(): string | null {
    try {
      const { zipped } = this.open();
      if (this.named.length === 0) return null;
      if (zipped) return digest(stampOf(this.file));
      const [folder, beside] = [this.folder(), dirname(realpathSync(this.file))];
      const stamps = [...new Set(this.named.map(({ file }) => file))].map((file) => {
        const found = findFile(folder, file, false);
        return "code" in found ? found.code : stampOf(join(beside, found.path));
      });
      return digest(stamps);
    } catch {
      return null;
    }
  }

  /** Only what the map names is handed out, whatever else lies beside it. */
  read(path: string): Omit<GameFile, "uses"> | FileProblem {
    const folder = this.folder();
    const use = this.named.find(({ file }) => stepsOf(file).join("/") === stepsOf(path).join("/"));
    if (use) return readFile(folder, use.file, use.kind);
    return { code: "missing-file", cause: "the map names no such file" };
  }

  private folder(): Folder {
    const { zipped, folder } = this.open();
    return zipped ? folder : folderBeside(this.file);
  }
}
