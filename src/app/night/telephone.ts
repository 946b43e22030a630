import { signal } from "@preact/signals";
import { callLines } from "../../audio/calls.ts";
import type { NightAudio } from "../../audio/night-audio.ts";
import type { PlayerView } from "../../night/player-view.ts";

const RINGS_AT_SECONDS = 1;
/** A night that is resumed or fast-forwarded past this has missed its call. */
const GIVES_UP_AT_SECONDS = 10;

/** Plays the night's call, and keeps its subtitle in step. */
export class Telephone {
  /** Null with no call, and empty while it rings or pauses. */
  readonly subtitle = signal<string | null>(null);
  private readonly audio: NightAudio;
  private waiting: string | null;
  private lines: ReturnType<typeof callLines> = [];
  private seconds = 0;

  constructor(audio: NightAudio, call: string | null) {
    this.audio = audio;
    this.waiting = call;
  }

  /** A call runs in real time, whatever the game's speed. */
  follow(view: PlayerView, elapsedMs: number): void {
    if (view.outcome || view.blackout) return this.hangUp();
    if (this.waiting && view.seconds >= RINGS_AT_SECONDS) {
      if (view.seconds < GIVES_UP_AT_SECONDS) {
        this.lines = callLines(this.waiting);
        this.audio.playCall(this.waiting);
      }
      this.waiting = null;
    } else if (this.lines.length > 0) {
      this.seconds += elapsedMs / 1000;
      const line = this.lines.find(({ endSeconds }) => this.seconds < endSeconds);
      this.subtitle.value = line ? (this.seconds >= line.startSeconds ? line.text : "") : null;
    }
  }

  hangUp(): void {
    if (this.lines.length > 0) this.audio.stopCall();
    this.waiting = null;
    this.lines = [];
    this.subtitle.value = null;
  }
}
