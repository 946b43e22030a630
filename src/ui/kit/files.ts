/** Getting files and links into and out of the page. */
import { showLink } from "./link-box.tsx";
import { notify } from "./notices.tsx";

export function download(fileName: string, content: BlobPart, type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Null if the player cancels. */
export function pickFile(accept: string): Promise<File | null> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file", accept });
    input.addEventListener("change", () => resolve(input.files?.[0] ?? null));
    input.addEventListener("cancel", () => resolve(null));
    input.click();
  });
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

/** Calls back with a file dropped anywhere on the page. Returns the function that stops it. */
export function onFileDrop(listener: (file: File) => void): () => void {
  const stop = new AbortController();
  const heard = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    const file = event.dataTransfer.files[0];
    if (event.type === "drop" && file) listener(file);
  };
  addEventListener("dragover", heard, { signal: stop.signal, capture: true });
  addEventListener("drop", heard, { signal: stop.signal, capture: true });
  return () => stop.abort();
}

/** Copies this page's address with `#kind=packed`, or shows it where the clipboard is refused. */
export async function copyLink(kind: "map" | "tape", packed: string): Promise<void> {
  const address = `${location.origin}${location.pathname}#${kind}=${packed}`;
  try {
    await navigator.clipboard.writeText(address);
    notify(`Link copied. It holds the whole ${kind}.`);
  } catch {
    showLink(address);
  }
}
