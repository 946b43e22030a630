import { toMs } from "../../core/time.ts";
import type { System } from "../../core/vocabulary.ts";
import type { Command } from "../../night/command.ts";
import type { PlayerView } from "../../night/player-view.ts";
import type { RebootSettings } from "../../tools/reboot/reboot.ts";
import type { Kit } from "../bot.ts";
import type { Habits } from "./habits.ts";

/** The most needed first. */
const SYSTEMS: readonly System[] = ["lure", "cameras", "air"];
/** The percent of wear from which it reboots in a quiet moment. */
const WORN = 70;
/** Time to act once a reboot is over. */
const LEAD_MS = 1500;

/** Reboots a system when there is time for it. */
export class Upkeep {
  private readonly rebootMs: number;
  private readonly looksAhead: boolean;
  private readonly usesCameras: boolean;

  constructor({ briefing }: Kit, { betweenRoundsMs, sight }: Habits) {
    this.rebootMs = toMs((briefing.map.tools.reboot as RebootSettings).seconds);
    this.looksAhead = betweenRoundsMs === null;
    this.usesCameras =
      sight === "all" || (sight === "gauges" && briefing.threats.runners.length > 0);
  }

  /** Whether anything has failed or is worn. */
  isWanted({ failed, wear }: PlayerView): boolean {
    return !!failed?.length || (wear?.cameras ?? 0) >= WORN || (wear?.air ?? 0) >= WORN;
  }

  /** `freeMs` is how long it has until it is needed elsewhere. */
  mend({ failed = [] }: PlayerView, freeMs: number): Command | null {
    if (failed.length === 0 || freeMs < this.rebootMs + LEAD_MS) return null;
    for (const system of SYSTEMS) {
      if (failed.includes(system) && this.needs(system)) return { type: "reboot", system };
    }
    return null;
  }

  /** A lure that is recharging could not be played anyway, so that is the time. */
  forestall({ wear, luring, lureReady }: PlayerView, freeMs: number): Command | null {
    if (!this.looksAhead || !wear || freeMs < this.rebootMs + LEAD_MS) return null;
    if (lureReady !== undefined && toMs(luring?.secondsLeft ?? 0) < this.rebootMs) return null;
    if ((wear.cameras ?? 0) >= WORN && this.usesCameras)
      return { type: "reboot", system: "cameras" };
    return (wear.air ?? 0) >= WORN ? { type: "reboot", system: "air" } : null;
  }

  private needs(system: System): boolean {
    return system !== "cameras" || this.usesCameras;
  }
}
