/** What a drop on the editor means. */
import { formatOf, kindOf } from "../../../games/formats.ts";
import { isLitter } from "../../../games/paths.ts";
import { isZip } from "../../../games/read-zip.ts";
import type { Dropped } from "../../../ui/kit/dropped.ts";
import { bytesOf } from "../../../ui/kit/files.ts";
import { type Slot, slotsOf, slotsOfItem } from "../../model/file-slots.ts";
import { type Plan, roomOf } from "../../model/plan.ts";

export type Meaning =
  | { kind: "game"; source: File | Dropped[] }
  | { kind: "text"; file: File }
  | { kind: "media"; files: File[] };

const TARGETS = "[data-slot], [data-cast], [data-room]";
const BY_NAME = new Intl.Collator("en", { numeric: true });

function startOf(file: File): Promise<Uint8Array> {
  return bytesOf(file.slice(0, 64));
}

export async function meaningOf(dropped: Dropped[]): Promise<Meaning> {
  const [{ file, path }] = dropped;
  if (dropped.length === 1 && !path.includes("/")) {
    const start = await startOf(file);
    if (isZip(start)) return { kind: "game", source: file };
    const isMedia = formatOf(start) !== null || /^(image|audio|video)\//.test(file.type);
    return isMedia ? { kind: "media", files: [file] } : { kind: "text", file };
  }
  const kept = dropped.filter((each) => !isLitter(each.path));
  if (kept.some((each) => /\.json(c|\.txt)?$/i.test(each.path))) {
    return { kind: "game", source: kept };
  }
  const ordered = kept.toSorted((a, b) => BY_NAME.compare(a.path, b.path));
  return { kind: "media", files: ordered.map((each) => each.file) };
}

/** The slot that one file was dropped on. A sound on an animatronic is its scream. */
export async function slotUnder(plan: Plan, on: Element, file: File): Promise<Slot | undefined> {
  const { slot, cast, room } = on.closest<HTMLElement>(TARGETS)?.dataset ?? {};
  if (slot !== undefined) return slotsOf(plan).find(({ key }) => key === slot);
  const list = cast === undefined ? "rooms" : "animatronics";
  const index = cast === undefined ? roomOf(plan, room ?? "")?.index : Number(cast);
  if (index === undefined) return undefined;
  const format = formatOf(await startOf(file));
  const kind = format && format !== "heic" ? kindOf(format) : "picture";
  return slotsOfItem(plan, { list, index }).find((each) => each.kind === kind);
}

/** Lights whatever a file is held over. Returns the way to stop. */
export function lightDropTargets(): () => void {
  const stop = new AbortController();
  let lit: Element | null = null;
  const follow = ({ type, target }: Event): void => {
    const now = type === "dragover" && target instanceof Element ? target.closest(TARGETS) : null;
    if (now === lit) return;
    lit?.removeAttribute("data-drop");
    now?.setAttribute("data-drop", "");
    lit = now;
  };
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, follow, { signal: stop.signal, capture: true });
  }
  return () => stop.abort();
}
