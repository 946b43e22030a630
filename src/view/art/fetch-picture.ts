/** A download may be as slow as it likes, but not silent for this long. */
export const STALL_MS = 15_000;

/** `afresh` goes past the browser's cache, which may hold the damaged copy that failed before. */
export async function fetchPicture(url: string, afresh: boolean): Promise<ImageBitmap> {
  const blob = await download(url, afresh);
  return createImageBitmap(blob, { premultiplyAlpha: "premultiply" }).catch(() => {
    throw new Error("the file is damaged");
  });
}

async function download(url: string, afresh: boolean): Promise<Blob> {
  const stall = new AbortController();
  const watch = (): ReturnType<typeof setTimeout> => setTimeout(() => stall.abort(), STALL_MS);
  let watchdog = watch();
  try {
    const cache = afresh ? "reload" : "default";
    const { ok, status, body } = await fetch(url, { signal: stall.signal, cache });
    if (!ok || !body) throw new Error(`the server answered ${status}`);
    const reader = body.getReader();
    const chunks: BlobPart[] = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      clearTimeout(watchdog);
      watchdog = watch();
    }
    return new Blob(chunks, { type: "image/webp" });
  } catch (error) {
    if (stall.signal.aborted) throw new Error(`nothing arrived for ${STALL_MS / 1000} seconds`);
    throw error instanceof TypeError ? new Error("the connection failed") : error;
  } finally {
    clearTimeout(watchdog);
  }
}
