import { expect, test } from "vitest";
import { toMs } from "../../src/core/time.ts";
import { loadMap } from "../../src/map/load.ts";
import { toMapFile } from "../../src/map/map-file.ts";
import { toolOf } from "../../src/night/command.ts";
import { NightLog } from "../../src/night/log.ts";
import { Night } from "../../src/night/night.ts";
import { narrate } from "../../src/replay/narrate.ts";
import { playTape, readTape, writeTape } from "../../src/replay/tape.ts";
import { tapeOf } from "../replay/recordings.ts";
import { LONGEST_MS, play } from "./random-nights.ts";
import { drawOffice, forRandomOffices } from "./random-offices.ts";
import { overSeeds } from "./scenario.ts";

test("the random offices reach all that the tools and the threats can do, and each has its words", () => {
  const seen = overSeeds(300, (seed) => {
    const { night, events } = play(drawOffice(seed));
    return events.flatMap((event) => {
      expect(narrate(night.map, event)).not.toMatch(/undefined|null/);
      if (event.type === "tool") return `${event.tool} ${event.did}`;
      if (event.type === "blocked") return `blocked by ${event.by ?? "door"}`;
      if (event.type === "command") return event.refused ? [] : event.command.type;
      return event.type === "cue" ? event.kind : event.type;
    });
  });
  const expected = `seal shut,lure played,lure failed,flash died,reboot failed,reboot rebooted,blocked by door,blocked by mask,blocked by flash,blocked by cut,wind,unwinding,woke,whisper,leaped,trigger,blackout`;
  expect([...new Set(seen.flat())]).toEqual(expect.arrayContaining(expected.split(",")));
});

test("with any tools, the bulk path gives the same as the live actor, one tick at a time", () => {
  forRandomOffices(120, (given) => {
    const live = play(given, (night) => night.tick(), { live: true });
    for (const bulk of [play(given), play(given, (night, ms) => night.runUntilNews(ms))]) {
      expect(JSON.stringify(bulk.events)).toBe(JSON.stringify(live.events));
      expect(bulk.night.view()).toEqual(live.night.view());
      expect(bulk.night.hash()).toBe(live.night.hash());
    }
  });
});

test("every catch follows a tell that left at least two seconds, with no blackout between", () => {
  forRandomOffices(600, (given) => {
    const { night, events } = play(given);
    const { caught } = night.view();
    if (!caught) return;
    const { behavior } = given.map.animatronics.find(({ id }) => id === caught.who)!;
    const own = events.filter((event) => "who" in event && event.who === caught.who);
    const cues = own.filter((event) => event.type === "cue");
    // A sleeper must be answered before it wakes, and a walker before its wait ends.
    const lastChance =
      behavior === "sleeper" ? own.findLast(({ type }) => type === "woke")!.t : night.nowMs / 1000;
    const tell =
      behavior === "sleeper"
        ? cues.findLast(({ kind, t }) => kind === "unwinding" && toMs(lastChance - t) >= 2000)!
        : cues.at(-1)!;
    expect(["footsteps", "laugh", "running", "unwinding"]).toContain(tell.kind);
    expect(toMs(lastChance - tell.t)).toBeGreaterThanOrEqual(2000);
    if (behavior !== "sleeper" && behavior !== "runner") expect(tell.distance).toBe("near");
    const since = events.filter(({ t }) => t >= tell.t && t <= lastChance);
    expect(since.filter(({ type }) => type === "blackout")).toEqual([]);
    expect(own.slice(own.indexOf(tell)).filter(({ type }) => type === "blocked")).toEqual([]);
  });
});

test("a command that is refused, as any for a tool that the office lacks is, changes nothing", () => {
  forRandomOffices(200, (given) => {
    const { night, events } = play(given);
    const sent = events.filter((event) => event.type === "command");
    const lacking = sent.filter(({ command }) => !given.map.tools[toolOf(command).name]);
    expect(lacking.filter(({ refused }) => !refused)).toEqual([]);
    const commands = sent
      .filter(({ refused }) => !refused)
      .map(({ t, command }) => ({ t, ...command }));
    expect(play({ ...given, commands }).night.hash()).toBe(night.hash());
  });
});

test("nobody but a sleeper crosses a link that is sealed or cut", () => {
  forRandomOffices(150, (given) => {
    const crossings: unknown[] = [];
    const log = new NightLog();
    const night = new Night(given.map, given.setup, { log });
    const cutNow = () =>
      [...(night.view().sealed ?? []), ...(night.view().cut ?? [])].map((ends) =>
        ends.toSorted().join(),
      );
    const pending = given.commands.slice();
    while (!night.outcome && night.nowMs < LONGEST_MS) {
      while (pending.length > 0 && toMs(pending[0].t) <= night.nowMs) night.send(pending.shift()!);
      const [before, told] = [cutNow(), log.events.length];
      night.runUntil(night.nowMs + 50);
      const fresh = log.events.slice(told);
      for (const [place, event] of fresh.entries()) {
        if (event.type !== "moved" || fresh.slice(0, place).some(({ type }) => type === "trigger"))
          continue;
        const { behavior, starts } = given.map.animatronics.find(({ id }) => id === event.who)!;
        if (behavior === "sleeper" || (behavior === "runner" && starts.includes(event.to)))
          continue;
        const link = [event.from, event.to].sort().join();
        if (before.includes(link) && cutNow().includes(link)) crossings.push(event);
      }
    }
    expect(crossings).toEqual([]);
  });
});

test("a night with any tools plays again from its tape, and its map from its file", () => {
  forRandomOffices(60, (given) => {
    const { night, log } = play(given);
    const tape = readTape(writeTape(tapeOf(night, given.text, log.commands())));
    expect(playTape(tape).view()).toEqual(night.view());
    expect(loadMap(JSON.stringify(toMapFile(given.map))).map).toEqual(given.map);
  });
});
