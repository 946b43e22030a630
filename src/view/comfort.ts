/** The player's own limits. No map can override them. */
export interface Comfort {
  /** No flicker and no bursts of static. */
  noFlashes: boolean;
  /** No pan, shake or flip, and the guard turns by a cut. */
  lessMotion: boolean;
  /** A jumpscare is a slow, dim fade. */
  gentleScares: boolean;
  /** From 0.5 to 2, where 1 is normal. */
  brightness: number;
}

export const FULL_EFFECTS: Comfort = {
  noFlashes: false,
  lessMotion: false,
  gentleScares: false,
  brightness: 1,
};
