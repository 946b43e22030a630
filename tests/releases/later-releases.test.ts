import "../tool-ui/fake-page.ts";
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { laterRelease } from "./later-release.ts";
import { textOf } from "./recorded.ts";
import { THROWAWAY_TOOL } from "./throwaway-tool.ts";

const PIZZERIA = textOf("rooms/pizzeria.json");

test("a new tool needs only its own folders and the two registries, and leaves old tapes playing", async () => {
  const { root, load } = laterRelease(THROWAWAY_TOOL);
  const types = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", root]);
  expect([String(types.stdout), types.status]).toEqual(["", 0]);

  // It is on in every office, those on the old tapes too.
  (await load("tests/releases/check-tapes.ts")).checkReleasedTapes();

  const text = PIZZERIA.replace("{", '{ "tools": { "flood": { "seconds": 40 } },');
  const { map, diagnostics } = (await load("src/map/load.ts")).loadMap(text);
  expect(diagnostics).toEqual([]);
  const log = new (await load("src/night/log.ts")).NightLog();
  const night = new (await load("src/night/night.ts")).Night(
    map,
    { night: 6 },
    { log, live: true },
  );
  const { OfficeControls } = await load("src/tool-ui/office-controls.ts");
  const controls = new OfficeControls({
    map,
    view: () => night.view(),
    send: (command) => night.send(command),
  });
  const action = (await load("src/input/bindings.ts")).actionOfKey({}, "night", "KeyL");
  const before = night.view();
  for (const pressed of [action, "monitor", action]) controls.press(pressed);
  const view = night.view();
  expect(view).toMatchObject({ flooded: "stage", bars: before.bars + 3 });

  const { screensOf, toolsInWords } = await load("src/tool-ui/screens.ts");
  const screens = screensOf(map);
  expect(toolsInWords(map, view)).toContain("stage flooded");
  expect((await load("src/ui/hud/narration.ts")).narrate(map, before, view, screens)).toContain(
    "Flooded stage",
  );
  expect((await load("src/audio/night-loops.ts")).loopsFor(view, map, screens)).toContainEqual({
    name: "drip",
  });
  const strip = (await load("src/tool-ui/hud.tsx")).ToolStrip({ tools: controls.tools, view });
  expect(JSON.stringify(strip, ["props", "children", "label"])).toContain('"label":"Flood"');
  const { narrate } = await load("src/replay/narrate.ts");
  expect(narrate(map, log.events[0])).toContain("try to flood stage");

  night.runUntil(110_000);
  const leaving = log.events.filter(({ type, from }) => type === "moved" && from === "stage");
  expect(leaving.filter(({ t }) => t < 40)).toEqual([]);
  const { makeTape, readTape, writeTape } = await load("src/replay/tape.ts");
  const recording = {
    mapId: "wet",
    mapText: text,
    mode: "custom",
    options: { speed: 1, xray: false },
    commands: log.commands(),
  };
  const reel = new (await load("src/review/reel.ts")).Reel(
    readTape(writeTape(makeTape(night, recording))),
  );
  expect(reel.spans).toContainEqual({ tool: "flood", on: "stage", from: 0, to: 40 });
  const lanes = (await load("src/review/lanes.tsx")).Lanes({ reel, scale: { from: 0, to: 110 } });
  expect(JSON.stringify(lanes, ["props", "children", "d"])).toMatch(/"Flood".*"M0 0.2H40/);
});

test("a new field with a default, on a tape, a command or a map, leaves old tapes playing", async () => {
  const { load } = laterRelease({
    "src/replay/tape-format.ts": [
      ["night: z.int(),", 'weather: z._default(z.string(), "dry"), night: z.int(),'],
    ],
    "src/tools/doors/doors.ts": [
      ["shut: z.boolean()", "slam: z._default(z.boolean(), false), shut: z.boolean()"],
    ],
    "src/behaviors/wanderer.ts": [
      ["fields: {", 'fields: { height: count(2, [1, 3], "In meters."),'],
    ],
  });
  (await load("tests/releases/check-tapes.ts")).checkReleasedTapes();
  const { readTape, mapOfTape } = await load("src/replay/tape.ts");
  const tape = readTape(textOf("tapes/mode-simulation.json"));
  expect(tape.setup.weather).toBe("dry");
  expect(tape.commands.find(({ type }) => type === "door").slam).toBe(false);
  expect(mapOfTape(tape).animatronics[1].settings.height).toBe(2);
});

test("a new version of the rules changes new nights, and leaves old tapes playing", async () => {
  const { load } = laterRelease({
    "src/core/rules-version.ts": [[/= \d+;/, "= 99;"]],
    "src/engine/world.ts": [
      ["this.drainPerBar = ", "this.drainPerBar = (map.rulesVersion >= 99 ? 2 : 1) * "],
    ],
  });
  (await load("tests/releases/check-tapes.ts")).checkReleasedTapes();
  const { loadMap } = await load("src/map/load.ts");
  const { Night } = await load("src/night/night.ts");
  const powerAfterAnHour = (rulesVersion?: number) => {
    const night = new Night(loadMap(PIZZERIA, rulesVersion).map);
    night.runUntil(60_000);
    return night.view().power;
  };
  expect([powerAfterAnHour(1), powerAfterAnHour()]).toEqual([91.9, 83.8]);
});
