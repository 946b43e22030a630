import { expect, test } from "vitest";
import { toMs } from "../../src/core/time.ts";
import type { GameMap } from "../../src/building/game-map.ts";
import type { NightEvent } from "../../src/night/events.ts";
import { Night, type NightOptions } from "../../src/night/night.ts";
import type { PlayerView } from "../../src/night/player-view.ts";
import { Playback } from "../../src/replay/playback.ts";
import { drawNight, forRandomNights, LONGEST_MS, play, type RandomNight } from "./random-nights.ts";
import { overSeeds } from "./scenario.ts";

/** Plays one tick at a time, and shows `watch` the view on both sides of each. */
function playTicks(
  given: RandomNight,
  watch: (before: PlayerView, after: PlayerView, night: Night) => void,
  options: NightOptions = {},
) {
  const tick = (night: Night) => {
    const before = night.view();
    night.tick();
    watch(before, night.view(), night);
  };
  return play(given, tick, options);
}

function linkBetween({ links }: GameMap, a: string, b: string) {
  return links.find(
    ({ from, to, oneWay }) => (from === a && to === b) || (!oneWay && from === b && to === a),
  );
}

test("the random nights reach every ending, every cue and a blackout's end", () => {
  const seen = overSeeds(300, (seed) => {
    const { events } = play(drawNight(seed));
    const darkAt = events.find(({ type }) => type === "blackout")?.t ?? Infinity;
    return events.flatMap((event) => {
      if (event.type === "moved" && event.t > darkAt) return "moved after a blackout";
      if (event.type === "ended") return event.outcome;
      return event.type === "cue" ? event.kind : [];
    });
  });
  expect([...new Set(seen.flat())].sort().join()).toBe(
    "bang,caught,footsteps,laugh,moved after a blackout,power-out,retreat,running,survived",
  );
});

test("nobody crosses a shut door", () => {
  forRandomNights(300, (given) => {
    playTicks(given, (before, { caught }, night) => {
      if (!caught) return;
      expect(before.shut).not.toContain(caught.door);
      const inside = night.inspect().animatronics.filter(({ room }) => room === "office");
      expect(inside.map(({ id }) => id)).toEqual([caught.who]);
    });
  });
});

test("nobody enters a barred room, or leaves the links except to return when blocked", () => {
  forRandomNights(500, (given) => {
    const { map } = given;
    const strays = play(given).events.filter((event) => {
      if (event.type !== "moved") return false;
      const who = map.animatronics.find(({ id }) => id === event.who)!;
      const { side } = map.rooms.find(({ id }) => id === event.to)!;
      if (who.avoid.includes(event.to) || (who.side && side && who.side !== side)) return true;
      const home = who.settings.blockedTo ?? who.start;
      const returns = ["runner", "route"].includes(who.behavior) && event.to === home;
      return !returns && !linkBetween(map, event.from, event.to);
    });
    expect(strays).toEqual([]);
  });
});

test("power stays from 0 to 100, and rises only at 6 AM of an endless shift", () => {
  forRandomNights(200, (given) => {
    const faults: number[] = [];
    playTicks(given, (before, { power, hour, seconds }) => {
      const recharged = given.setup.endless && hour > before.hour && hour % 6 === 0;
      if (power < 0 || power > (recharged ? 100 : before.power)) faults.push(seconds);
    });
    expect(faults).toEqual([]);
  });
});

test("every night ends, once, and by 6 AM", () => {
  forRandomNights(500, (given) => {
    const { night, events } = play({ ...given, setup: { ...given.setup, endless: false } });
    const sixMs = given.map.rules.hourSeconds.reduce((sum, seconds) => sum + toMs(seconds), 0);
    expect(events.filter(({ type }) => type === "ended")).toEqual([events.at(-1)]);
    expect(night.nowMs).toBeLessThan(sixMs + 50);
    expect(night.outcome === "survived").toBe(night.nowMs >= sixMs);
  });
});

test("every catch follows a cue that names its door and leaves the promised time", () => {
  forRandomNights(1000, (given) => {
    const { night, events } = play(given);
    const { caught } = night.view();
    if (!caught) return;
    const { settings } = given.map.animatronics.find(({ id }) => id === caught.who)!;
    const own = events.filter((event) => "who" in event && event.who === caught.who);
    const tell = own.findLast((event) => event.type === "cue")!;
    const moves = own.slice(own.indexOf(tell)).filter((event) => event.type === "moved");
    const promisedMs =
      tell.kind === "running"
        ? (moves.length - 1) * toMs(settings.sprintSeconds as number)
        : toMs((settings.doorWait as number[])[0]);
    expect(["footsteps", "laugh", "running"]).toContain(tell.kind);
    expect(tell.door).toBe(caught.door);
    expect(linkBetween(given.map, moves.at(-1)!.from, "office")?.door).toBe(caught.door);
    expect(night.nowMs - toMs(tell.t)).toBeGreaterThanOrEqual(promisedMs);
    expect(events.filter(({ type, t }) => type === "blackout" && t >= tell.t)).toEqual([]);
  });
});

test("the same input gives the same hash, with or without a listener, and another seed another", () => {
  forRandomNights(300, (given) => {
    const hash = (seed: number) => {
      const night = new Night(structuredClone(given.map), { ...given.setup, seed });
      return new Playback(night, given.commands).runUntil(LONGEST_MS).hash();
    };
    expect(hash(given.setup.seed)).toBe(play(given).night.hash());
    expect(hash(given.setup.seed + 1)).not.toBe(hash(given.setup.seed));
  });
});

test("looking at a night does not change it", () => {
  forRandomNights(100, (given) => {
    const peek = (night: Night, untilMs: number) => {
      night.runUntilNews(untilMs);
      night.inspect();
      night.view().shut.length = 0;
    };
    expect(play(given, peek).night.hash()).toBe(play(given).night.hash());
  });
});

test("adding an animatronic leaves the others' nights alone, until it drains the power or ends one", () => {
  forRandomNights(500, (given) => {
    const [added, ...others] = given.map.animatronics;
    const nights = given.map.nights.map((night) => ({ ...night, levels: night.levels.slice(1) }));
    const fewer = play({ ...given, map: { ...given.map, animatronics: others, nights } }).events;
    const more = play(given).events;
    const partSeconds = more.find(({ type }) => type === "ended" || type === "blackout")?.t;
    const shared = (events: NightEvent[]) =>
      events.filter(
        (event) => "who" in event && event.who !== added.id && event.t < (partSeconds ?? Infinity),
      );
    expect(shared(more)).toEqual(shared(fewer));
  });
});

test("the bulk path gives the same events and hash as the live actor, one tick at a time", () => {
  forRandomNights(300, (given) => {
    const live = play(given, (night) => night.tick(), { live: true });
    for (const bulk of [play(given), play(given, (night, ms) => night.runUntilNews(ms))]) {
      expect(bulk.night.hash()).toBe(live.night.hash());
      expect(bulk.night.view()).toEqual(live.night.view());
      expect(JSON.stringify(bulk.events)).toBe(JSON.stringify(live.events));
    }
  });
});

test("running until news stops at every cue, new hour and change in sight", () => {
  forRandomNights(150, (given) => {
    const stops = new Set<number>();
    play(given, (night, untilMs) => {
      night.runUntilNews(untilMs);
      stops.add(night.nowMs);
    });
    const sight = ({ hour, seen, blackout }: PlayerView) => JSON.stringify([hour, seen, blackout]);
    const missed: number[] = [];
    playTicks(given, (before, after, night) => {
      const news = after.cues.length > 0 || sight(before) !== sight(after);
      if (news && !stops.has(night.nowMs)) missed.push(after.seconds);
    });
    expect(missed).toEqual([]);
  });
});
