/** Enters what a night has earned into the player's save. */
import { isRanked } from "../modes/night-request.ts";
import { achievementsOf, type FinishedNight, marksFor, pointsFor } from "../modes/results.ts";
import { withAchievements } from "../save/progress.ts";
import { type Score, tableKey } from "../save/scores.ts";
import { recordScore, updateSave } from "../ui/player.ts";

export interface Result {
  points: number;
  /** Null for a night that is not ranked. */
  score: Score | null;
}

/** A night has one score, however often its `nightId` is entered. */
export function scoreNight(nightId: number, mapId: string, night: FinishedNight): Result {
  const { mode, view, xray } = night;
  const points = pointsFor(night);
  const gained = achievementsOf(night);
  if (Object.keys(gained).length > 0) {
    updateSave(({ progress }) => ({
      progress: withAchievements(progress, { map: mapId, ...gained }),
    }));
  }
  if (!isRanked(mode) || xray) return { points, score: null };
  const table = tableKey(mapId, mode);
  const marks = marksFor(night);
  return { points, score: recordScore({ table, points, seconds: view.seconds, marks, nightId }) };
}

/** An endless shift has no 6 AM to stop at, so the hours of one that is left still count. */
export function scoreShiftSoFar(nightId: number, mapId: string, night: FinishedNight): void {
  if (night.mode === "endless" && night.view.hour > 0) scoreNight(nightId, mapId, night);
}
