import { execSync } from "node:child_process";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { emptyFolder, untilSix } from "../cli/until-six.ts";
import { writeGame } from "../games/samples.ts";
import { advance, atPost, inspect, test } from "./guard.ts";

test("installed from its tarball in an empty folder, until-six serves the game, simulates the same night and exports a game", async ({
  page,
}) => {
  test.slow();
  const folder = emptyFolder();
  const shell = (command: string, cwd = folder) =>
    execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });
  shell(`npm pack --pack-destination "${folder}"`, process.cwd());
  const [tarball] = readdirSync(folder);
  shell(`npm install --prefer-offline --no-audit --prefix . ./${tarball}`);
  expect(
    shell("npm ls --depth=1 --parseable")
      .trim()
      .split("\n")
      .slice(1)
      .map((path) => basename(path)),
  ).toEqual(["until-six", "sharp"]);
  expect(shell("npm exec --offline -- until-six simulate pizzeria --night 6 --json")).toContain(
    '"outcome":"caught"',
  );

  const { run, serve } = untilSix(
    [join(folder, "node_modules/until-six/dist/cli/main.js")],
    folder,
  );
  // With no positions, so that Node and the browser must also agree on the layout.
  const bare = run("generate --seed 3").stdout.replace(/, "(at|size)": \[.*?\]/g, "");
  writeFileSync(join(folder, "mine.json"), bare.replace('"hunter"', '"ambusher"'));
  const { hash } = JSON.parse(run("simulate mine.json --night 6 --seed 5 --json").stdout);
  const server = await serve("mine.json", "--port", "0");
  try {
    await page.goto(`${server.url}?map=mine&night=6&seed=5&debug=manual`);
    await atPost(page);
    await advance(page, 360);
    expect((await inspect(page)).hash).toBe(hash);

    writeGame(join(folder, "school"));
    expect(run("export school --out school.html").stderr).toMatch(/^Wrote school.html/m);
    await page.goto(`${pathToFileURL(join(folder, "school.html")).href}?night=1&debug=manual`);
    await atPost(page);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
});
