/** The bots in offices with any tools and any cast. */
import { describe, expect, test } from "vitest";
import { playNight } from "../../src/bots/play.ts";
import { BOT_NAMES, type BotName } from "../../src/bots/registry.ts";
import type { GameMap } from "../../src/building/game-map.ts";
import { toMs } from "../../src/core/time.ts";
import type { NightSetup } from "../../src/engine/setup.ts";
import type { Command } from "../../src/night/command.ts";
import { NightLog } from "../../src/night/log.ts";
import { drawOffice, forRandomOffices, type RandomOffice } from "../night/random-offices.ts";
import { drawMap } from "../night/scenario.ts";
import { SHIPPED_NAMES, shippedMap, winPercent } from "./shipped.ts";

function play(map: GameMap, setup: Partial<NightSetup>, bot: BotName) {
  const log = new NightLog();
  const night = playNight(map, { ...setup, endless: false }, bot, { log });
  return { night, log };
}

function pauseMsAfter(command: Command): number {
  if (["camera", "seal", "reboot"].includes(command.type)) return 500;
  if (command.type === "monitor" || command.type === "mask") return 400;
  return (command.type === "light" || command.type === "flash") && command.on ? 300 : 250;
}

/** Too soon after the last command, or a lure in a room that is not on the monitor. */
function breaches(log: NightLog, map: GameMap) {
  let camera = map.rooms.find((room) => room.camera !== null)?.id;
  return log.commands().filter((command, i, all) => {
    if (command.type === "camera") camera = command.room;
    const hasty = i > 0 && toMs(command.t) - toMs(all[i - 1].t) < pauseMsAfter(all[i - 1]);
    return hasty || (command.type === "lure" && command.room !== camera);
  });
}

const refusals = (log: NightLog) =>
  log.events.filter((event) => event.type === "command" && event.refused);

describe.each(BOT_NAMES)("the %s bot", (bot) => {
  test("keeps to the human limits in any office, and asks for nothing that it lacks", () => {
    forRandomOffices(150, ({ map, setup }) => {
      const { night, log } = play(map, setup, bot);
      expect(night.outcome).not.toBeNull();
      expect(breaches(log, map)).toEqual([]);
      // With the cameras down, only trying the crank tells whether a box is in that room.
      expect(refusals(log).filter((event: any) => event.command.type !== "wind")).toEqual([]);
    });
  });

  test("keeps to them in every shipped building", () => {
    for (const map of SHIPPED_NAMES.map(shippedMap)) {
      for (const night of [1, 4, 6]) {
        const { log } = play(map, { night, seed: night }, bot);
        expect([...breaches(log, map), ...refusals(log)]).toEqual([]);
      }
    }
  });
});

describe("whoever a door stops does not get past the expert", () => {
  function keepsThemOut({ map, setup }: RandomOffice) {
    const fair: GameMap = {
      ...map,
      rules: { ...map.rules, blackout: "lose" },
      tools: {
        monitor: {},
        doors: { at: ["left", "right", "vent"], bars: 1 },
        ...(map.tools.lights && { lights: map.tools.lights }),
      },
      animatronics: map.animatronics.map((each) => ({
        ...each,
        settings: {
          ...each.settings,
          stoppedBy: ["door"],
          doorWait: [3, 5],
          sprintSeconds: 3,
          boxSeconds: [600, 600],
        },
      })),
    };
    const { caught } = play(fair, setup, "expert").night.view();
    const catcher = fair.animatronics.find(({ id }) => id === caught?.who);
    expect(catcher?.behavior ?? "sleeper").toBe("sleeper");
  }

  test("whatever its tell and the triggers do", () => {
    forRandomOffices(600, keepsThemOut);
  });

  test("when it is heard while the monitor comes up for a runner", () => {
    keepsThemOut(drawOffice(2124124012));
  });

  test.each([5179, 5996, 10029, 11912])(
    "when it has silently left a room that a camera then shows empty, in office %i",
    (seed) => keepsThemOut(drawOffice(seed)),
  );
});

describe("the expert reasons on the graph", () => {
  const nights = (map: GameMap, bot: BotName) =>
    winPercent(map, { levels: map.animatronics.map(() => Array(6).fill(10)) }, bot, 30);

  test("it moves one seal to and fro before a tracker that nothing stops", () => {
    const map = drawMap(
      {
        links: [
          "yard - west-gate = west - west-corner left office",
          "yard - east-gate = east - east-corner right office",
        ],
        tools: { seal: true, power: false },
      },
      { ox: { behavior: "tracker", start: "yard", stoppedBy: [] } },
    );
    expect(nights(map, "expert")).toBe(100);
    expect(nights(map, "routine")).toBe(0);
  });

  test.each(["door", "quiet"])("a lure does not make it late for one with the tell %s", (tell) => {
    const map = drawMap(
      {
        links: [
          "yard - west-gate = west - west-corner left office",
          "yard - east-gate = east - east-corner right office",
        ],
        tools: { seal: true, lure: { rechargeSeconds: 90 }, power: false },
      },
      { ox: { behavior: "tracker", start: "yard", stoppedBy: [], lured: true, tell } },
    );
    expect(nights(map, "expert")).toBe(100);
  });

  test("it finds a climber from either start, and lures it down", () => {
    const map = drawMap(
      {
        links: ["a1 - a2 - a3 - a4 left office", "b1 - b2 - b3 - b4 right office"],
        tools: { lure: { failsOneIn: 0, rechargeSeconds: 4 }, power: false },
      },
      {
        ox: { behavior: "tracker", start: ["a1", "b1"], stoppedBy: [], lured: true, tell: "vague" },
      },
    );
    expect(nights(map, "expert")).toBe(100);
    expect(nights(map, "routine")).toBe(0);
  });

  test("it seals the way of a runner that nothing stops, and finds a box that was drawn", () => {
    const map = drawMap(
      {
        links: ["den - a - b - c = d left office", "a - attic", "a - cellar"],
        tools: { seal: true, wind: true, power: false },
      },
      {
        fox: { behavior: "runner", start: "den", stoppedBy: [], stageSeconds: 0.5 },
        doll: { behavior: "sleeper", start: ["attic", "cellar"] },
      },
    );
    expect(nights(map, "expert")).toBe(100);
  });

  test("it looks away from every phantom in time", () => {
    for (let seed = 1; seed <= 10; seed++) {
      const types = play(shippedMap("clock-tower"), { night: 6, seed }, "expert").log.events.map(
        ({ type }) => type,
      );
      expect(types).toContain("appeared");
      expect(types).not.toContain("leaped");
    }
  });
});
