import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playOut } from "../../src/bots/play.ts";
import { BOTS } from "../../src/bots/registry.ts";
import { loadMap } from "../../src/map/load.ts";
import { Night } from "../../src/night/night.ts";

test.each(["pizzeria", "warehouse", "showboat", "clock-tower", "ghost-train"])(
  "on %s, the standing view says what a new one does whenever the guard wakes",
  (name) => {
    const text = readFileSync(new URL(`../../rooms/${name}.json`, import.meta.url), "utf8");
    const map = loadMap(text).map!;
    for (const bot of ["expert", "casual"] as const) {
      for (const number of [1, 6]) {
        // A twin gives the new views, since making one resets what the tools keep for the other.
        const [night, twin] = [0, 1].map(() => new Night(map, { night: number, seed: 1 }));
        const [standingView, send] = [night.standingView.bind(night), night.send.bind(night)];
        let wakes = 0;
        night.send = (command) => [send(command), twin.send(command)];
        night.standingView = () => {
          wakes++;
          while (twin.nowMs < night.nowMs) twin.tick();
          const view = standingView();
          expect(JSON.stringify(view)).toBe(JSON.stringify(twin.view()));
          return view;
        };
        playOut(night, BOTS[bot]);
        expect(wakes).toBeGreaterThan(10);
      }
    }
  },
);
