import { describe, expect, test } from "vitest";
import { playNight } from "../../src/bots/play.ts";
import { BOT_NAMES, type BotName } from "../../src/bots/registry.ts";
import { toMs } from "../../src/core/time.ts";
import type { GameMap } from "../../src/building/game-map.ts";
import type { Command } from "../../src/night/command.ts";
import type { NightEvent } from "../../src/night/events.ts";
import { Night } from "../../src/night/night.ts";
import type { NightSetup } from "../../src/engine/setup.ts";
import { forRandomNights } from "../night/random-nights.ts";
import { mapFrom, releasedMap } from "./shipped.ts";

function trace(map: GameMap, setup: Partial<NightSetup>, bot: BotName) {
  const events: NightEvent[] = [];
  const listener = (event: NightEvent) => events.push(event);
  const night = playNight(map, { ...setup, endless: false }, bot, { listener });
  const commands = events.flatMap((event) =>
    event.type === "command" ? { ms: toMs(event.t), ...event.command } : [],
  );
  return { night, events, commands };
}

function pauseMsAfter(command: Command): number {
  if (command.type === "camera") return 500;
  if (command.type === "monitor") return 400;
  return command.type === "light" && command.on ? 300 : 250;
}

function breaches(commands: (Command & { ms: number })[]) {
  let monitorUp = false;
  return commands.filter((command, i) => {
    const last = commands[i - 1];
    const hasty = last && command.ms - last.ms < pauseMsAfter(last);
    const outOfReach = command.type !== "monitor" && monitorUp !== (command.type === "camera");
    if (command.type === "monitor") monitorUp = command.up;
    return hasty || outOfReach;
  });
}

const pizzeria = releasedMap("pizzeria");

describe.each(BOT_NAMES)("the %s bot", (bot) => {
  test("keeps to the human limits on any map, and plays every night to its end", () => {
    forRandomNights(300, ({ map, setup }) => {
      const { night, commands } = trace(map, setup, bot);
      expect(night.outcome).not.toBeNull();
      expect(breaches(commands)).toEqual([]);
    });
  });

  test("keeps to them in the pizzeria", () => {
    for (let seed = 1; seed <= 30; seed++) {
      expect(breaches(trace(pizzeria, { night: 1 + (seed % 6), seed }, bot).commands)).toEqual([]);
    }
  });

  test("acts only through its commands: they alone give the same night on the live actor", () => {
    forRandomNights(15, ({ map, setup }) => {
      const { night, commands } = trace(map, setup, bot);
      const again = new Night(map, night.setup, { live: true });
      for (const command of commands) {
        again.runUntil(command.ms);
        again.send(command);
      }
      again.runUntil();
      expect(again.hash()).toBe(night.hash());
    });
  });
});

test("the expert cannot tell two seeds apart until 0.3 s after the first cue", () => {
  for (let seed = 1; seed <= 30; seed++) {
    const pair = [seed, seed + 100].map((one) =>
      trace(pizzeria, { night: 4, seed: one }, "expert"),
    );
    const cueTimes = pair.map(({ events }) => events.find(({ type }) => type === "cue")!.t);
    const [one, other] = pair.map(({ commands }) =>
      commands.filter(({ ms }) => ms < toMs(Math.min(...cueTimes)) + 300),
    );
    expect(one).toEqual(other);
  }
});

test("the no-camera bot never raises the monitor, and the idle bot does nothing", () => {
  forRandomNights(100, ({ map, setup }) => {
    const types = trace(map, setup, "no-camera").commands.map(({ type }) => type);
    expect(types.filter((type) => type !== "door" && type !== "light")).toEqual([]);
    expect(trace(map, setup, "idle").commands).toEqual([]);
  });
});

test("the turtle shuts every door and no more", () => {
  expect(trace(pizzeria, {}, "turtle").commands).toEqual([
    { ms: 0, type: "door", door: "left", shut: true },
    { ms: 250, type: "door", door: "right", shut: true },
  ]);
});

test("with two seconds of warning and power to spare, nobody gets past the expert on any map", () => {
  forRandomNights(1500, ({ map, setup }) => {
    const fair: GameMap = {
      ...map,
      rules: { ...map.rules, drainPerBar: 0.01, blackout: "lose" },
      animatronics: map.animatronics.map((animatronic) => ({
        ...animatronic,
        settings: { ...animatronic.settings, doorWait: [2, 3], sprintSeconds: 2 },
      })),
    };
    const { night, events } = trace(fair, setup, "expert");
    const { caught, seconds } = night.view();
    if (!caught) return;
    // Only a runner that starts in the door room gives no warning at all.
    const tell = events.findLast((event) => event.type === "cue" && event.who === caught.who);
    expect(tell).toMatchObject({ kind: "running", t: seconds });
  });
});

test("the casual bot misses about one cue in ten, and takes 0.8 to 2 s over the rest", () => {
  const lair = { rooms: [{ id: "lair", camera: false }, { id: "hall" }, { id: "office" }] };
  const map = mapFrom(
    JSON.stringify({
      ...lair,
      links: [
        { from: "lair", to: "hall" },
        { from: "hall", to: "office" },
      ],
      animatronics: [{ id: "fox", start: "lair", behavior: "runner", sprintSeconds: 4 }],
    }),
  );
  const delays = Array.from({ length: 600 }, (_, seed) => {
    const { events, commands } = trace(map, { night: 6, seed }, "casual");
    const cueMs = toMs(events.find(({ type }) => type === "cue")!.t);
    return (commands.find(({ type }) => type === "door")?.ms ?? Infinity) - cueMs;
  });
  const heeded = delays.filter(Number.isFinite);
  expect(heeded.length / delays.length).toBeCloseTo(0.9, 1);
  expect(Math.min(...heeded)).toBeGreaterThanOrEqual(800);
  // Its hands may be busy with a light for another 0.3 s.
  expect(Math.max(...heeded)).toBeLessThanOrEqual(2300);
});
