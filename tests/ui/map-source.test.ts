import { afterEach, beforeEach, expect, test, vi } from "vitest";

const SHELF = JSON.stringify({ maps: [{ id: "shed", name: "Shed" }], featured: "shed" });
const working = (map: string) => async (url: string) =>
  new Response(url.endsWith("index.json") ? SHELF : map);

let host: (url: string) => Promise<Response>;
let source: typeof import("../../src/ui/map-source.ts");
const shed = async () => new TextDecoder().decode(await source.fetchMapBytes("shed"));

beforeEach(async () => {
  const kept = new Map<string, Response>();
  const cache = {
    match: async (url: string) => kept.get(url)?.clone(),
    put: async (url: string, response: Response) => void kept.set(url, response),
  };
  vi.stubGlobal("caches", { open: async () => cache });
  vi.stubGlobal("navigator", { serviceWorker: { controller: {} } });
  vi.stubGlobal("fetch", (url: string) => host(url));
  vi.resetModules();
  source = await import("../../src/ui/map-source.ts");
  host = working("first");
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const FAILURES = {
  "the server answered 503": async () => new Response("Busy", { status: 503 }),
  "the server does not answer": () => Promise.reject(new TypeError("Failed to fetch")),
  "there is no such file": async () =>
    new Response("<p>Sign in", { headers: { "Content-Type": "text/html" } }),
};

test.each(Object.entries(FAILURES))("when %s, the last copy is used", async (cause, failing) => {
  host = failing;
  await expect(shed()).rejects.toThrow(`Could not fetch the map "shed": ${cause}.`);
  host = working("first");
  await source.copyAllMaps();
  host = working("edited");
  expect(await shed()).toBe("edited");
  host = failing;
  expect((await source.fetchShelf()).featured).toBe("shed");
  expect(await shed()).toBe("edited");
});

test("a host that hangs is waited for once, for a second and a half", async () => {
  await source.copyAllMaps();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  host = () => new Promise(() => {});
  const start = source.fetchShelf().then(shed);
  await vi.advanceTimersByTimeAsync(1510);
  expect(await start).toBe("first");
});

test("the game is not called ready for offline play while a map could not be kept", async () => {
  const full = { match: async () => undefined, put: () => Promise.reject(new Error("Quota")) };
  vi.stubGlobal("caches", { open: async () => full });
  expect(await shed()).toBe("first");
  await expect(source.copyAllMaps()).rejects.toThrow("no room");
});
