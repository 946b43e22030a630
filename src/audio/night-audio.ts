/** Plays a night. What to play is decided in night-sounds.ts and night-loops.ts. */
import type { ReadonlySignal } from "@preact/signals";
import type { VoiceArt } from "../art/art-types.ts";
import type { GameMap } from "../building/game-map.ts";
import type { Action } from "../input/actions.ts";
import type { PlayerView } from "../night/player-view.ts";
import { addRecording, loadBank, loadedBank, spriteOf, unloadBank } from "./banks.ts";
import { RING_SECONDS } from "./calls.ts";
import { reportFailure } from "./mixer.ts";
import { firstBanks, laterBanks } from "./needs.ts";
import { loopsFor } from "./night-loops.ts";
import { NOTHING_HEARD, soundsFor } from "./night-sounds.ts";
import { loadOwnNightSounds, ownIfLoaded } from "./own-sounds.ts";
import type { CallName, Sound, SoundName } from "./sound-names.ts";
import { Track } from "./track.ts";
import type { ToolSounds } from "./tool-sounds.ts";

/** After this the night starts in silence. The file is still used if it arrives. */
const PATIENCE_MS = 15_000;

/** From the office's bank, for a night that has had to start without these tells' own. */
const STAND_INS: Partial<Record<SoundName, Sound>> = {
  unwinding: { name: "sting", rate: 0.6 },
  whisper: { name: "sting", rate: 1.7 },
  leap: { name: "sting" },
  "gentle-leap": { name: "static" },
};

/** What a playable office needs. Resolves even on failure. */
export function loadNightSounds(map: GameMap): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      reportFailure();
      resolve();
    }, PATIENCE_MS);
    void Promise.all(firstBanks(map).map(loadBank)).then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/** The rest, in the background. */
export async function loadLateSounds(map: GameMap): Promise<void> {
  void loadOwnNightSounds();
  for (const bank of laterBanks(map)) await loadBank(bank);
}

function playable(sound: Sound): Sound {
  const standIn = STAND_INS[sound.name];
  return standIn && !loadedBank(spriteOf(sound.name).bank)
    ? { ...sound, ...standIn }
    : ownIfLoaded(sound);
}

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
    this.memory = memory;
    if (cut) {
      this.office.clear();
      this.stopCall();
    }
    for (const sound of sounds) this.office.play(sound);
    this.office.setLoops(loopsFor(view, this.map, this.tools).map(ownIfLoaded));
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
}
