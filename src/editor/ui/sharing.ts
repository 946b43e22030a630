import { packLink } from "../../core/link.ts";
import { byteLength } from "../../json/decode.ts";
import { LIMITS } from "../../map/limits.ts";
import { copyLink, download } from "../../ui/kit/files.ts";
import { notify } from "../../ui/kit/notices.tsx";
import { fileNameFor, toBytes } from "../../json/edit/file-bytes.ts";
import type { OpenMap } from "./open-map.ts";

/** Chat and mail programs often cut a link that is longer than this. */
const SAFE_LINK_LETTERS = 8000;

export function downloadMap({ name, encoding, editor }: OpenMap): void {
  download(fileNameFor(name), toBytes({ text: editor.text, encoding }));
}

export async function shareMap({ editor }: OpenMap): Promise<void> {
  if (byteLength(editor.text) > LIMITS.bytes) {
    return notify("This map is past the size limit, so its link would not open.", "trouble");
  }
  const packed = packLink(editor.text);
  await copyLink("map", packed);
  if (!editor.reading.value.map)
    notify("The map has errors, so it cannot be played from the link.");
  if (packed.length > SAFE_LINK_LETTERS) {
    notify("The link is long, and some apps cut long links. The downloaded file is safer.");
  }
}
