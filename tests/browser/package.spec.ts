import { execSync } from "node:child_process";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { emptyFolder, untilSix } from "../cli/until-six.ts";
import { advance, atPost, inspect, test } from "./guard.ts";

test("installed from its tarball in an empty folder, until-six serves the game and simulates the same night", async ({
  page,
}) => {
  test.slow();
  const folder = emptyFolder();
  const shell = (command: string, cwd = folder) =>
    execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });
  shell(`npm pack --pack-destination "${folder}"`, process.cwd());
  const [tarball] = readdirSync(folder);
  shell(`npm install --offline --no-audit --prefix . ./${tarball}`);
  expect(readdirSync(join(folder, "node_modules")).filter((name) => name[0] !== ".")).toEqual([
    "until-six",
  ]);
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
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
});
