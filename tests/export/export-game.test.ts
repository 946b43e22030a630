import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { BUILT_IN } from "../../src/art/baked.ts";
import { LOOKS, SCENES } from "../../src/core/vocabulary.ts";
import { exportFile, exportFolder } from "../../src/export/export-game.ts";
import { gameOf } from "../../src/games/game.ts";
import { loadGame } from "../../src/games/load-game.ts";
import { unwinnableNights } from "../../src/games/unwinnable.ts";
import { FILES, school, textOf } from "../games/samples.ts";
import { filesNamedBy } from "../../src/map/own-files.ts";
import { loadMap } from "../../src/map/load.ts";

const player = {
  script: 'console.log("</script><!--")',
  style: "",
  licenses: "MIT <someone>",
  baked: new Proxy({}, { get: (_, name: string) => `assets/${name}` }),
  read: async (path: string) => readFileSync(path),
};

function ready(map: object) {
  const game = loadGame(gameOf("a.json", textOf(map), Object.entries(FILES)));
  return { ...game, map: game.map! };
}

const contentsOf = (page: Uint8Array) =>
  JSON.parse(/id="exported-game">(.*?)<\/script>/.exec(strFromU8(page))![1]);

test("a zip has its page at the root, and every address that it names, in lower case", async () => {
  const files = unzipSync(await exportFile(ready(school()), player, "zip"));
  const named = Object.values<string>(contentsOf(files["index.html"]).addresses);
  const [, script] = /src="(.*?)"/.exec(strFromU8(files["index.html"]))!;
  expect(Object.keys(files).sort()).toEqual(["index.html", "licenses.md", script, ...named].sort());
  for (const path of Object.keys(files)) expect(path).toMatch(/^[a-z][a-z\d/.-]*$/);
});

test("a game takes along only the built-in art that it shows", async () => {
  const files = await exportFolder(ready(school()), player);
  const folders = [...files.keys()].flatMap((path) => /^pictures\/([^/]+)/.exec(path)?.[1] ?? []);
  expect(new Set(folders)).toEqual(new Set([ready(school()).map.rooms[0].scene]));
  expect([...files.keys()].filter((path) => path.includes("call-"))).toEqual([]);
});

test("a game of over 1,000 parts keeps the smallest in its page, to fit itch.io's limit", async () => {
  const photos = Array.from({ length: 450 }, (_, index) => ({
    id: `r${index}`,
    picture: `${index}.jpg`,
  }));
  const rooms = [{ id: "office" }, ...SCENES.map((scene) => ({ id: scene, scene })), ...photos];
  const links = rooms.slice(1).map(({ id }, index) => ({ from: id, to: rooms[index].id }));
  const sounds = (look) => ({ scream: `${look}-scream.ogg`, footsteps: `${look}-steps.ogg` });
  const animatronics = LOOKS.map((look) => ({
    id: look,
    look,
    start: "r9",
    behavior: "hunter",
    ...sounds(look),
  }));
  const tiny = (file) => ({ bytes: Uint8Array.of(1), format: "webp", uses: [{ file }] });
  const triggers = Array.from({ length: 80 }, (_, index) => ({
    when: { hour: 1 },
    then: ["a", "b"].map((half) => ({ picture: `${half}${index}.png` })),
  }));
  const text = JSON.stringify({ rooms, links, animatronics, triggers });
  const whole = { text, map: loadMap(text).map! };
  const files = filesNamedBy(whole.map).map(({ file }) => tiny(file)) as never;
  const zip = unzipSync(await exportFile({ ...whole, files }, player, "zip"));
  const addresses = Object.values<string>(contentsOf(zip["index.html"]).addresses);
  expect(addresses.length).toBeGreaterThan(1000);
  expect(Object.keys(zip)).toHaveLength(1000);
  expect(addresses.filter((address) => !address.startsWith("data:") && !zip[address])).toEqual([]);
});

test("a field whose file is missing is left out, and the built-in art goes in its place", async () => {
  const game = ready(school({ ambience: "gone.ogg" }, { file: "gone.jpg", grade: false }));
  const files = await exportFolder(game, player);
  const { text, addresses } = contentsOf(files.get("index.html")!);
  expect(text).not.toMatch(/gone|grade/);
  const { background } = BUILT_IN.scenes[game.map.rooms[1].scene];
  expect(addresses).toHaveProperty([`pictures/${background.file}`]);
});

test("nothing in a map, the code or the licenses can open or close an element", async () => {
  const name = '</title></script><!--<script>" $& é';
  const game = ready(school({ name, description: name }));
  const bytes = await exportFile(game, player, "html");
  expect(strFromU8(bytes).match(/<\/?(script|title|someone)|<!--/g)).toEqual(
    "<title </title <script </script <script </script".split(" "),
  );
  expect(contentsOf(bytes).text).toBe(game.text);
});

test("a night that the expert cannot win is a warning on that night", () => {
  expect(unwinnableNights(ready(school()))).toEqual([]);
  const dark = ready(school({ nights: [{}, { rules: { drainPerBar: 5, hourSeconds: 60 } }] }));
  expect(unwinnableNights(dark)).toMatchObject([
    { severity: "warning", code: "unwinnable-night", path: ["nights", 1] },
  ]);
});
