/** Lets the night's rare sounds into its silences, so that none covers a tell or a call. */
import { RARE_SOUNDS, type RareSound } from "../../audio/sound-names.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { type Occasion, type Rarity, raritiesOf } from "../../view/rare/schedule.ts";

const SILENCE_SECONDS = 4;
const WAITS_SECONDS = 25;
/** These come from inside the office, which gentle jumpscares leave out. */
const CLOSE: RareSound[] = ["rare-whisper", "rare-breath"];

export interface Listening {
  onThePhone: boolean;
  gentleScares: boolean;
}

export class RareSounds {
  private due: Rarity<RareSound>[];
  private lastHeardSeconds: number;

  /** A resumed night starts at `fromSeconds`, and does not repeat what came before. */
  constructor(occasion: Occasion, fromSeconds: number) {
    this.due = raritiesOf(RARE_SOUNDS, occasion).filter(({ atSeconds }) => atSeconds > fromSeconds);
    this.lastHeardSeconds = fromSeconds;
  }

  /** Call for every tick. */
  next(view: PlayerView, { onThePhone, gentleScares }: Listening): RareSound | null {
    const { seconds, cues, notices, blackout, outcome } = view;
    const loud = cues.length > 0 || notices?.length || onThePhone || blackout || outcome;
    if (loud) this.lastHeardSeconds = seconds;
    const [first] = this.due;
    if (!first || seconds < first.atSeconds) return null;
    if (seconds < this.lastHeardSeconds + SILENCE_SECONDS) return null;
    this.due = this.due.slice(1);
    const spared = gentleScares && CLOSE.includes(first.name);
    if (spared || seconds > first.atSeconds + WAITS_SECONDS) return null;
    this.lastHeardSeconds = seconds;
    return first.name;
  }
}
