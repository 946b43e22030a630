import { mapped } from "../core/mapped.ts";
import { MAX_LEVEL } from "../core/vocabulary.ts";
import type { PlayerView } from "../night/player-view.ts";
import type { RebootSettings } from "../tools/reboot/reboot.ts";
import type { Briefing } from "./briefing.ts";
import { hasFailed } from "./threats.ts";

/** How active and how fast everyone may be now: never less than the truth. */
export class Roster {
  /** For each animatronic in file order. */
  levels: number[] = [];
  /** In percent. */
  pace = 100;
  private readonly briefing: Briefing;
  private hour = -1;
  private badAir = false;

  constructor(briefing: Briefing) {
    this.briefing = briefing;
  }

  /** True if anything has changed. */
  update(view: PlayerView): boolean {
    const badAir = hasFailed(view, "air");
    if (view.hour === this.hour && badAir === this.badAir) return false;
    const { briefing } = this;
    const boldness = badAir ? (briefing.map.tools.reboot as RebootSettings).airLevels : 0;
    this.hour = view.hour;
    this.badAir = badAir;
    this.pace = briefing.paceAt(view.hour);
    this.levels = mapped(briefing.highestLevelsAt(view.hour), (level) =>
      level === 0 ? 0 : Math.min(MAX_LEVEL, level + boldness),
    );
    return true;
  }

  /** A time between moves, at this pace. */
  hurried(ms: number): number {
    return this.pace === 100 ? ms : Math.floor((ms * 100) / this.pace);
  }
}
