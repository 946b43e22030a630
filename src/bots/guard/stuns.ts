import { toMs } from "../../core/time.ts";
import type { Command } from "../../night/command.ts";
import type { PlayerView } from "../../night/player-view.ts";
import type { FlashSettings } from "../../tools/flash/flash.ts";
import type { Kit } from "../bot.ts";
import { isSeen, watchedRoom } from "../threats.ts";
import type { Whereabouts } from "./whereabouts.ts";

/** The percent of the battery that it keeps for the entrances. */
const KEPT = 40;

/** Buys time with the flashlight, against one on camera who is near and whom no entrance stops. */
export class Stuns {
  private readonly kit: Kit;
  private readonly whereabouts: Whereabouts;
  private againMs = 0;

  constructor(kit: Kit, whereabouts: Whereabouts) {
    this.kit = kit;
    this.whereabouts = whereabouts;
  }

  decide(view: PlayerView, nowMs: number): Command | null {
    if (view.seen.length === 0 || nowMs < this.againMs || (view.battery ?? 0) <= KEPT) return null;
    if (watchedRoom(view) === null || nowMs < this.kit.hands.readMs) return null;
    const { tracks } = this.whereabouts;
    for (let i = 0; i < tracks.length; i++) {
      const { threat, where, haunts } = tracks[i];
      if (!threat.unstoppable || !isSeen(view, threat.id)) continue;
      // A stun does not stop the wait at an entrance.
      if (!(where & haunts.near & ~haunts.entrances)) continue;
      const { stunSeconds } = this.kit.briefing.map.tools.flash as FlashSettings;
      this.againMs = nowMs + Math.max(1000, toMs(stunSeconds));
      return { type: "flash", on: true };
    }
    return null;
  }
}
