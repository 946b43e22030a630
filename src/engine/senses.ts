/** What the guard can hear and see of a night, whatever the office's tools. */
import type { Door, Side } from "../core/vocabulary.ts";

export type Outcome = "survived" | "caught" | "power-out";

export type BlackoutPhase = "dark" | "music" | "black";

/** Each look has its own sound for these. */
export const CUE_KINDS = ["footsteps", "laugh", "running", "bang", "retreat"] as const;
/** A sleeper's box running down, a phantom appearing, and a phantom leaping. */
export const SHARED_CUE_KINDS = ["unwinding", "whisper", "leap"] as const;
export type CueKind = (typeof CUE_KINDS)[number] | (typeof SHARED_CUE_KINDS)[number];

/** Something that the guard hears. It never names a room. */
export interface Cue {
  /** The clock in seconds. */
  t: number;
  kind: CueKind;
  who: string;
  /** The nearest entrance, or the one that it was turned away from. A `vague` tell names none. */
  door?: Door;
  /** For a laugh: the side of the hunter's new room. */
  side?: Side;
  /** `near` is within two links of the office, so it does not say that someone is at the door. */
  distance: "near" | "far";
}

/** Someone on the camera, or in the lit door room. */
export interface Sighting {
  who: string;
  room: string;
  /** A runner's finished stages, while it is in its start room. */
  stage?: number;
  /** The percent left in a sleeper's box, while it sleeps. */
  wound?: number;
  /** It must be looked away from. */
  phantom?: true;
  /** A runner, or a sleeper that has woken, on its way to the office. */
  running?: true;
  /** The room is `audioOnly`: it is heard there and not seen. */
  heard?: true;
}

export interface BareView {
  seconds: number;
  /** 0 is 12 AM. It reaches 6 when the night is won, and an endless shift counts on past that. */
  hour: number;
  /** Percent. */
  power: number;
  bars: number;
  seen: Sighting[];
  /** The last tick's. */
  cues: Cue[];
  /** Set while a `grace` blackout lasts. */
  blackout: BlackoutPhase | null;
  outcome: Outcome | null;
  /** Who came in and how, once the outcome is `caught`. */
  caught: { who: string; door: Door } | null;
}
