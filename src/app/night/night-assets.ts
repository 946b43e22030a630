/** The picture and the sounds, which are set up once and serve every night. */
import { loadLateSounds, loadNightSounds } from "../../audio/night-banks.ts";
import type { GameMap } from "../../building/game-map.ts";
import { comfort } from "../../ui/player.ts";
import { Stage } from "../../view/stage.ts";
import { renderer } from "../address.ts";

/** It holds the stage's canvas, and moves into each night's screen. */
export const stageHost = Object.assign(document.createElement("div"), { className: "stage" });

/** The office gets the network and its first frames to itself, before the rest loads. */
const HEAD_START_MS = 700;

let creating: Promise<Stage> | null = null;

async function createStage(): Promise<Stage> {
  const stage = await Stage.create(stageHost, renderer);
  comfort.subscribe((limits) => {
    if (stageHost.isConnected) stage.redraw(limits);
  });
  return stage;
}

async function readyStage(map: GameMap, lineFree: Promise<void>): Promise<Stage> {
  creating ??= createStage().catch((error: unknown) => {
    creating = null;
    throw error;
  });
  const stage = await creating;
  await stage.prepare(map, lineFree);
  return stage;
}

/** Resolves once the office is playable. After a failure, calling it again tries again. */
export async function loadNightAssets(map: GameMap): Promise<Stage> {
  let freeLine = (): void => {};
  const lineFree = new Promise<void>((resolve) => (freeLine = resolve));
  void lineFree.then(() => loadLateSounds(map));
  const [stage] = await Promise.all([readyStage(map, lineFree), loadNightSounds(map)]);
  setTimeout(freeLine, HEAD_START_MS);
  return stage;
}
