/** Pictures that are made from a map's own files when they are first asked for, by their `file`. */
import { signal } from "@preact/signals";

export interface MadePicture {
  /** A new one each time. If its file is bad it is blank, and by then the manifest no longer has it. */
  bitmap(): Promise<ImageBitmap>;
  /** Undefined until it is made. It reads a signal, so a component shows it when it comes. */
  url(): string | undefined;
}

export const madePictures = signal<ReadonlyMap<string, MadePicture>>(new Map());
