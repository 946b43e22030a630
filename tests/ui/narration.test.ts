import { expect, test } from "vitest";
import { Night } from "../../src/night/night.ts";
import { narrate } from "../../src/ui/hud/narration.ts";
import { Playback } from "../../src/replay/playback.ts";
import { forRandomOffices } from "../night/random-offices.ts";
import { pizzeria } from "../pizzeria.ts";
import { FIRST_TOOLS } from "../tool-ui/screens.ts";

test("a screen reader hears each change once", () => {
  const night = new Night(pizzeria);
  const after = (change) => {
    const before = night.view();
    change();
    return narrate(pizzeria, before, night.view(), FIRST_TOOLS);
  };
  expect(after(() => night.send({ type: "door", door: "left", shut: true }))).toEqual([
    "Left door shut",
  ]);
  expect(after(() => night.send({ type: "light", door: "right", on: true }))).toEqual([
    "Right light: nobody",
  ]);
  expect(after(() => night.send({ type: "monitor", up: true }))).toEqual([
    "Show Stage: Freddy and Bonnie and Chica",
  ]);
  expect(after(() => night.tick())).toEqual([]);
});

test("in any office a screen reader is told of every sound, and of no side that a vague one hides", () => {
  const kinds = new Set<string>();
  forRandomOffices(40, ({ map, setup, commands }) => {
    const playback = new Playback(new Night(map, setup), commands);
    const { night } = playback;
    while (!night.outcome && night.nowMs < 60_000) {
      const before = night.view();
      const now = playback.runUntil(night.nowMs + 50).view();
      for (const { who, kind, door, distance } of now.cues) {
        const { name, settings } = night.map.animatronics.find(({ id }) => id === who)!;
        const lines = narrate(night.map, before, now, []);
        const said = lines.filter((line) => line.startsWith(`${name} `)).join();
        expect(said).not.toBe("");
        if (door && (distance === "near" || kind === "running")) expect(said).toContain(door);
        if (settings.tell === "vague") expect(said).not.toMatch(/left|right|vent/);
        kinds.add(kind);
      }
    }
  });
  expect([...kinds]).toEqual(expect.arrayContaining(["retreat", "unwinding", "whisper", "leap"]));
});
