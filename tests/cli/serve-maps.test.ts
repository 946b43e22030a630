import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { listen } from "../../src/cli/listen.ts";
import { serveMaps } from "../../src/cli/serve-maps.ts";
import { Shelf } from "../../src/cli/shelf.ts";
import { changedMaps, type Stamps } from "../../src/map/shelf-index.ts";
import { emptyFolder } from "./until-six.ts";

const folder = emptyFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const rooms = join(folder, "rooms");
const mine = join(folder, "my café #1.json");
mkdirSync(rooms);
writeFileSync(join(rooms, "attic.json"), "{ broken");
writeFileSync(join(rooms, "pizzeria.json"), Buffer.from('\uFEFF{"Name": "Piña"}', "utf16le"));
writeFileSync(join(rooms, "map.schema.json"), "{}");
writeFileSync(join(rooms, ".attic.json"), "an editor's own file");
writeFileSync(mine, '{"name": "Mine"}');

async function serve(featured?: string) {
  const maps = serveMaps(new Shelf(rooms, featured));
  const server = createServer((request, response) =>
    maps(request, response, () => response.writeHead(418).end()),
  );
  onTestFinished(() => server.close().closeAllConnections());
  const url = await listen(server, 0);
  return { url, get: (name: string) => fetch(`${url}rooms/${name}`) };
}

test("the index has the pizzeria first, and a broken map under its id", async () => {
  const { get } = await serve(mine);
  expect(await (await get("index.json")).json()).toEqual({
    maps: [
      { id: "pizzeria", name: "Piña" },
      { id: "attic", name: "attic" },
      { id: "my café #1", name: "Mine" },
    ],
    featured: "my café #1",
    live: true,
  });
});

test("a map is served as it was saved, and nothing else is", async () => {
  const { get } = await serve(mine);
  expect((await (await get("pizzeria.json")).arrayBuffer()).byteLength).toBe(34);
  expect(await (await get(encodeURIComponent("my café #1.json"))).text()).toContain("Mine");
  for (const name of ["none.json", ".attic.json", "100%.json"])
    expect((await get(name)).status).toBe(404);
  expect((await get("attic.json?raw")).status).toBe(418);
});

test("a featured file stands in for a shipped map of its name, but never for the index", () => {
  expect(new Shelf(rooms, "elsewhere/attic.json").files().get("attic")).toBe(
    "elsewhere/attic.json",
  );
  expect(new Shelf(rooms, "elsewhere/index.json").featured).toBe("my-index");
});

test("every save is told, in place or by renaming, and so is a new map", async () => {
  const { get } = await serve(mine);
  const events = (await get("changes")).body!.pipeThrough(new TextDecoderStream()).getReader();
  const nextStamps = async (): Promise<Stamps> =>
    JSON.parse((await events.read()).value!.slice("data:".length));
  let known = await nextStamps();
  const changedBy = async (save: () => void) => {
    save();
    return changedMaps(known, (known = await nextStamps()));
  };
  const saveByRenaming = () => {
    writeFileSync(`${mine}~`, '{"name": "Mine"}');
    renameSync(`${mine}~`, mine);
  };
  expect(await changedBy(saveByRenaming)).toEqual(["my café #1"]);
  expect(await changedBy(saveByRenaming)).toEqual(["my café #1"]);
  expect(await changedBy(() => writeFileSync(join(rooms, "attic.json"), "{}"))).toEqual(["attic"]);
  expect(await changedBy(() => writeFileSync(join(rooms, "new.json"), "{}"))).toEqual(["new"]);
  expect(await changedBy(() => rmSync(join(rooms, "new.json")))).toEqual(["new"]);
});

test("a busy port that was asked for is refused by name", async () => {
  const { port, hostname } = new URL((await serve()).url);
  expect(hostname).toBe("127.0.0.1");
  await expect(listen(createServer(), Number(port))).rejects.toMatchObject({
    status: 2,
    message: `Cannot serve on port ${port}: another program is using it. Choose another with --port.`,
  });
});

test("with no port asked for, a second server takes the next free one", async () => {
  const servers = [createServer(), createServer()];
  onTestFinished(() => servers.forEach((server) => server.close()));
  const [first, second] = [await listen(servers[0]), await listen(servers[1])];
  expect(Number(new URL(second).port)).toBeGreaterThan(Number(new URL(first).port));
});
