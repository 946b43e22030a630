import type { Door } from "../core/vocabulary.ts";

/** Commands are absolute, never toggles, so repeating one is harmless. */
export type Command =
  | { type: "door"; door: Door; shut: boolean }
  | { type: "light"; door: Door; on: boolean }
  | { type: "monitor"; up: boolean }
  | { type: "camera"; room: string };

/** It applies once the clock has reached `t` seconds, before the next tick. */
export type TimedCommand = Command & { t: number };
