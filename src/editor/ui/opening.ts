/** The ways in which a map gets into the editor. Each throws with a message for the map-maker. */
import type { ImportOptions } from "../../import/import.ts";
import type { Diagnostic } from "../../json/diagnostic.ts";
import { PLAIN, type TextFile } from "../../json/edit/file-bytes.ts";
import { fencedJson, textIn } from "../../json/fence.ts";
import { readJson } from "../../json/json.ts";
import { childOf } from "../../json/json-node.ts";
import { type Dropped, loose } from "../../ui/kit/dropped.ts";
import { messageOf } from "../../ui/kit/notices.tsx";
import { withPorter } from "../files/hire-porter.ts";
import { meaningOf } from "./game/drops.ts";
import { asChore } from "./game/intake.ts";
import {
  openAndKeep,
  openCopy,
  openDraft,
  openGame,
  openLast,
  openLink,
  type OpenMap,
  readMapFile,
} from "./open-map.ts";

export type EditorStart =
  | { kind: "last" | "make" }
  | { kind: "draft"; id: string }
  | { kind: "text"; text: string }
  | { kind: "drop"; dropped: Dropped[] }
  | { kind: "link"; packed: string };

export type Dialog =
  | { kind: "library" | "help" | "shared" | "export" }
  | { kind: "make"; files?: File[] }
  | { kind: "sort"; files: File[] }
  | { kind: "imported"; choices: string[] }
  | { kind: "mend"; trouble: GraphTrouble }
  | { kind: "trouble"; message: string };

export interface Opened {
  open: OpenMap;
  /** What to say about it. */
  dialog?: Dialog;
}

const MOST_TOLD = 5;

function withLine({ line, message }: Diagnostic): string {
  return `Line ${line}: ${message}`;
}

/** A text that is neither a map nor a graph that can be imported, and where it goes wrong. */
export class GraphTrouble extends Error {
  readonly text: string;
  readonly options: ImportOptions;
  readonly line: number;
  readonly column: number;

  constructor(text: string, options: ImportOptions, error: Diagnostic) {
    super(withLine(error));
    this.text = text;
    this.options = options;
    this.line = error.line;
    this.column = error.column;
  }
}

export function troubleDialog(error: unknown): Dialog {
  if (error instanceof GraphTrouble) return { kind: "mend", trouble: error };
  return { kind: "trouble", message: messageOf(error) };
}

export interface Imported {
  text: string;
  choices: string[];
  warnings: string[];
}

async function loadImporter(): Promise<typeof import("../../import/import.ts")> {
  try {
    return await import("../../import/import.ts");
  } catch (cause) {
    throw new Error("The importer could not be loaded. Check the connection, and reload.", {
      cause,
    });
  }
}

/** Only a text that is not plainly a map needs the importer's judgment. */
export async function isMapText(text: string): Promise<boolean> {
  const root = readJson(text).root ?? undefined;
  if (childOf(root, "links") && childOf(root, "animatronics")) return true;
  return (await loadImporter()).meansToBeMap(text);
}

export async function importText(graph: string, options: ImportOptions): Promise<Imported> {
  const { text, choices, diagnostics } = await (await loadImporter()).importGraph(graph, options);
  if (text === null) throw new GraphTrouble(graph, options, diagnostics[0]);
  const warnings = diagnostics.slice(0, MOST_TOLD).map(withLine);
  const more = diagnostics.length - warnings.length;
  if (more > 0) warnings.push(`And ${more} more: "until-six import" lists them all.`);
  return { text, choices, warnings };
}

/** A map opens as it is, out of its Markdown if it has any. Anything else is imported. */
export async function openText(file: TextFile, options: ImportOptions = {}): Promise<Opened> {
  if (await isMapText(file.text)) {
    const blocks = fencedJson(file.text);
    const text = blocks.length === 1 ? `${textIn(file.text, blocks[0]).trim()}\n` : file.text;
    return { open: openAndKeep({ ...file, text }) };
  }
  const { text, choices, warnings } = await importText(file.text, options);
  const open = openAndKeep({ text, encoding: PLAIN });
  const [read, ...others] = choices;
  return { open, dialog: { kind: "imported", choices: [read, ...warnings, ...others] } };
}

/** A zip, or the files of a folder. */
export async function openPacked(source: File | Dropped[]): Promise<Opened> {
  const name = Array.isArray(source) ? source[0].path.split("/")[0] : source.name;
  try {
    const unpacking = withPorter((porter) => porter.unpackGame(source));
    return { open: openGame(await asChore(`Opening ${name}`, unpacking)) };
  } catch (cause) {
    throw new Error(`"${name}" was not opened. ${messageOf(cause)}`, { cause });
  }
}

export async function openFile(file: File, options?: ImportOptions): Promise<Opened> {
  if ((await meaningOf(loose([file]))).kind === "game") return openPacked(file);
  try {
    return await openText(await readMapFile(file), options);
  } catch (error) {
    if (error instanceof GraphTrouble) {
      error.message = `"${file.name}" is neither a map nor a graph that can be imported.\n${error.message}`;
    }
    throw error;
  }
}

/** Pictures and sounds with no map begin a new game. */
async function openDropped(dropped: Dropped[]): Promise<Opened> {
  const meaning = await meaningOf(dropped);
  if (meaning.kind === "game") return openPacked(meaning.source);
  if (meaning.kind === "text") return openFile(meaning.file);
  return { open: openLast(), dialog: { kind: "make", files: meaning.files } };
}

export async function openStart(start: EditorStart): Promise<Opened> {
  switch (start.kind) {
    case "last":
      return { open: openLast() };
    case "draft":
      return { open: openDraft(start.id) };
    case "text":
      return { open: openCopy(start.text) };
    case "make":
      return { open: openLast(), dialog: { kind: "make" } };
    case "drop":
      return openDropped(start.dropped);
    case "link":
      return { open: openLink(start.packed), dialog: { kind: "shared" } };
  }
}
