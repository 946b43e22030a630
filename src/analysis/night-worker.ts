import type { GameMap } from "../building/game-map.ts";
import { type Batch, playBatch, type Player } from "./batch.ts";
import type { Tally } from "./tally.ts";

/** However slow a map's nights are, a worker answers about this often, so a cancel is quick. */
const TURN_MS = 100;

/** What runs in each worker. It keeps the last map, and with it all that its searches found. */
export class NightWorker {
  private readonly clockMs: () => number;
  private readonly player: Player | undefined;
  private map: GameMap | null = null;

  /** With a `player`, that plays every batch, whichever bot it names. */
  constructor(clockMs: () => number, player?: Player) {
    this.player = player;
    this.clockMs = clockMs;
  }

  /** May play only the first part of the batch. A null map means the same one as last time. */
  play(batch: Batch, map: GameMap | null): Tally {
    this.map = map ?? this.map;
    if (!this.map) throw new Error("A worker was given nights to play before it had a map.");
    const endMs = this.clockMs() + TURN_MS;
    return playBatch(this.map, batch, () => this.clockMs() < endMs, this.player);
  }
}
