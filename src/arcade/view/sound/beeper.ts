/** The cabinet's one loudspeaker, which knows only square waves. */
import { effectsOutput } from "../../../audio/mixer.ts";
import type { GameEvent } from "../../rules/game.ts";
import { JINGLES, type Tune } from "./tunes.ts";

const LOUDEST = 0.07;
/** Music is booked this far ahead, so that a late frame does not make it limp. */
const AHEAD_SECONDS = 0.12;
const CLICK_SECONDS = 0.003;

type Output = NonNullable<ReturnType<typeof effectsOutput>>;

function beep(output: Output, hertz: number, at: number, seconds: number, volume: number): void {
  const wave = new OscillatorNode(output.context, { type: "square", frequency: hertz });
  const level = new GainNode(output.context, { gain: 0 });
  level.gain.setValueAtTime(0, at);
  level.gain.linearRampToValueAtTime(volume * LOUDEST, at + CLICK_SECONDS);
  level.gain.linearRampToValueAtTime(volume * LOUDEST * 0.5, at + seconds - CLICK_SECONDS);
  level.gain.linearRampToValueAtTime(0, at + seconds);
  wave.connect(level).connect(output.destination);
  wave.addEventListener("ended", () => level.disconnect());
  wave.start(at);
  wave.stop(at + seconds);
}

function playStep(output: Output, tune: Tune, step: number, at: number, seconds: number): void {
  for (const voice of tune.voices) {
    const note = voice[step % voice.length];
    if (note) beep(output, note.hertz, at, note.steps * seconds * 0.92, tune.volume);
  }
}

export class Beeper {
  private readonly counts = new Map<GameEvent, number>();
  private playing: Tune | null = null;
  private step = 0;
  private dueSeconds = 0;

  sound(event: GameEvent): void {
    const output = effectsOutput();
    if (!output) return;
    const count = this.counts.get(event) ?? 0;
    this.counts.set(event, count + 1);
    const jingle = JINGLES[event][count % JINGLES[event].length];
    const [now, seconds] = [output.context.currentTime, jingle.stepMs / 1000];
    for (const step of jingle.voices[0].keys()) {
      playStep(output, jingle, step, now + step * seconds, seconds);
    }
  }

  /** The music goes on for as long as this is called on every frame. */
  keepPlaying(tune: Tune, pace: number): void {
    const output = effectsOutput();
    if (!output) return;
    if (tune !== this.playing) [this.playing, this.step] = [tune, 0];
    const now = output.context.currentTime;
    const seconds = tune.stepMs / 1000 / pace;
    this.dueSeconds = Math.max(this.dueSeconds, now);
    for (; this.dueSeconds < now + AHEAD_SECONDS; this.dueSeconds += seconds) {
      playStep(output, tune, this.step++, this.dueSeconds, seconds);
    }
  }
}
