import { WorkerPool, type Lane } from "../../src/analysis/worker-pool.ts";
import { NightWorker } from "../../src/analysis/night-worker.ts";

/** A worker in this thread. Its clock gains `msPerNight` for each night, and it answers after `lag` turns. */
export function lane(msPerNight = 0, lag = 0): Lane {
  let nowMs = 0;
  const worker = new NightWorker(() => (nowMs += msPerNight));
  return {
    async play(batch, map) {
      const tally = worker.play({ ...batch }, map);
      for (let turn = 0; turn < lag; turn++) await Promise.resolve();
      return structuredClone(tally);
    },
  };
}

export const soloPool = () => new WorkerPool([lane()]);

/** The text of a map with one way in: stage, hall, office. */
export function corridor(animatronic: object, more: object = {}): string {
  return JSON.stringify({
    rooms: [{ id: "stage" }, { id: "hall" }, { id: "office" }],
    links: [
      { from: "stage", to: "hall" },
      { from: "hall", to: "office", door: "left" },
    ],
    animatronics: [{ id: "freddy", start: "stage", behavior: "tracker", ...animatronic }],
    ...more,
  });
}
