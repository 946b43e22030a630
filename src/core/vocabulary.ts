/** The fixed words that maps, rules, pictures and sounds share. */

export const DOORS = ["left", "right", "vent"] as const;
export type Door = (typeof DOORS)[number];

export const SIDES = ["left", "right"] as const;
export type Side = (typeof SIDES)[number];

export const LOOKS = ["bear", "rabbit", "chicken", "fox"] as const;
export type Look = (typeof LOOKS)[number];

export const SCENES = [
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
] as const;
export type Scene = (typeof SCENES)[number];

export const BLACKOUTS = ["lose", "grace"] as const;
export type Blackout = (typeof BLACKOUTS)[number];

export const HOURS_IN_NIGHT = 6;
export const MAX_LEVEL = 20;
