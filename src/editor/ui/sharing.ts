import { packLink } from "../../core/link.ts";
import { withoutExtension } from "../../games/paths.ts";
import { writeZip } from "../../games/write-zip.ts";
import { byteLength } from "../../json/decode.ts";
import { LIMITS } from "../../map/limits.ts";
import { copyLink, download } from "../../ui/kit/files.ts";
import { notify, notifyTrouble } from "../../ui/kit/notices.tsx";
import { fileNameFor, toBytes } from "../../json/edit/file-bytes.ts";
import { filesNamedIn } from "../model/file-problems.ts";
import type { MapEditor } from "./map-editor.ts";
import type { OpenMap } from "./open-map.ts";

/** Chat and mail programs often cut a link that is longer than this. */
const SAFE_LINK_LETTERS = 8000;

async function downloadGame(editor: MapEditor, mapName: string, map: Uint8Array): Promise<void> {
  const reading = editor.reading.value;
  await editor.files.loaded;
  const files = [...editor.files.usedBy(reading), [mapName, map] as const];
  download(`${withoutExtension(mapName)}.zip`, writeZip(files), "application/zip");
}

/** The map alone, or a zip if it has files. */
export function downloadMap({ name, encoding, editor }: OpenMap): void {
  const [mapName, map] = [fileNameFor(name), toBytes({ text: editor.text, encoding })];
  if (!editor.files.keysFor(editor.reading.value)) return download(mapName, map);
  downloadGame(editor, mapName, map).catch(notifyTrouble);
}

export async function shareMap({ editor }: OpenMap): Promise<void> {
  if (byteLength(editor.text) > LIMITS.bytes) {
    return notify("This map is past the size limit, so its link would not open.", "trouble");
  }
  const packed = packLink(editor.text);
  await copyLink("map", packed);
  if (!editor.reading.value.map)
    notify("The map has errors, so it cannot be played from the link.");
  if (filesNamedIn(editor.reading.value).length > 0) {
    notify(
      "A link cannot carry your pictures and sounds, so it plays with the built-in art. Export game includes them.",
    );
  }
  if (packed.length > SAFE_LINK_LETTERS) {
    notify("The link is long, and some apps cut long links. The downloaded file is safer.");
  }
}
