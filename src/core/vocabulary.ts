/** The fixed words that maps, rules, pictures and sounds share. */

export const DOORS = ["left", "right", "vent"] as const;
export type Door = (typeof DOORS)[number];

export const SIDES = ["left", "right"] as const;
export type Side = (typeof SIDES)[number];

export const LOOKS = ["bear", "rabbit", "chicken", "fox", "endoskeleton", "doll", "monk"] as const;
export type Look = (typeof LOOKS)[number];

/** Each is a building's office, ambience, title picture, dawn and ending. */
export const DECORS = ["pizzeria", "warehouse", "showboat", "clock-tower", "ghost-train"] as const;
export type Decor = (typeof DECORS)[number];

/** The scenes that were made for each building. Any map may take any of them. */
export const SCENES_OF = {
  pizzeria: [
    "stage",
    "dining",
    "cove",
    "backstage",
    "closet",
    "restrooms",
    "kitchen",
    "hall-left",
    "hall-right",
    "corner-left",
    "corner-right",
    "arcade",
    "boiler",
    "vent",
  ],
  warehouse: [
    "racks",
    "loading-dock",
    "costume-rail",
    "workshop",
    "aisle",
    "conveyor",
    "cage-corner",
    "scrapyard",
  ],
  showboat: [
    "saloon",
    "wet-deck",
    "engine-room",
    "brig",
    "hold",
    "companionway",
    "landing",
    "steam-duct",
  ],
  "clock-tower": [
    "gears",
    "spiral-stair",
    "belfry",
    "niches",
    "weight-shaft",
    "dial-walk",
    "ringing-room",
    "parapet",
  ],
  "ghost-train": [
    "platform",
    "mouth-gate",
    "mirrors",
    "wax-banquet",
    "dark-track",
    "halt",
    "siding",
    "coal-chute",
  ],
} as const satisfies Record<Decor, readonly string[]>;
export type Scene = (typeof SCENES_OF)[Decor][number];
export const SCENES: readonly Scene[] = DECORS.flatMap((decor) => [...SCENES_OF[decor]]);

export const BLACKOUTS = ["lose", "grace"] as const;
export type Blackout = (typeof BLACKOUTS)[number];

/** What can turn someone away at an entrance. */
export const STOPPERS = ["door", "mask", "flash"] as const;
export type Stopper = (typeof STOPPERS)[number];

/** How much a walker's sounds give away. */
export const TELLS = ["door", "vague", "quiet"] as const;
export type Tell = (typeof TELLS)[number];

/** What wears out, in an office that can reboot it. */
export const SYSTEMS = ["cameras", "lure", "air"] as const;
export type System = (typeof SYSTEMS)[number];

/** What a trigger can play. None of them sounds like a tell. */
export const STORY_SOUNDS = ["crash", "knock", "groan", "drip", "wind", "bell", "sting"] as const;
export type StorySound = (typeof STORY_SOUNDS)[number];

export function isOneOf<Word extends string>(words: readonly Word[], text: string): text is Word {
  return words.some((word) => word === text);
}

export const HOURS_IN_NIGHT = 6;
export const MAX_LEVEL = 20;
