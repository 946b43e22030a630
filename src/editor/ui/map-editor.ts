import { batch, computed, signal } from "@preact/signals";
import type { Look } from "../../core/vocabulary.ts";
import type { Point } from "../../building/game-map.ts";
import type { Diagnostic } from "../../json/diagnostic.ts";
import type { Place } from "../../map/layout/layout.ts";
import { announce, notify } from "../../ui/kit/notices.tsx";
import { DraftFiles } from "../files/draft-files.ts";
import { problemsWithFiles } from "../model/file-problems.ts";
import { History } from "../model/history.ts";
import { followItem } from "../model/items.ts";
import { nodeAt } from "../../json/edit/json-edit.ts";
import { type Item, itemOf, nameOf, type Plan } from "../model/plan.ts";
import { holdStill } from "../model/room-edits.ts";
import { EditError, read, type Sheet } from "../model/sheet.ts";
import { itemsNamed } from "../model/mentions.ts";
import { clausesOf, triggersIn } from "../model/triggers.ts";
import { Viewport } from "./plan/viewport.ts";

export type Tab = "game" | "edit" | "map" | "tools" | "nights" | "story" | "text" | "bots";

/** Someone in the cast, by index, or a newcomer. */
export interface Figure {
  look: Look;
  index?: number;
  /** Which of its starts. Past the last, a new one. */
  place?: number;
}

export type Tool =
  { kind: "select" | "room" } | { kind: "link"; from?: string } | ({ kind: "cast" } & Figure);

/** What a drag shows until it ends in an edit. */
export type Preview =
  | { kind: "place"; index?: number; place: Place }
  | { kind: "link"; from: Place; to: Point }
  | { kind: "carry"; look: Look; to: Point };

export const SELECT: Tool = { kind: "select" };

/** A tool that holds someone of the cast keeps hold of the same one, or lets go. */
function followTool(tool: Tool, before: Plan, after: Plan): Tool {
  if (tool.kind !== "cast" || tool.index === undefined) return tool;
  const held = followItem({ list: "animatronics", index: tool.index }, before, after);
  return held ? { ...tool, index: held.index } : SELECT;
}

/** One open map: its text and history, and where the map-maker is in it. */
export class MapEditor {
  readonly reading;
  /** The last text that could be drawn. */
  readonly sheet;
  readonly broken = computed(() => this.reading.value.sheet === null);
  readonly selection = signal<Item | null>(null);
  readonly selectedRoom = computed(() => {
    const [item, sheet] = [this.selection.value, this.sheet.value];
    return item?.list === "rooms" && sheet ? itemOf(sheet.plan, "rooms", item.index) : undefined;
  });
  readonly selectedLink = computed(() => {
    const [item, sheet] = [this.selection.value, this.sheet.value];
    return item?.list === "links" && sheet ? itemOf(sheet.plan, "links", item.index) : undefined;
  });
  /** What the plan marks: the selection, or all that the trigger on show names. */
  readonly marked = computed((): Item[] => {
    const [item, sheet] = [this.selection.value, this.sheet.value];
    if (this.tab.value !== "story" || !sheet) return item ? [item] : [];
    const trigger = triggersIn(sheet).find(({ index }) => index === this.openTrigger.value);
    return trigger ? clausesOf(trigger).flatMap((clause) => itemsNamed(sheet.plan, clause)) : [];
  });
  readonly tool = signal(SELECT);
  readonly preview = signal<Preview | null>(null);
  readonly snaps = signal(true);
  readonly tab = signal<Tab>("edit");
  /** Which night, challenge and trigger their panes show, counted from 0. */
  readonly openNight = signal(0);
  readonly openChallenge = signal<number | null>(null);
  readonly openTrigger = signal<number | null>(null);
  /** A place in the text to scroll to. */
  readonly spotlight = signal<{ offset: number; focus: boolean } | null>(null);
  readonly heat = signal<ReadonlyMap<string, number> | null>(null);
  readonly viewport = new Viewport();
  readonly history: History;
  readonly files: DraftFiles;
  /** Those of the text, and those of the files that it names. */
  readonly problems = computed((): Diagnostic[] => {
    const { loading, folder, lost } = this.files;
    if (loading.value) return this.reading.value.diagnostics;
    return problemsWithFiles(this.reading.value, folder.value, lost.value);
  });

  constructor(text: string, files = new DraftFiles()) {
    this.files = files;
    if (files.paths.length > 0) this.tab.value = "game";
    this.history = new History(text);
    this.reading = signal(read(text));
    this.sheet = signal(this.reading.value.sheet);
    if (this.broken.value) this.tab.value = "text";
  }

  get text(): string {
    return this.reading.value.text;
  }

  /** Changes in quick succession under one `run` name are undone together. */
  write(text: string, run?: string): void {
    this.history.record(text, run === undefined ? null : { name: run, nowMs: performance.now() });
    this.show();
  }

  /** Returns false, and says why, when the edit cannot be made. */
  edit(change: (sheet: Sheet) => string, run?: string): boolean {
    const { sheet } = this.reading.value;
    try {
      if (!sheet) throw new EditError("The text is broken. Mend it or undo, then try again.");
      this.write(holdStill(sheet, change(sheet)), run);
      return true;
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      notify(error.message);
      return false;
    }
  }

  takeBack(text: string): void {
    this.history.takeBack(text);
    this.show();
  }

  undo(): void {
    this.history.undo();
    this.show();
  }

  redo(): void {
    this.history.redo();
    this.show();
  }

  /** Shows an item's form, or its lines while the text is open. */
  select(item: Item | null): void {
    const { sheet } = this.reading.value;
    this.selection.value = item;
    if (!item || !sheet) return;
    const node = nodeAt(sheet.root, [item.list, item.index]);
    this.spotlight.value = node ? { offset: node.offset, focus: false } : null;
    if (this.tab.value !== "text" && this.tab.value !== "bots") this.tab.value = "edit";
    announce(`${nameOf(sheet.plan, item) ?? "Nothing"} selected`);
  }

  private show(): void {
    if (this.history.text === this.text) return;
    const reading = read(this.history.text);
    const [before, item] = [this.sheet.value, this.selection.value];
    batch(() => {
      this.reading.value = reading;
      this.preview.value = null;
      if (!reading.sheet) return;
      this.sheet.value = reading.sheet;
      this.selection.value = item && before && followItem(item, before.plan, reading.sheet.plan);
      if (before) this.tool.value = followTool(this.tool.value, before.plan, reading.sheet.plan);
    });
  }
}
