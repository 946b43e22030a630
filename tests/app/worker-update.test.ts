/** The service worker's own scripts, run against a host and caches that are held in memory. */
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";

const SCOPE = "https://game.test/";
const ART = `until-six-art ${SCOPE}`;
const MAPS = "until-six-maps";
const address = (request) => new URL(request.url ?? request, SCOPE).href;

const HOST = {
  "art.json": JSON.stringify({
    files: { a: { path: "assets/a.webp" }, b: { path: "assets/b.webp" } },
    maps: { tower: ["a"], boat: ["b"] },
  }),
  "assets/a.webp": "new a",
  "assets/b.webp": "new b",
  "rooms/index.json": JSON.stringify({ maps: [{ id: "tower" }, { id: "boat" }] }),
  "rooms/tower.json": "new tower",
  "rooms/boat.json": "new boat",
};

/** `kept` has each cache's texts by path. A number on the host is the status that it answers with. */
function newVersion(kept: Record<string, Record<string, string>>, host: object = HOST) {
  const cacheOf = (texts: Record<string, string>) => ({
    keys: async () => Object.keys(texts).map((path) => ({ url: address(path) })),
    match: async (request) => {
      const text = texts[address(request).slice(SCOPE.length)];
      return text === undefined ? undefined : new Response(text);
    },
    put: async (request, response) => {
      texts[address(request).slice(SCOPE.length)] = await response.text();
    },
  });
  const listeners: [string, (event: object) => void][] = [];
  const scripts = ["kept-art", "kept-maps"].map((name) =>
    readFileSync(`assets/public/${name}.js`, "utf8"),
  );
  runInNewContext(scripts.join("\n"), {
    Response,
    registration: { scope: SCOPE, active: {} },
    addEventListener: (type, listener) => listeners.push([type, listener]),
    fetch: async (path) => {
      const answer = host[address(path).slice(SCOPE.length)] ?? 404;
      return typeof answer === "number"
        ? new Response("", { status: answer })
        : new Response(answer);
    },
    caches: {
      has: async (name) => name in kept,
      open: async (name) => cacheOf((kept[name] ??= {})),
      delete: async (name) => delete kept[name],
      match: (request) => cacheOf(Object.assign({}, ...Object.values(kept))).match(request),
    },
  });
  return (type: "install" | "activate") => {
    const work: Promise<void>[] = [];
    for (const [each, listener] of listeners) {
      if (each === type) listener({ waitUntil: (promise) => work.push(promise) });
    }
    return Promise.all(work);
  };
}

test("a player of 243f2f8, which kept every building, gets the new art for all of them", async () => {
  const kept = { [`workbox-precache-v2-${SCOPE}`]: { "assets/old.webp": "old" } };
  await newVersion(kept)("install");
  expect(kept[ART]).toEqual({
    "assets/a.webp": "new a",
    "assets/b.webp": "new b",
    "kept/tower": "",
    "kept/boat": "",
  });
});

test("any other gets it only for the buildings that were ready", async () => {
  const kept = { [ART]: { "kept/boat": "" } };
  await newVersion(kept)("install");
  expect(kept[ART]).toEqual({ "assets/b.webp": "new b", "kept/boat": "" });
});

test("the copies of the maps change as the new version takes over, and no sooner", async () => {
  const kept = { [MAPS]: { "rooms/tower.json": "old tower", "rooms/boat.json": "old boat" } };
  const fire = newVersion(kept, { ...HOST, "rooms/boat.json": 404 });
  await fire("install");
  expect(kept[MAPS]["rooms/tower.json"]).toBe("old tower");
  await fire("activate");
  expect(kept[MAPS]).toEqual({
    "rooms/index.json": HOST["rooms/index.json"],
    "rooms/tower.json": "new tower",
    "rooms/boat.json": "old boat",
  });
  expect(Object.keys(kept).toSorted()).toEqual([ART, MAPS]);
});

test("a version whose map the host fails to send is not installed", async () => {
  const fire = newVersion({}, { ...HOST, "rooms/tower.json": 503 });
  await expect(fire("install")).rejects.toThrow("Could not fetch tower.json.");
});
