/** The same game in the other engines. Chromium has every other test. */
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { type Engine, startFirefox, startWebKit } from "../../scripts/other-engines.ts";
import { playNight } from "../../src/bots/play.ts";
import { packLink, unpackLink } from "../../src/core/link.ts";
import { NightLog } from "../../src/night/log.ts";
import { MAX_TAPE_BYTES, playTape, readTape } from "../../src/replay/tape.ts";
import { readSave } from "../../src/save/save.ts";
import { pizzeria } from "../pizzeria.ts";

/** Every behavior, on a layout that the engine must work out as Node did. */
const ALL_NINE = readFileSync(
  new URL("../fixtures/243f2f8/tapes/defaults-all-nine.json", import.meta.url),
  "utf8",
);

function handsOn(engine: Engine) {
  const run = (script: (given: any) => unknown, given?: unknown): Promise<any> =>
    engine.evaluate(`(${String(script)})(${JSON.stringify(given ?? null)})`);
  const until = (script: () => unknown) => expect.poll(() => run(script));
  return {
    run,
    until,
    click: (name: string) =>
      expect(() => engine.click(`//button[starts-with(normalize-space(), "${name}")]`)).toPass({
        intervals: [100],
        timeout: 60_000,
      }),
    sees: (words: string) => until(() => document.body.textContent).toContain(words),
    atPost: () => until(() => document.querySelector(".post:not([inert])") !== null).toBe(true),
    open: async (url: string) => {
      await engine.goto("about:blank");
      await engine.goto(url);
    },
  };
}

async function playThrough(engine: Engine, site: string) {
  const { run, until, click, sees, atPost, open } = handsOn(engine);

  const won = await test.step("a whole night ends on Node's hash", async () => {
    await open(`${site}?debug=manual`);
    // The campaign draws its seed, and a rare one beats the expert.
    await run(() => {
      let draws = 0;
      Math.random = () => (++draws * 0.618) % 1;
    });
    await click("New game");
    await atPost();
    const { setup } = await run(() => (window as any).untilSix.inspect());
    const log = new NightLog();
    const night = playNight(pizzeria, setup, "expert", { log });
    const hash = await run((commands) => {
      const game = (window as any).untilSix;
      for (const { t, ...command } of commands) {
        game.advance(t - game.view().seconds);
        game.send(command);
      }
      game.advance(360);
      return game.inspect().hash;
    }, log.commands());
    expect([night.outcome, hash]).toEqual(["survived", night.hash()]);
    return night;
  });

  const link = await test.step("its tape and its link play to that hash in Node", async () => {
    await click("Review the tape");
    await run(() => {
      const kept: any = ((window as any).kept = {});
      const clipboard = { writeText: async (text: string) => void (kept.link = text) };
      Object.defineProperty(navigator, "clipboard", { value: clipboard });
      HTMLAnchorElement.prototype.click = function () {
        void fetch(this.href).then(async (response) => (kept.file = await response.text()));
      };
    });
    await click("Save");
    await click("Copy link");
    await until(() => Object.keys((window as any).kept).length).toBe(2);
    const { file, link } = await run(() => (window as any).kept);
    expect(playTape(readTape(file)).hash()).toBe(won.hash());
    expect(unpackLink(link.split("#tape=")[1], MAX_TAPE_BYTES)).toBe(file);
    return link as string;
  });

  await test.step("the save holds the win, on the next visit and in Node", async () => {
    await open(`${site}?debug=manual`);
    await sees("Continue Night 2");
    const save = readSave(await run(() => localStorage.getItem("until-six/save")));
    expect(save.progress).toMatchObject([{ next: 2, won: [1] }]);
  });

  // The review shows a tape only if it ends on its recorded hash.
  await test.step("its own link opens, and so does one that Node made", async () => {
    await open(link.replace("#", "?debug#"));
    await sees("You made it to 6 AM.");
    await open(`${site}?debug#tape=${packLink(ALL_NINE)}`);
    await sees(`seed ${readTape(ALL_NINE).setup.seed}`);
  });
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`${name} plays a night, a save, a tape and a link as Node does`, async ({ baseURL }) => {
    // It may first have to be installed.
    test.slow();
    const engine = await start();
    test.skip(!engine, "It needs WebKitGTK: sudo apt-get install webkit2gtk-driver xvfb");
    try {
      await playThrough(engine!, baseURL!);
    } finally {
      await engine!.close();
    }
  });
}
