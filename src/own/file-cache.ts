/** What has been read and made from one set of files, and which of them are bad. */
import { type Signal, signal } from "@preact/signals";
import type { Recording } from "../art/art-types.ts";
import type { GameFiles } from "../art/game-files.ts";
import type { MadePicture } from "../art/made.ts";
import type { Loudness } from "../building/own-art.ts";
import { digest } from "../core/hash.ts";
import { quote } from "../json/diagnostic.ts";
import type { Source } from "./pictures/picture-maker.ts";
import { startProcessor } from "./start-processor.ts";
import type { Recipe } from "./recipe.ts";
import { decodeSound } from "./sound/decode.ts";
import { type Role, TARGETS } from "./sound/level.ts";

export type Take = Loudness & { file: string; role: Role };

let caches = 0;

export class FileCache {
  readonly files: GameFiles;
  readonly bad = signal<ReadonlySet<string>>(new Set());
  private readonly serial = ++caches;
  private readonly onTrouble: (message: string) => void;
  private readonly blobs = new Map<string, Promise<Blob>>();
  private readonly unread = new Set<string>();
  private readonly told = new Set<string>();
  private readonly urls = new Map<string, Signal<string | undefined>>();
  private readonly recordings = new Map<string, Promise<Recording | null>>();

  constructor(files: GameFiles, onTrouble: (message: string) => void) {
    this.files = files;
    this.onTrouble = onTrouble;
  }

  nameOf(made: Recipe | Take): string {
    return `own:${this.serial}-${digest(made)}`;
  }

  picture(recipe: Recipe): MadePicture {
    return {
      bitmap: async () => {
        const { processor } = await startProcessor();
        const made = await this.using(recipe.from?.file, (source) =>
          processor.develop(recipe, source),
        );
        return made ?? createImageBitmap(new ImageData(1, 1));
      },
      url: () => this.urlOf(recipe).value,
    };
  }

  /** Like `recording`, null if the file is bad. */
  officeWidth(file: string): Promise<number | null> {
    return this.using(file, async (source) =>
      (await startProcessor()).processor.measureOffice(source as Source),
    );
  }

  recording(take: Take): Promise<Recording | null> {
    const name = this.nameOf(take);
    const known = this.recordings.get(name);
    if (known) return known;
    const made = this.using(take.file, async (source) => {
      const channels = await decodeSound((source as Source).blob, TARGETS[take.role].mostSeconds);
      const { processor } = await startProcessor();
      const { wav, lengthMs } = await processor.master(channels, take.role, take.volume);
      return {
        url: URL.createObjectURL(wav),
        format: "wav",
        lengthMs,
        loop: TARGETS[take.role].loop,
      };
    });
    this.recordings.set(name, made);
    void made.then((recording) => recording ?? this.recordings.delete(name));
    return made;
  }

  /** A file that did not arrive may yet. One that is damaged stays so. */
  tryAgain(): void {
    if (this.unread.size === 0) return;
    const still = [...this.bad.peek()].filter((file) => !this.unread.has(file));
    for (const file of this.unread) this.blobs.delete(file);
    this.unread.clear();
    this.bad.value = new Set(still);
  }

  /** Frees all that was made, but for these names. */
  keepOnly(names: ReadonlySet<string>): void {
    for (const [name, url] of this.urls) {
      if (names.has(name)) continue;
      URL.revokeObjectURL(url.peek() ?? "");
      this.urls.delete(name);
    }
    for (const [name, made] of this.recordings) {
      if (names.has(name)) continue;
      void made.then((recording) => URL.revokeObjectURL(recording?.url ?? ""));
      this.recordings.delete(name);
    }
  }

  private urlOf(recipe: Recipe): Signal<string | undefined> {
    const name = this.nameOf(recipe);
    const known = this.urls.get(name);
    if (known) return known;
    const url = signal<string>();
    this.urls.set(name, url);
    const print = async (source: Source | null): Promise<void> => {
      const blob = await (await startProcessor()).processor.print(recipe, source);
      if (this.urls.get(name) === url) url.value = URL.createObjectURL(blob);
    };
    void this.using(recipe.from?.file, print);
    return url;
  }

  private async read(file: string): Promise<Source> {
    const blob = this.blobs.get(file) ?? this.files.read(file);
    this.blobs.set(file, blob);
    try {
      return { key: `${this.serial} ${file}`, blob: await blob };
    } catch (error) {
      this.unread.add(file);
      throw error;
    }
  }

  private async using<T>(
    file: string | undefined,
    work: (source: Source | null) => Promise<T>,
  ): Promise<T | null> {
    if (file === undefined) return work(null);
    if (this.bad.peek().has(file)) return null;
    try {
      return await work(await this.read(file));
    } catch (error) {
      this.bad.value = new Set([...this.bad.peek(), file]);
      const cause = error instanceof Error ? error.message : String(error);
      if (!this.told.has(file))
        this.onTrouble(`The file ${quote(file)} is not used: ${cause.replace(/\.$/, "")}.`);
      this.told.add(file);
      return null;
    }
  }
}
