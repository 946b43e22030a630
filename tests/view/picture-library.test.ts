import { afterEach, expect, test, vi } from "vitest";
import { fetchPicture, STALL_MS } from "../../src/view/art/fetch-picture.ts";
import { type Decoded, PictureLibrary } from "../../src/view/art/picture-library.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A library whose downloads end when the test says so. */
function slowLibrary() {
  const open = new Map<
    string,
    { resolve: (image: Decoded) => void; reject: (error: Error) => void }
  >();
  const asked: string[] = [];
  const closed: string[] = [];
  const troubles: string[] = [];
  const library = new PictureLibrary<Decoded>((file, afresh) => {
    asked.push(afresh ? `${file} afresh` : file);
    return new Promise((resolve, reject) => open.set(file, { resolve, reject }));
  });
  library.onTrouble = ({ message }) => troubles.push(message);
  const settle = () => new Promise((resolve) => setTimeout(resolve));
  const arrive = (file: string) => {
    open.get(file)!.resolve({ width: 1, height: 1, close: () => closed.push(file) });
    return settle();
  };
  const fail = (file: string) => {
    open.get(file)!.reject(new Error("the server answered 500"));
    return settle();
  };
  return { library, asked, closed, troubles, arrive, fail };
}

test("the office has the line to itself, and a demanded picture jumps the queue", async () => {
  const { library, asked, arrive } = slowLibrary();
  const stocking = library.stock(["office"], ["a", "b", "c", "d", "e"]);
  expect(asked).toEqual(["office"]);
  await arrive("office");
  await stocking;
  expect(library.demand(["office", "e"])).toBe(false);
  await arrive("a");
  expect(asked).toEqual(["office", "a", "b", "c", "e"]);
  await arrive("e");
  expect(library.demand(["office", "e"])).toBe(true);
});

test("a failure names its picture, and a second try fetches only that one, past the cache", async () => {
  const { library, asked, arrive, fail } = slowLibrary();
  const failure = library.stock(["office", "fan"], []).catch((error) => error.message);
  await arrive("office");
  await fail("fan");
  expect(await failure).toBe("The picture fan did not load: the server answered 500.");
  const again = library.stock(["office", "fan"], []);
  await arrive("fan");
  await again;
  expect(asked).toEqual(["office", "fan", "fan afresh"]);
});

test("trouble in the background is told once, and nothing more loads until it resumes", async () => {
  const { library, asked, troubles, fail } = slowLibrary();
  await library.stock([], ["a", "b", "c", "d"]);
  await fail("a");
  await fail("b");
  library.demand(["a"]);
  expect(troubles).toEqual(["The picture a did not load: the server answered 500."]);
  expect(asked).toHaveLength(3);
  library.resume();
  expect(asked.slice(3)).toEqual(["a afresh", "b afresh"]);
});

test("another map frees what it does not need, even what was still on its way", async () => {
  const { library, closed, troubles, arrive, fail } = slowLibrary();
  await library.stock([], ["shared", "old", "late", "broken"]);
  await arrive("shared");
  await arrive("old");
  await library.stock(["shared"], []);
  await arrive("late");
  await fail("broken");
  expect(closed).toEqual(["old", "late"]);
  expect(["shared", "old", "late"].map(library.has)).toEqual([true, false, false]);
  expect(troubles).toEqual([]);
});

test("a slow download goes on, and a silent one fails", async () => {
  vi.useFakeTimers();
  let line!: ReadableStreamDefaultController;
  vi.stubGlobal("fetch", async (_: string, { signal }: { signal: AbortSignal }) => {
    signal.addEventListener("abort", () => line.error(signal.reason));
    return new Response(new ReadableStream({ start: (controller) => void (line = controller) }));
  });
  let failure = "";
  fetchPicture("a.webp", false).catch((error) => (failure = error.message));
  for (let chunk = 0; chunk < 3; chunk++) {
    await vi.advanceTimersByTimeAsync(STALL_MS - 1);
    line.enqueue(new Uint8Array(1));
  }
  expect(failure).toBe("");
  await vi.advanceTimersByTimeAsync(STALL_MS + 1);
  expect(failure).toBe("nothing arrived for 15 seconds");
});

test.each([
  ["the server answered 404", async () => new Response("", { status: 404 })],
  ["the connection failed", () => Promise.reject(new TypeError("Failed to fetch"))],
  ["the file is damaged", async () => new Response("<html>")],
])("a failed download says: %s", async (cause, fetch) => {
  vi.stubGlobal("fetch", fetch);
  vi.stubGlobal("createImageBitmap", () => Promise.reject(new Error("InvalidStateError")));
  await expect(fetchPicture("a.webp", false)).rejects.toThrow(cause);
});

test("until the line is free, only what is demanded loads", async () => {
  const { library, asked, arrive } = slowLibrary();
  let freeLine = () => {};
  void library.stock(["office"], ["a", "b"], new Promise((resolve) => (freeLine = resolve)));
  await arrive("office");
  library.demand(["b"]);
  expect(asked).toEqual(["office", "b"]);
  freeLine();
  await arrive("b");
  expect(asked).toEqual(["office", "b", "a"]);
});

test("over its budget it shrinks the largest pictures, the office last, and frees what they were", async () => {
  let openBytes = 0;
  const image = (side: number): Decoded => {
    openBytes += side * side * 4;
    return { width: side, height: side, close: () => (openBytes -= side * side * 4) };
  };
  const sides = { office: 120, hall: 100, stage: 100, face: 20 };
  const library = new PictureLibrary<Decoded>(async (file) => image(sides[file]), {
    bytes: 90_000,
    shrink: async ({ width }) => image(width / 2),
  });
  await library.stock(["office"], ["hall", "stage", "face"]);
  await new Promise((resolve) => setTimeout(resolve));
  expect(Object.keys(sides).map((file) => library.get(file)!.width)).toEqual([120, 50, 50, 20]);
  expect(openBytes).toBe(79_200);
});
