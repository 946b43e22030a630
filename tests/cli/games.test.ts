import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { writeExportFolder } from "../../src/cli/export-folder.ts";
import { listen } from "../../src/cli/listen.ts";
import { openGame } from "../../src/cli/open-game.ts";
import { serveMaps } from "../../src/cli/serve-maps.ts";
import { Shelf } from "../../src/cli/shelf.ts";
import { loadGame } from "../../src/games/load-game.ts";
import { FILES, school, SECRET, textOf, writeGame } from "../games/samples.ts";
import { BUILT } from "./built.ts";
import { emptyFolder, FROM_SOURCE, untilSix } from "./until-six.ts";

const home = emptyFolder();
const { run } = untilSix(BUILT, home);
const at = (...steps: string[]) => join(home, ...steps);
afterAll(() => rmSync(home, { recursive: true }));

writeGame(at("school"));
const padding = Buffer.alloc(3e6);
const zipped = { top: { "school.json": textOf(school()), ...FILES, padding } };
writeFileSync(at("school.zip"), zipSync(zipped, { level: 0 }));

test("a game's map, its folder and its zip play the same night", () => {
  const [fromMap, ...others] = ["school/school.json", "school", "school.zip"].map(
    (game) => run(`simulate ${game} --json`).stdout,
  );
  expect(fromMap).toContain('"survived"');
  expect(others).toEqual([fromMap, fromMap]);
});

test("check names the map in a zip, and gives a refusal as a diagnostic", () => {
  expect(run("check school.zip").stdout).toMatch(/^school.zip\/top\/school.json loads/);
  writeFileSync(at("cut.zip"), readFileSync(at("school.zip")).subarray(0, 900));
  const { status, stdout } = run("check cut.zip --json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, diagnostics: [{ code: "bad-zip" }] });
});

test.each(["link.jpg", "linked/hall.jpg"])("%s is a link, which stops an export", (path) => {
  const game = writeGame(at(`by-${path.length}`), school({}, path));
  symlinkSync(at("school", "hall.jpg"), join(game, "link.jpg"));
  symlinkSync(at("school"), join(game, "linked"));
  const { status, stderr } = run(`export ${game} --out never`);
  expect([status, existsSync(at("never"))]).toEqual([1, false]);
  expect(stderr).toMatch(/school.json:\d+:\d+ error .*is a symbolic link/);
});

test("a folder past the limit is refused, but a map among many other files is not", () => {
  const game = writeGame(at("crowded"));
  for (let index = 0; index < 500; index++) writeFileSync(join(game, `${index}.txt`), "");
  expect(() => openGame(game)).toThrow(/limit of 500 files/);
  expect(loadGame(openGame(join(game, "school.json"))).files).toHaveLength(4);
});

test.each([
  ["school", /a folder that export did not make/],
  ["school.zip", /a game's own zip/],
  ["school/hall.jpg", /it is a file/],
])("export does not write over %s", (out, cause) => {
  const { status, stderr } = run(`export school --out ${out}`);
  expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
  expect(readdirSync(at("school"))).toHaveLength(5);
});

test("a new export replaces the last one's files, and leaves all others", () => {
  const files = (...paths: string[]) => new Map(paths.map((path) => [path, new Uint8Array(1)]));
  mkdirSync(at("out"));
  writeExportFolder(at("out"), files("index.html", "old/a.webp"));
  writeFileSync(at("out", "CNAME"), "mine");
  writeExportFolder(at("out"), files("index.html", "b.webp"));
  expect(readdirSync(at("out"))).toEqual([".until-six-export", "CNAME", "b.webp", "index.html"]);
});

test("from a clone, a zip is exported with no metadata, editor, arcade or other building", () => {
  const { status, stderr } = untilSix(FROM_SOURCE, home).run("export school.zip --out new/up.zip");
  expect(status, stderr).toBe(0);
  const all = Object.values(unzipSync(readFileSync(at("new", "up.zip")))).map((bytes) => {
    const text = Buffer.from(bytes).toString("latin1");
    return text + atob(/^document.*base64,(.*)"/.exec(text)?.[1] ?? "");
  });
  const unwanted = new RegExp(`${SECRET}|cm-editor|air-ducts|Soprano|mediabunny`, "i");
  expect(unwanted.exec(all.join())?.[0]).toBeUndefined();
  expect(all.join()).toContain("SIL OPEN FONT LICENSE");
});

test.each(["school/school.json", "school.zip"])("play serves only what %s names", async (game) => {
  writeFileSync(at("school", "private.jpg"), FILES["hall.jpg"]);
  const serve = serveMaps(new Shelf("rooms", at(game)));
  const server = createServer((request, response) =>
    serve(request, response, () => response.writeHead(404).end()),
  );
  const rooms = `${await listen(server, 0)}rooms/`;
  try {
    const { files } = (await (await fetch(`${rooms}index.json`)).json()).maps.at(-1);
    const answer = await fetch(`${rooms}${files}janitor.png`);
    expect(answer.headers.get("Content-Type")).toBe("image/png");
    expect(Buffer.from(await answer.arrayBuffer())).toEqual(FILES["janitor.png"]);
    for (const path of ["private.jpg", "school.json", "..%2Fschool.zip", "%"]) {
      expect((await fetch(rooms + files + path)).status).toBe(404);
    }
  } finally {
    server.close().closeAllConnections();
    rmSync(at("school", "private.jpg"));
  }
});
