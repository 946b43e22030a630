import { expect, test } from "vitest";
import { playOut } from "../../src/bots/play.ts";
import { BOTS } from "../../src/bots/registry.ts";
import { toMs } from "../../src/core/time.ts";
import { NightLog } from "../../src/night/log.ts";
import { Night } from "../../src/night/night.ts";
import { shippedMap } from "./shipped.ts";

const MOST_WAKES = {
  pizzeria: 500,
  warehouse: 330,
  showboat: 300,
  "clock-tower": 400,
  "ghost-train": 380,
};

test.each(Object.entries(MOST_WAKES))(
  "on %s the expert wakes at most %i times a night, which its speed rests on",
  (name, most) => {
    const map = shippedMap(name);
    let wakes = 0;
    for (let seed = 1; seed <= 20; seed++) {
      const night = new Night(map, { night: 6, seed });
      const runUntilNews = night.runUntilNews.bind(night);
      night.runUntilNews = (ms) => (wakes++, runUntilNews(ms));
      playOut(night, BOTS.expert);
    }
    expect(wakes / 20).toBeGreaterThan(most / 2);
    expect(wakes / 20).toBeLessThanOrEqual(most);
  },
);

test.each(["warehouse", "ghost-train"])(
  "on %s, what a footstep says changes none of the expert's commands for 0.3 s",
  (name) => {
    const map = shippedMap(name);
    /** The footstep of that number comes from the other side. */
    const play = (misheard: number) => {
      const log = new NightLog();
      const night = new Night(map, { night: 6, seed: 1 }, { log });
      const standingView = night.standingView.bind(night);
      let [heard, atMs] = [0, Infinity];
      night.standingView = () => {
        const view = standingView();
        view.cues = view.cues.map((cue) => {
          if (cue.kind !== "footsteps" || ++heard !== misheard) return cue;
          atMs = toMs(cue.t);
          return { ...cue, door: cue.door === "left" ? "right" : "left" };
        });
        return view;
      };
      playOut(night, BOTS.expert);
      return { commands: log.commands(), heard, atMs };
    };
    const { commands: truth, heard } = play(0);
    let changed = 0;
    for (let misheard = 1; misheard <= heard; misheard++) {
      const { commands, atMs } = play(misheard);
      const early = ({ t }: { t: number }) => toMs(t) < atMs + 300;
      expect(commands.filter(early)).toEqual(truth.filter(early));
      if (JSON.stringify(commands) !== JSON.stringify(truth)) changed++;
    }
    expect(changed).toBeGreaterThan(5);
  },
);
