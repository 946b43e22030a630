import type { Door } from "../core/vocabulary.ts";
import type { Command } from "../night/command.ts";
import type { PlayerView } from "../night/player-view.ts";

/** How fast a person can be. Every bot is held to these. */
export const HUMAN_LIMITS = {
  betweenCommandsMs: 250,
  monitorFlipMs: 400,
  readCameraMs: 500,
  readLightMs: 300,
} as const;

const { betweenCommandsMs, monitorFlipMs, readCameraMs, readLightMs } = HUMAN_LIMITS;

const LOWER: Command = { type: "monitor", up: false };
const RAISE: Command = { type: "monitor", up: true };

/** Keeps the time that a bot's commands take. */
export class Hands {
  /** When the next command may come. */
  freeMs = 0;
  /** When the camera or the light has shown the same room for long enough to be read. */
  readMs = 0;

  perform(command: Command, nowMs: number): void {
    if (command.type === "monitor") {
      this.freeMs = nowMs + monitorFlipMs;
      this.readMs = this.freeMs + readCameraMs;
    } else if (command.type === "camera") {
      this.freeMs = this.readMs = nowMs + readCameraMs;
    } else if (command.type === "light" && command.on) {
      this.freeMs = this.readMs = nowMs + readLightMs;
    } else {
      this.freeMs = nowMs + betweenCommandsMs;
    }
  }
}

// Each of these gives the next command on the way to an end.

export function toSetDoor(view: PlayerView, door: Door, shut: boolean): Command {
  return view.monitor ? LOWER : { type: "door", door, shut };
}

export function toLight(view: PlayerView, door: Door): Command {
  return view.monitor ? LOWER : { type: "light", door, on: true };
}

/** A person picks a camera on the monitor, so it goes up first. Null once the room is watched. */
export function toWatch(view: PlayerView, room: string): Command | null {
  if (!view.monitor) return RAISE;
  return view.camera === room ? null : { type: "camera", room };
}

/** Null once the monitor is down and the light is off. */
export function toSavePower(view: PlayerView): Command | null {
  if (view.monitor) return LOWER;
  return view.light ? { type: "light", door: view.light, on: false } : null;
}
