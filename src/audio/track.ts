import { spriteOf } from "./banks.ts";
import { isInterrupted, onAudioChange } from "./mixer.ts";
import type { Sound } from "./sound-names.ts";
import { startVoice, type Voice } from "./voice.ts";

/** More than this at once is noise. The oldest give way. */
export const MOST_ONE_SHOTS = 8;

interface Entry {
  sound: Sound;
  kind: "one-shot" | "speech" | "loop";
  /** On the track's clock; null until it first sounds, for one that starts as soon as it can. */
  startMs: number | null;
  dueMs: number;
  voice: Voice | null;
}

/**
 * The sounds that should be playing, on a clock that can pause. Voices are matched to this list in
 * a microtask, so a night that is fast-forwarded within one frame starts only its last few sounds.
 */
export class Track {
  private entries: Entry[] = [];
  private pausedAtMs: number | null = null;
  private timePausedMs = 0;
  private syncIsDue = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly stopListening = onAudioChange(() => this.syncSoon());

  /** Dropped if it cannot be heard when it is due. */
  play(sound: Sound): void {
    this.remove(({ kind, sound: other }) => kind === "one-shot" && isSame(sound, other));
    const oneShots = this.entries.filter((entry) => entry.kind === "one-shot");
    if (oneShots.length >= MOST_ONE_SHOTS) this.remove((entry) => entry === oneShots[0]);
    this.add(sound, "one-shot");
  }

  /** If it cannot be heard when it is due, it joins in later, in step with its subtitles. */
  speak(sound: Sound): void {
    this.add(sound, "speech");
  }

  /** These loops play from now on, and no others. */
  setLoops(sounds: Sound[]): void {
    this.remove(({ kind, sound }) => kind === "loop" && !sounds.some((s) => isSame(s, sound)));
    for (const sound of sounds) {
      const entry = this.entries.find((e) => e.kind === "loop" && isSame(e.sound, sound));
      if (!entry) this.add(sound, "loop");
      else if (entry.sound.volume !== sound.volume) {
        entry.sound = sound;
        this.syncSoon();
      }
    }
  }

  /** Each sound goes on from where it is as whatever `change` makes of it. */
  revise(change: (sound: Sound) => Sound): void {
    for (const entry of this.entries) {
      const sound = change(entry.sound);
      if (sound.name !== entry.sound.name) {
        entry.voice?.stop();
        entry.voice = null;
      }
      entry.sound = sound;
    }
    this.syncSoon();
  }

  setPaused(paused: boolean): void {
    if (paused) this.pausedAtMs ??= performance.now();
    else if (this.pausedAtMs !== null) {
      this.timePausedMs += performance.now() - this.pausedAtMs;
      this.pausedAtMs = null;
    }
    this.syncSoon();
  }

  clear(): void {
    this.remove(() => true);
  }

  dispose(): void {
    this.clear();
    clearTimeout(this.timer);
    this.stopListening();
  }

  private nowMs(): number {
    return (this.pausedAtMs ?? performance.now()) - this.timePausedMs;
  }

  private add(sound: Sound, kind: Entry["kind"]): void {
    const dueMs = this.nowMs() + (sound.delaySeconds ?? 0) * 1000;
    const startMs = kind === "speech" ? dueMs : null;
    this.entries.push({ sound, kind, startMs, dueMs, voice: null });
    this.syncSoon();
  }

  private remove(unwanted: (entry: Entry) => boolean): void {
    const leaving = this.entries.filter(unwanted);
    for (const entry of leaving) entry.voice?.stop();
    this.entries = this.entries.filter((entry) => !leaving.includes(entry));
  }

  private syncSoon(): void {
    if (this.syncIsDue) return;
    this.syncIsDue = true;
    queueMicrotask(() => {
      this.syncIsDue = false;
      clearTimeout(this.timer);
      // An interruption freezes the voices, which would fall behind their subtitles.
      if (this.pausedAtMs !== null || isInterrupted()) this.hush();
      if (this.pausedAtMs === null) this.sound();
    });
  }

  private hush(): void {
    for (const entry of this.entries) {
      entry.voice?.stop();
      entry.voice = null;
    }
  }

  private sound(): void {
    const nowMs = this.nowMs();
    this.remove((entry) => endMs(entry) <= nowMs);
    for (const entry of this.entries) {
      if (entry.dueMs > nowMs) continue;
      entry.voice?.adjust(entry.sound);
      entry.voice ??= startVoice(entry.sound, (nowMs - (entry.startMs ?? nowMs)) / 1000);
      if (entry.voice) entry.startMs ??= nowMs;
    }
    this.remove((entry) => entry.kind === "one-shot" && entry.dueMs <= nowMs && !entry.voice);

    const nextMs = Math.min(...this.entries.map((e) => (e.dueMs > nowMs ? e.dueMs : endMs(e))));
    if (nextMs < Infinity) this.timer = setTimeout(() => this.syncSoon(), nextMs - nowMs + 1);
  }
}

function isSame(a: Sound, b: Sound): boolean {
  return a.name === b.name && a.pan === b.pan && a.rate === b.rate;
}

function endMs({ sound, startMs }: Entry): number {
  if (startMs === null) return Infinity;
  if (sound.forSeconds !== undefined) return startMs + sound.forSeconds * 1000;
  const sprite = spriteOf(sound.name);
  return sprite.loop ? Infinity : startMs + sprite.lengthMs / (sound.rate ?? 1);
}
