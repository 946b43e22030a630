/** Plays a night. What to play is decided in night-sounds.ts and night-loops.ts. */
import type { ReadonlySignal } from "@preact/signals";
import type { VoiceArt } from "../art/art-types.ts";
import type { GameMap } from "../building/game-map.ts";
import type { Action } from "../input/actions.ts";
import type { Cue, PlayerView } from "../night/player-view.ts";
import { addRecording, loadBank, loadedBank, unloadBank } from "./banks.ts";
import { RING_SECONDS } from "./calls.ts";
import { RARE_CAPTIONS } from "./captions.ts";
import { vitalBanks } from "./needs.ts";
import { awaitBanks, hasArrived, playable } from "./night-banks.ts";
import { loopsFor } from "./night-loops.ts";
import { NOTHING_HEARD, soundsFor } from "./night-sounds.ts";
import { ownIfLoaded } from "./own-sounds.ts";
import type { CallName, RareSound, Sound } from "./sound-names.ts";
import { Track } from "./track.ts";
import type { ToolSounds } from "./tool-sounds.ts";

export class NightAudio {
  private readonly map: GameMap;
  private readonly tools: readonly ToolSounds[];
  private readonly office = new Track();
  private readonly phone = new Track();
  /** What each sound would have been with gentle jumpscares, which may be chosen while it plays. */
  private readonly gentler = new WeakMap<Sound, Sound>();
  private readonly stopFollowing: () => void;
  private gentle = false;
  private memory = NOTHING_HEARD;
  private call: CallName | null = null;
  private disposed = false;
  /** Each bank holds the clock once at most. */
  private readonly awaited = new Set<string>();
  private waits = 0;
  private lastBorrowedSeconds = -Infinity;

  constructor(
    map: GameMap,
    comfort: ReadonlySignal<{ gentleScares: boolean }>,
    tools: readonly ToolSounds[],
  ) {
    this.map = map;
    this.tools = tools;
    this.stopFollowing = comfort.subscribe(({ gentleScares }) => {
      this.gentle = gentleScares;
      if (gentleScares) this.office.revise((sound) => this.gentler.get(sound) ?? sound);
    });
  }

  /** Call after every tick and every command. */
  update(view: PlayerView): void {
    if (this.disposed) return;
    const decision = soundsFor(this.memory, view, this.map, this.gentle, this.tools);
    const { memory, cut } = decision;
    const sounds = decision.sounds.map(playable);
    if (!this.gentle && sounds.length > 0) {
      const gentle = soundsFor(this.memory, view, this.map, true, this.tools).sounds;
      sounds.forEach((sound, index) => this.gentler.set(sound, playable(gentle[index])));
    }
    if (view.cues.length > 0 && !decision.sounds.every(hasArrived)) {
      this.lastBorrowedSeconds = view.seconds;
    }
    // A resumed night may have someone at the door already.
    const resumed = !this.memory.view && view.seconds > 0;
    if (resumed || view.cues.length > 0) this.waitFor(vitalBanks(this.map));
    if (view.blackout) this.waitFor(["blackout", ...vitalBanks(this.map)]);
    this.memory = memory;
    if (cut) {
      this.office.clear();
      this.stopCall();
    }
    for (const sound of sounds) this.office.play(sound);
    this.office.setLoops(loopsFor(view, this.map, this.tools).map(ownIfLoaded));
  }

  /** False while the clock must wait for a tell or a scream that is still on the way. */
  isReady(): boolean {
    return this.waits === 0 || Boolean(this.memory.view?.outcome);
  }

  /** A cue that had to borrow its sound does not say who made it, so its caption must show. */
  needsCaption(cue: Cue): boolean {
    return cue.t <= this.lastBorrowedSeconds;
  }

  /** Plays it from the center, and returns its caption. */
  playRare(name: RareSound): string {
    if (!this.disposed) this.office.play({ name });
    return RARE_CAPTIONS[name];
  }

  /** Call before the press is obeyed. */
  press(action: Action): void {
    const { view } = this.memory;
    if (this.disposed || !view || view.outcome || view.blackout) return;
    const sounds = this.tools.flatMap((tool) => tool.refusal?.(action, view, this.map) ?? []);
    for (const sound of sounds) this.office.play(sound);
  }

  setPaused(paused: boolean): void {
    this.office.setPaused(paused);
    this.phone.setPaused(paused);
  }

  /** The phone rings for any call, and speaks if it has a voice. */
  playCall(voice: VoiceArt | null): void {
    if (this.disposed) return;
    this.stopCall();
    this.phone.play({ name: "ring" });
    if (!voice) return;
    const { sound } = voice;
    this.call = typeof sound === "string" ? (sound as CallName) : `call-${sound.url}`;
    if (typeof sound === "object") addRecording(this.call, sound);
    this.phone.speak({ name: this.call, delaySeconds: RING_SECONDS });
    void loadBank(this.call);
  }

  stopCall(): void {
    this.phone.clear();
    // A decoded call holds some 8 MB.
    if (this.call) unloadBank(this.call);
    this.call = null;
  }

  /** Stops everything at once, a scream or the chime too. */
  dispose(): void {
    this.disposed = true;
    this.stopFollowing();
    this.stopCall();
    this.office.dispose();
    this.phone.dispose();
  }

  private waitFor(banks: string[]): void {
    const missing = banks.filter((bank) => !loadedBank(bank) && !this.awaited.has(bank));
    if (missing.length === 0) return;
    for (const bank of missing) this.awaited.add(bank);
    this.waits++;
    void awaitBanks(missing).then(() => this.waits--);
  }
}
