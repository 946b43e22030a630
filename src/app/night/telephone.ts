import { signal } from "@preact/signals";
import { manifest } from "../../art/current.ts";
import { type Call, callOf, secondsOf } from "../../audio/calls.ts";
import type { NightAudio } from "../../audio/night-audio.ts";
import type { GameMap } from "../../building/game-map.ts";
import type { PlayerView } from "../../night/player-view.ts";

const RINGS_AT_SECONDS = 1;
/** A night that is resumed or fast-forwarded past this has missed its call. */
const GIVES_UP_AT_SECONDS = 10;

/** Plays the night's call, and keeps its subtitle in step. */
export class Telephone {
  /** Null with no call, and empty while it rings or pauses. */
  readonly subtitle = signal<string | null>(null);
  private readonly audio: Pick<NightAudio, "playCall" | "stopCall">;
  private waiting: Call | null;
  private playing: Call | null = null;
  private seconds = 0;

  /** `night` is null where nobody calls. */
  constructor(audio: Telephone["audio"], map: GameMap, night: number | null) {
    this.audio = audio;
    this.waiting =
      night === null ? null : callOf(manifest.peek(), night, map.nights[night - 1].call);
  }

  /** A call runs in real time, whatever the game's speed. */
  follow(view: PlayerView, elapsedMs: number): void {
    if (view.outcome || view.blackout) return this.hangUp();
    if (this.waiting && view.seconds >= RINGS_AT_SECONDS) {
      if (view.seconds < GIVES_UP_AT_SECONDS) {
        this.playing = this.waiting;
        this.audio.playCall(this.playing.voice);
      }
      this.waiting = null;
    } else if (this.playing) {
      this.seconds += elapsedMs / 1000;
      const line = this.playing.lines.find(({ endSeconds }) => this.seconds < endSeconds);
      const text = line && this.seconds >= line.startSeconds ? line.text : "";
      this.subtitle.value = this.seconds < secondsOf(this.playing) ? text : null;
    }
  }

  hangUp(): void {
    if (this.playing) this.audio.stopCall();
    this.waiting = null;
    this.playing = null;
    this.subtitle.value = null;
  }
}
