/**
 * The files of one open map. All that it has had stay in memory, and a name is never used twice, so
 * Undo needs only the text. The browser's store holds just those that the saved text names.
 */
import { computed, signal } from "@preact/signals";
import type { GameFiles } from "../../art/game-files.ts";
import { fileOf, findFile, folderOf } from "../../games/folder.ts";
import { type Format, formatOf, MEDIA_TYPES, type Unusable } from "../../games/formats.ts";
import { type FileKeys, fileUsers } from "../../save/drafts.ts";
import { browserStore } from "../../ui/browser-store.ts";
import { type Bytes, freeUnused, keyOf, readStored, store } from "../../ui/file-store.ts";
import { messageOf } from "../../ui/kit/notices.tsx";
import { filesNamedIn } from "../model/file-problems.ts";
import type { Reading } from "../model/sheet.ts";

export function freeUnusedFiles(): Promise<void> {
  return freeUnused(() => fileUsers(browserStore));
}

export function blobOf(bytes: Bytes): Blob {
  return new Blob([bytes], { type: MEDIA_TYPES[formatOf(bytes) as Format] });
}

export class DraftFiles {
  private readonly held = signal<ReadonlyMap<string, Bytes>>(new Map());
  /** By path, and also for a file that could not be read this time. */
  private readonly keys: Map<string, string>;
  readonly lost = signal<ReadonlyMap<string, Unusable>>(new Map());
  readonly loading = signal(false);
  readonly loaded: Promise<void>;
  readonly folder = computed(() =>
    folderOf(Array.from(this.held.value, ([path, bytes]) => [path, fileOf(bytes)] as const)),
  );
  /** Null while it has none, as when it came in a link. */
  readonly forPlay = computed(() =>
    this.loading.value || this.held.value.size > 0 ? this.reader : null,
  );
  private readonly reader: GameFiles = {
    read: async (path) => {
      await this.loaded;
      const bytes = this.bytesOf(path);
      if (bytes) return blobOf(bytes);
      throw new Error(this.lost.value.get(path)?.cause ?? "there is no such file");
    },
  };

  constructor(stored: FileKeys = {}) {
    this.keys = new Map(Object.entries(stored));
    this.loading.value = this.keys.size > 0;
    const reads = Array.from(this.keys, ([path, key]) =>
      readStored(key).then(
        (bytes) => this.hold(path, bytes),
        (error) => this.lose(path, { cause: messageOf(error), hint: "Add it again." }),
      ),
    );
    this.loaded = Promise.all(reads).then(() => void (this.loading.value = false));
  }

  get paths(): string[] {
    return [...this.keys.keys()];
  }

  add(path: string, bytes: Bytes): void {
    this.keys.set(path, keyOf(bytes));
    this.hold(path, bytes);
  }

  lose(path: string, why: Unusable): void {
    this.lost.value = new Map(this.lost.peek()).set(path, why);
  }

  /** In any letter case, as a map may write it. */
  bytesOf(written: string): Bytes | undefined {
    return this.held.value.get(this.pathOf(written));
  }

  /** By the paths that the text writes. */
  usedBy(reading: Reading): Map<string, Bytes> {
    return new Map(
      this.namesIn(reading).flatMap((name) => {
        const bytes = this.bytesOf(name);
        return bytes ? [[name, bytes] as const] : [];
      }),
    );
  }

  /** For the saved draft. Undefined if it has no files. */
  keysFor(reading: Reading): FileKeys | undefined {
    const entries = this.namesIn(reading).flatMap((name) => {
      const key = this.keys.get(this.pathOf(name));
      return key ? [[name, key] as const] : [];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }

  /** Follows the saving of the draft. False if the browser refuses. */
  async keep(reading: Reading): Promise<boolean> {
    await this.loaded;
    const keyed = Array.from(
      this.usedBy(reading),
      ([name, bytes]) => [this.keys.get(this.pathOf(name)) as string, bytes] as const,
    );
    await freeUnusedFiles();
    return keyed.length === 0 || store(new Map(keyed));
  }

  /** A text with errors may name more than can be told, so it keeps them all. */
  private namesIn(reading: Reading): string[] {
    if (this.keys.size === 0) return [];
    return reading.map ? filesNamedIn(reading).map(({ file }) => file) : this.paths;
  }

  private pathOf(written: string): string {
    const found = this.keys.has(written) ? null : findFile(this.folder.value, written, false);
    return found && "path" in found ? found.path : written;
  }

  private hold(path: string, bytes: Bytes): void {
    this.held.value = new Map(this.held.peek()).set(path, bytes);
  }
}
