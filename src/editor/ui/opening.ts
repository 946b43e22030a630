/** The ways in which a map gets into the editor. Each throws with a message for the map-maker. */
import type { Diagnostic } from "../../json/diagnostic.ts";
import { importGraph } from "../../map/import.ts";
import { readJson } from "../../json/json.ts";
import { childOf } from "../../json/json-node.ts";
import { PLAIN } from "../../json/edit/file-bytes.ts";
import {
  openAndKeep,
  openCopy,
  openDraft,
  openLast,
  openLink,
  type OpenMap,
  readMapFile,
} from "./open-map.ts";

export type EditorStart =
  | { kind: "last" }
  | { kind: "draft"; id: string }
  | { kind: "text"; text: string }
  | { kind: "file"; file: File }
  | { kind: "link"; packed: string };

export type Dialog =
  | { kind: "library" | "help" | "shared" }
  | { kind: "imported"; choices: string[] }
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

export function openGraph(graph: string): Opened {
  const { text, choices, diagnostics } = importGraph(graph);
  const worst = diagnostics.filter(({ severity }) => text !== null || severity === "error");
  const told = worst.slice(0, MOST_TOLD).map(withLine);
  if (text === null) throw new Error(told.join("\n"));
  const open = openAndKeep({ text, encoding: PLAIN });
  return { open, dialog: { kind: "imported", choices: [...choices, ...told] } };
}

/** A file that has none of a map's own lists may be a graph from another tool. */
export async function openFile(file: File): Promise<Opened> {
  const contents = await readMapFile(file);
  const { root } = readJson(contents.text);
  const isGraph = root && !childOf(root, "rooms") && !childOf(root, "animatronics");
  try {
    return isGraph ? openGraph(contents.text) : { open: openAndKeep(contents) };
  } catch (error) {
    const message = `"${file.name}" is neither a map nor a graph that can be imported.`;
    throw new Error(`${message}\n${(error as Error).message}`, { cause: error });
  }
}

export async function openStart(start: EditorStart): Promise<Opened> {
  switch (start.kind) {
    case "last":
      return { open: openLast() };
    case "draft":
      return { open: openDraft(start.id) };
    case "text":
      return { open: openCopy(start.text) };
    case "file":
      return openFile(start.file);
    case "link":
      return { open: openLink(start.packed), dialog: { kind: "shared" } };
  }
}
