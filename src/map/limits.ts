import { JSON_LIMITS } from "../json/limits.ts";

/** What a file may hold. Past one of these, the refusal is quick and names the limit. */
export const LIMITS = {
  ...JSON_LIMITS,
  rooms: 500,
  links: 2000,
  animatronics: 16,
  nights: 50,
  triggers: 100,
  /** Each makes every search start over, and a trigger may repeat. */
  linkChanges: 100,
  challenges: 30,
} as const;

/** The newest map format that this game reads. */
export const FORMAT_VERSION = 1;
