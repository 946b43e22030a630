/**
 * A tape names the rules that recorded it, and its map is loaded and played under those. Raise this
 * with any change that makes the same map text and commands play out differently, and keep the old
 * way behind a test of `map.rulesVersion`. A new field of a map is marked with `since` instead.
 */
export const RULES_VERSION: number = 2;
