/** Each building's cheap tricks, added to the routine or to the expert. */
import { expect, test } from "vitest";
import type { Bot, Kit, Move } from "../../src/bots/bot.ts";
import { Guard } from "../../src/bots/guard/guard.ts";
import { expertHabits } from "../../src/bots/guard/habits.ts";
import { toMonitor, toSavePower, toStop, toWatch } from "../../src/bots/hands.ts";
import { type BotKind, BOTS } from "../../src/bots/registry.ts";
import { Routine } from "../../src/bots/routine.ts";
import { Building } from "../../src/building/building.ts";
import { NEVER_MS } from "../../src/core/time.ts";
import { NONE } from "../../src/graph/graph.ts";
import type { Command } from "../../src/night/command.ts";
import type { PlayerView } from "../../src/night/player-view.ts";
import { mapFrom, shippedMap, shippedText, winPercent } from "./shipped.ts";

const trick = (create: (kit: Kit) => Bot): BotKind => ({ description: "A trick.", create });
const lastNight = (name: string, bot: BotKind) =>
  winPercent(shippedMap(name), { night: 6 }, bot, 40);

/** The expert, which does this whenever it has nothing else to do. */
function resting(habit: (view: PlayerView, nowMs: number) => Move) {
  class Trickster extends Guard {
    protected override rest(view: PlayerView, nowMs: number): Move {
      const move = habit(view, nowMs);
      return typeof move === "number" ? Math.min(move, nowMs + 1000) : move;
    }
  }
  return trick((kit) => new Trickster(kit, expertHabits("all")));
}

/** The routine, which does this whenever it has nothing else to do. */
function idling(habit: (view: PlayerView, nowMs: number) => Command | null) {
  class Trickster extends Routine {
    protected override rest(view: PlayerView, nowMs: number): Move {
      return habit(view, nowMs) ?? nowMs + 500;
    }
  }
  return trick((kit) => new Trickster(kit));
}

/** The expert, with a view that is changed first. */
function seeing(change: (view: PlayerView) => PlayerView) {
  return trick((kit) => {
    const expert = BOTS.expert.create(kit);
    return {
      notice: (view, nowMs) => expert.notice(change(view), nowMs),
      decide: (view, nowMs) => expert.decide(change(view), nowMs),
    };
  });
}

test.each(["stage", "dining", "west-hall", "east-hall", "west-corner", "cove"])(
  "staring at the pizzeria's %s, in place of following Freddy, loses night 6",
  (room) => {
    const starer = idling((view) => toWatch(view, room));
    expect(lastNight("pizzeria", starer)).toBeLessThan(20);
  },
);

test("no one seal in the warehouse cuts anyone off from the office", () => {
  const building = Building.of(shippedMap("warehouse"));
  for (const { from, to } of building.map.links.filter(({ sealable }) => sealable)) {
    const link = building.linkKey(building.room(from), building.room(to));
    const cuts = building.cutSets.toggled(building.cutSets.none, link);
    for (const territory of building.territories) {
      expect([...territory.live(cuts).hopsToOffice()]).not.toContain(NONE);
    }
  }
});

test("without its shutter, the warehouse's power fails the casual bot from night 4", () => {
  const file = JSON.parse(shippedText("warehouse"));
  const map = mapFrom(JSON.stringify({ ...file, tools: { ...file.tools, seal: false } }));
  for (const night of [4, 5, 6]) expect(winPercent(map, { night }, "casual", 40)).toBeLessThan(10);
});

test("wearing the mask all night loses every night on the showboat", () => {
  const masked = trick(() => ({
    notice() {},
    decide: (view) => toStop(view, "mask", "left") ?? NEVER_MS,
  }));
  for (let night = 1; night <= 6; night++) {
    expect(winPercent(shippedMap("showboat"), { night }, masked, 5)).toBe(0);
  }
});

test("so does wearing it between windings, with no thought for who is there", () => {
  const cycler = trick(() => ({
    notice() {},
    decide(view, nowMs) {
      if (nowMs % 20_000 > 5000) return toStop(view, "mask", "left") ?? nowMs + 250;
      return toWatch(view, "stage") ?? (view.winding ? nowMs + 250 : { type: "wind", on: true });
    },
  }));
  for (const night of [2, 6]) {
    expect(winPercent(shippedMap("showboat"), { night }, cycler, 40)).toBeLessThanOrEqual(5);
  }
});

test.each([
  ["showboat", "brig"],
  ["ghost-train", "platform"],
])("flashing the %s's %s whenever there is time empties the battery, and loses", (name, room) => {
  const stunner = resting((view) =>
    view.battery === 0 ? NEVER_MS : (toWatch(view, room) ?? { type: "flash", on: true }),
  );
  expect(lastNight(name, stunner)).toBeLessThanOrEqual(25);
});

test("ignoring the air loses the clock tower's night 6", () => {
  const careless = seeing((view) => ({
    ...view,
    failed: view.failed!.filter((system) => system !== "air"),
    wear: { ...view.wear, air: 0 },
  }));
  expect(lastNight("clock-tower", careless)).toBeLessThanOrEqual(25);
});

test("so does keeping its hatch shut", () => {
  const hatched = trick((kit) => {
    const expert = BOTS.expert.create(kit);
    const unshut = (view: PlayerView) => ({
      ...view,
      shut: [],
      cues: view.cues.filter(({ who }) => who !== "weathervane"),
    });
    return {
      notice: (view, nowMs) => expert.notice(unshut(view), nowMs),
      decide: (view, nowMs) => toStop(view, "door", "vent") ?? expert.decide(unshut(view), nowMs),
    };
  });
  expect(lastNight("clock-tower", hatched)).toBe(0);
});

test.each([
  ["warehouse", ["costumes", "west-aisle"], ["kitchen", "east-aisle"]],
  ["ghost-train", ["cobwebs", "left-halt"], ["dark", "right-halt"]],
])("moving the %s's seal on a timer, with no look, does not win", (name, ...links) => {
  for (const everyMs of [10_000, 20_000, 30_000]) {
    const swapper = idling((view, nowMs) => {
      const [from, to] = links[Math.floor(nowMs / everyMs) % 2];
      if (view.sealing || view.sealed![0]?.[0] === from)
        return view.sealing ? null : toSavePower(view);
      return toMonitor(view) ?? { type: "seal", from, to, shut: true };
    });
    expect(lastNight(name, swapper)).toBeLessThanOrEqual(35);
  }
});
