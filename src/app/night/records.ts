/** Writes a night into the player's save: as it goes, and when it ends. */
import { achievementsOf, marksFor, pointsFor } from "../../modes/results.ts";
import { isRanked } from "../../modes/night-request.ts";
import { withAchievements } from "../../save/progress.ts";
import { CANNOT_SAVE } from "../../save/save-slot.ts";
import { type Score, tableKey } from "../../save/scores.ts";
import { keepUnfinished } from "../../save/unfinished.ts";
import { browserStore } from "../../ui/browser-store.ts";
import { notify } from "../../ui/kit/notices.tsx";
import { recordScore, updateSave } from "../../ui/player.ts";
import type { LiveNight } from "./live-night.ts";

export interface Result {
  points: number;
  /** Null for a night that is not ranked. */
  score: Score | null;
}

let toldOfRefusal = false;

export class Records {
  result: Result | null = null;
  private readonly live: LiveNight;
  private readonly id: number;

  constructor(live: LiveNight) {
    this.live = live;
    this.id = live.request.keptAs ?? Date.now();
  }

  /** Lets a reload resume the night. One that the address or the editor starts is not kept. */
  keep(): void {
    const { request, night } = this.live;
    if (night.outcome || request.mode === "direct" || request.mode === "playtest") return;
    if (keepUnfinished(browserStore, this.id, this.live.tape()) || toldOfRefusal) return;
    toldOfRefusal = true;
    notify(CANNOT_SAVE, "trouble");
  }

  /** An endless shift has no 6 AM to stop at, so the hours of one that is left still count. */
  leave(): void {
    const { request, night } = this.live;
    if (request.mode === "endless" && !night.outcome && night.view().hour > 0) this.finish();
    else this.forget();
  }

  /** At the moment of the outcome, so that leaving during the ending loses nothing. */
  finish(): void {
    const { request, night, used } = this.live;
    const { place, mode } = request;
    const finished = { map: night.map, mode, setup: night.setup, view: night.view(), ...used };
    const points = pointsFor(finished);
    const gained = achievementsOf(finished);
    this.forget();
    if (Object.keys(gained).length > 0) {
      updateSave(({ progress }) => ({
        progress: withAchievements(progress, { map: place.id, ...gained }),
      }));
    }
    const entry = {
      table: tableKey(place.id, mode),
      points,
      seconds: finished.view.seconds,
      marks: marksFor(finished),
    };
    this.result = { points, score: isRanked(mode) && !used.xray ? recordScore(entry) : null };
  }

  private forget(): void {
    keepUnfinished(browserStore, this.id, null);
  }
}
