/** The sounds that the game can ask for. The recipes in assets/source/sound/ must supply each. */
import { type Decor, LOOKS, type Look, STORY_SOUNDS, type StorySound } from "../core/vocabulary.ts";
import { CUE_KINDS, SHARED_CUE_KINDS } from "../engine/senses.ts";

/** Every look has its own take on each of these. */
export const LOOK_SOUNDS = [...CUE_KINDS, "clatter", "scream", "gentle"] as const;
export type LookSound = (typeof LOOK_SOUNDS)[number];

/** What each building sounds like. Its `noises` mean nothing, and `dawn` is its signal at 6 AM. */
export const DECOR_SOUNDS = {
  pizzeria: {
    room: "fan",
    drone: "drone",
    noises: ["pipe-knock", "duct-groan", "drip", "wind"],
    dawn: "chime",
  },
  warehouse: {
    room: "tin-roof",
    drone: "drone-warehouse",
    noises: ["pigeons", "freight-train", "downpour", "gutter"],
    dawn: "works-whistle",
  },
  showboat: {
    room: "lapping",
    drone: "drone-showboat",
    noises: ["foghorn", "hull-strain", "wake", "bilge"],
    dawn: "steam-whistle",
  },
  "clock-tower": {
    room: "pendulum",
    drone: "drone-clock-tower",
    noises: ["bell-hum", "louvers", "mortar", "bats"],
    dawn: "peal",
  },
  "ghost-train": {
    room: "generator",
    drone: "drone-ghost-train",
    noises: ["rail-song", "canvas", "surf", "live-rail"],
    dawn: "fair-organ",
  },
} as const satisfies Record<Decor, object>;

/** They mean nothing either, and are heard once in many nights. */
export const RARE_SOUNDS = ["rare-whisper", "rare-lullaby", "rare-phone", "rare-breath"] as const;
export type RareSound = (typeof RARE_SOUNDS)[number];

const AMBIENCE = [
  "title-music" as const,
  ...Object.values(DECOR_SOUNDS).flatMap(({ room, drone, noises }) => [room, drone, ...noises]),
  ...RARE_SOUNDS,
];

const EFFECTS = [
  "menu-move",
  "menu-choose",
  "door-shut",
  "door-open",
  "light",
  "monitor-up",
  "monitor-down",
  "monitor-hum",
  "camera",
  "static",
  "sting",
  "power-down",
  "music-box",
  "tread",
  ...Object.values(DECOR_SOUNDS).map(({ dawn }) => dawn),
  ...SHARED_CUE_KINDS,
  "gentle-leap",
  "lullaby",
  "shutter-roll",
  "shutter-shut",
  "shutter-open",
  "lure",
  "mask-on",
  "mask-off",
  "breathing",
  "flash-click",
  "flash-dead",
  "crank",
  "failure",
  "bad-air",
  "rebooting",
  "rebooted",
] as const;

export type CallName = `call-${string}`;

/** A map's own. Those of an animatronic end in its id, and a trigger's in its path. */
export type OwnSoundName =
  "own-music" | "own-ambience" | `own-${"scream" | "footsteps" | "story"}-${string}`;

export type SoundName =
  | (typeof AMBIENCE)[number]
  | (typeof EFFECTS)[number]
  | `${LookSound}-${Look}`
  | `story-${StorySound}`
  | "ring"
  | CallName
  | OwnSoundName;

/** All but the calls, whose number depends on the map. */
export const SOUND_NAMES: readonly SoundName[] = [
  ...AMBIENCE,
  ...EFFECTS,
  ...LOOK_SOUNDS.flatMap((sound) => LOOKS.map((look) => `${sound}-${look}` as const)),
  ...STORY_SOUNDS.map((sound) => `story-${sound}` as const),
  "ring",
];

/** The volume slider that a sound follows. */
export type Bus = "effects" | "ambience" | "voice";

export function busOf(name: SoundName): Bus {
  if (name === "ring" || name.startsWith("call-")) return "voice";
  if (name === "own-music" || name === "own-ambience") return "ambience";
  return AMBIENCE.some((ambient) => ambient === name) ? "ambience" : "effects";
}

/** A sound, and how to play it. */
export interface Sound {
  name: SoundName;
  /** Plays in its place, once it has loaded. */
  own?: OwnSoundName;
  /** 0 to 1, and 1 if left out: the mix is baked into the files. */
  volume?: number;
  /** -1 is left and 1 is right. */
  pan?: number;
  /** Speed and pitch together. */
  rate?: number;
  delaySeconds?: number;
  /** Cuts it short. */
  forSeconds?: number;
}

/** Where a sound lies in the baked files. assets/sounds/sprites.json holds one for each name. */
export interface Sprite {
  bank: string;
  startMs: number;
  lengthMs: number;
  loop: boolean;
}
