import type { Door } from "../core/vocabulary.ts";
import type { ChartEvent } from "../engine/chart.ts";

/** Commands are absolute, never toggles, so repeating one is harmless. */
export type Command =
  | { type: "door"; door: Door; shut: boolean }
  | { type: "light"; door: Door; on: boolean }
  | { type: "monitor"; up: boolean }
  | { type: "camera"; room: string };

/** It applies once the clock has reached `t` seconds, before the next tick. */
export type TimedCommand = Command & { t: number };

// Spelled out, so that a bulk run builds no strings.
const DOOR_EVENTS: Record<Door, Record<"shut" | "open" | "light" | "unlight", ChartEvent>> = {
  left: { shut: "shut-left", open: "open-left", light: "light-left", unlight: "unlight-left" },
  right: { shut: "shut-right", open: "open-right", light: "light-right", unlight: "unlight-right" },
  vent: { shut: "shut-vent", open: "open-vent", light: "light-vent", unlight: "unlight-vent" },
};

export function eventFor(command: Exclude<Command, { type: "camera" }>): ChartEvent {
  if (command.type === "monitor") return command.up ? "raise" : "lower";
  const events = DOOR_EVENTS[command.door];
  if (command.type === "door") return command.shut ? events.shut : events.open;
  return command.on ? events.light : events.unlight;
}
