/** Opens maps, and keeps each one's draft saved. */
import { signal } from "@preact/signals";
import { unpackLink } from "../../core/link.ts";
import { decodeText } from "../../json/decode.ts";
import { LIMITS } from "../../map/limits.ts";
import { type Draft, listDrafts, readDraft } from "../../save/drafts.ts";
import { browserStore } from "../../ui/browser-store.ts";
import { bytesOf } from "../../ui/kit/files.ts";
import { notify } from "../../ui/kit/notices.tsx";
import { DraftFiles } from "../files/draft-files.ts";
import { DraftKeeper } from "../model/draft-keeper.ts";
import { fromBytes, PLAIN, type TextFile } from "../../json/edit/file-bytes.ts";
import type { Unpacked } from "../files/unpack-game.ts";
import { read } from "../model/sheet.ts";
import { FIRST_MAP } from "../model/starters.ts";
import { MapEditor } from "./map-editor.ts";
import { remember, remembered } from "./tab-memory.ts";

const SAVE_DELAY_MS = 300;
const CANNOT_SAVE =
  "Your map cannot be saved: this browser's storage is full or switched off. You can go on editing. Download the map to keep it.";
const CANNOT_KEEP_FILES =
  "Your pictures and sounds cannot be saved: this browser's storage is full or switched off. They last until you close this page. Download the game to keep them.";
const FORKED = "Another tab has changed this map, so your version is now saved as a second draft.";
const DELETED =
  "Another tab has deleted this map. It is saved again if you edit it, or choose Keep it.";

/**
 * `copy` is a map that nobody has edited, which is no draft yet. Another tab has changed the draft
 * of one that is `outdated`, and removed that of one that is `deleted`.
 */
export type SaveState = "copy" | "saved" | "refused" | "outdated" | "deleted";

/** Maps that the store refused. They stay in the library for as long as the page is open. */
export const unsavedMaps = signal<OpenMap[]>([]);

/** Maps whose files are on their way into the store, or were refused by it. */
const filesAtRisk = new Set<OpenMap>();

addEventListener("beforeunload", (event) => {
  if (unsavedMaps.value.length > 0 || filesAtRisk.size > 0) event.preventDefault();
});

export function newId(): string {
  return Date.now().toString(36) + crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

export class OpenMap {
  readonly editor: MapEditor;
  readonly encoding: string;
  readonly keeper: DraftKeeper;
  readonly state;
  readonly filesState = signal<"kept" | "keeping" | "refused">("kept");
  /** Whether it is the one in the editor. */
  shown = false;
  /** The text that needs no saving. */
  private settledText: string;
  private saves = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor({ text, encoding }: TextFile, draft?: Draft, files = new DraftFiles(draft?.files)) {
    this.editor = new MapEditor(text, files);
    this.encoding = encoding;
    this.keeper = new DraftKeeper(browserStore, newId, draft);
    this.state = signal<SaveState>(draft ? "saved" : "copy");
    this.settledText = text;
    this.editor.reading.subscribe(() => {
      this.timer ??= setTimeout(() => this.saveChanges(), SAVE_DELAY_MS);
    });
  }

  get name(): string {
    return this.editor.sheet.value?.plan.name ?? "Broken map";
  }

  saveChanges(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.editor.text !== this.settledText || this.state.value === "refused") this.save();
  }

  save(): void {
    const { name, encoding, editor } = this;
    const files = editor.files.keysFor(editor.reading.value);
    const kept = this.keeper.save({
      name,
      encoding,
      files,
      text: editor.text,
      savedMs: Date.now(),
    });
    if (editor.files.paths.length > 0) void this.keepFiles();
    if (kept === "forked") notify(FORKED, "trouble");
    if (kept === "refused" && this.state.value !== "refused") notify(CANNOT_SAVE, "trouble");
    this.settledText = editor.text;
    this.state.value = kept === "refused" ? "refused" : "saved";
    const others = unsavedMaps.value.filter((other) => other !== this);
    unsavedMaps.value = kept === "refused" ? [this, ...others] : others;
    if (this.shown) this.remember();
  }

  private async keepFiles(): Promise<void> {
    const [turn, was] = [++this.saves, this.filesState.value];
    filesAtRisk.add(this);
    if (was === "kept") this.filesState.value = "keeping";
    const kept = await this.editor.files.keep(this.editor.reading.value);
    if (turn !== this.saves) return;
    if (kept) filesAtRisk.delete(this);
    else if (was !== "refused") notify(CANNOT_KEEP_FILES, "trouble");
    this.filesState.value = kept ? "kept" : "refused";
  }

  /** Makes it the map that a reload of this tab comes back to. */
  remember(): void {
    const { editor, encoding, keeper, state } = this;
    const stored = state.value === "saved" || state.value === "outdated";
    remember(stored ? { id: keeper.id } : { text: editor.text, encoding });
  }

  /** Its draft has been deleted on purpose. It stays on the screen until it is left. */
  letGo(): void {
    this.state.value = "copy";
    remember(null);
  }

  /** Takes in what another tab has done to its draft. */
  checkStore(): void {
    const was = this.state.value;
    if (was === "copy" || was === "refused") return;
    const text = readDraft(browserStore, this.keeper.id)?.text;
    if (text === undefined && was !== "deleted") notify(DELETED, "trouble");
    if (text === undefined) this.state.value = "deleted";
    else this.state.value = text === this.keeper.storedText ? "saved" : "outdated";
    this.remember();
  }
}

export function openCopy(text: string): OpenMap {
  return new OpenMap({ text: decodeText(text).text, encoding: PLAIN });
}

export function openDraft(id: string): OpenMap {
  const unsaved = unsavedMaps.value.find(({ keeper }) => keeper.id === id);
  if (unsaved) return unsaved;
  const draft = readDraft(browserStore, id);
  if (draft) return new OpenMap(draft, draft);
  throw new Error("That map is no longer in this browser's library.");
}

/** The map that this tab had open, or else the newest draft. */
export function openLast(): OpenMap {
  if (unsavedMaps.value.length > 0) return unsavedMaps.value[0];
  const last = remembered();
  if (last && "text" in last) return new OpenMap(last);
  const draft = (last && readDraft(browserStore, last.id)) ?? listDrafts(browserStore).at(0);
  return draft ? new OpenMap(draft, draft) : openCopy(FIRST_MAP);
}

function draftWith(file: TextFile): Draft | undefined {
  return listDrafts(browserStore).find(
    ({ text, encoding }) => text === file.text && encoding === file.encoding,
  );
}

/** Puts a text in the library at once, unless it is there already. */
export function openAndKeep(file: TextFile): OpenMap {
  const opened = new OpenMap(file, draftWith(file));
  opened.save();
  return opened;
}

/** A draft with the same text is given the files, unless it has others of its own. */
export function openGame({ map, files, lost }: Unpacked): OpenMap {
  const held = new DraftFiles();
  for (const [path, bytes] of files) held.add(path, bytes);
  for (const [path, why] of lost) held.lose(path, why);
  const twin = draftWith(map);
  const keys = new Set(Object.values(held.keysFor(read(map.text)) ?? {}));
  const losesNothing = Object.values(twin?.files ?? {}).every((key) => keys.has(key));
  const opened = new OpenMap(map, losesNothing ? twin : undefined, held);
  opened.save();
  return opened;
}

/** A link that was kept before opens as that draft, with the nights that were won in it. */
export function openLink(packed: string): OpenMap {
  const file = { text: decodeText(unpackLink(packed, LIMITS.bytes)).text, encoding: PLAIN };
  return new OpenMap(file, draftWith(file));
}

export async function readMapFile(file: File): Promise<TextFile> {
  if (file.size > LIMITS.bytes) {
    throw new Error(`"${file.name}" is larger than the limit of ${LIMITS.bytes / 2 ** 20} MB.`);
  }
  const opened = fromBytes(await bytesOf(file));
  if (!opened.text.includes("\0")) return opened;
  throw new Error(`"${file.name}" is not text, so it cannot be a map.`);
}
