import type { Door, Stopper } from "../core/vocabulary.ts";
import type { Command } from "../night/command.ts";
import type { PlayerView } from "../night/player-view.ts";

/** How fast a person can be. Every bot is held to these. */
export const HUMAN_LIMITS = {
  betweenCommandsMs: 250,
  monitorFlipMs: 400,
  maskFlipMs: 400,
  readCameraMs: 500,
  readLightMs: 300,
  /** To pick a link on the plan, or a system from the list. */
  pickMs: 500,
} as const;

const { betweenCommandsMs, monitorFlipMs, maskFlipMs, readCameraMs, readLightMs, pickMs } =
  HUMAN_LIMITS;

export const LOWER: Command = { type: "monitor", up: false };
const RAISE: Command = { type: "monitor", up: true };
const MASK: Command = { type: "mask", on: true };
const UNMASK: Command = { type: "mask", on: false };
const FLASH_OFF: Command = { type: "flash", on: false };

/** Keeps the time that a bot's commands take. */
export class Hands {
  /** When the next command may come. */
  freeMs = 0;
  /** When the camera or the light has shown the same room for long enough to be read. */
  readMs = 0;
  /** When the flashlight last came on. */
  shoneMs = 0;
  /** The room that it last set out to read the picture of. */
  aim: string | null = null;

  /** The next step toward reading that room's picture, or else when it will have been read. */
  toRead(view: PlayerView, room: string): Command | number {
    this.aim = room;
    return toWatch(view, room) ?? this.readMs;
  }

  perform(command: Command, nowMs: number): void {
    const { type } = command;
    if (type === "monitor") {
      this.freeMs = nowMs + monitorFlipMs;
      this.readMs = this.freeMs + readCameraMs;
    } else if (type === "camera") {
      this.freeMs = this.readMs = nowMs + readCameraMs;
    } else if ((type === "light" || type === "flash") && command.on) {
      this.freeMs = this.readMs = nowMs + readLightMs;
      if (type === "flash") this.shoneMs = nowMs;
    } else if (type === "mask") {
      this.freeMs = nowMs + maskFlipMs;
    } else if (type === "seal" || type === "reboot") {
      this.freeMs = nowMs + pickMs;
    } else {
      this.freeMs = nowMs + betweenCommandsMs;
    }
  }
}

// Each of these gives the next command on the way to an end.

/** Null once the monitor is down and the mask is off. */
function toDesk(view: PlayerView): Command | null {
  if (view.monitor) return LOWER;
  return view.mask ? UNMASK : null;
}

/** Null once it is up. */
export function toMonitor(view: PlayerView): Command | null {
  if (view.monitor) return null;
  return view.mask ? UNMASK : RAISE;
}

export function toSetDoor(view: PlayerView, door: Door, shut: boolean): Command {
  return toDesk(view) ?? { type: "door", door, shut };
}

export function toLight(view: PlayerView, door: Door): Command {
  return toDesk(view) ?? { type: "light", door, on: true };
}

/** Null once that entrance is lit. */
export function toShine(view: PlayerView, lamp: "light" | "flash", door: Door): Command | null {
  if ((lamp === "light" ? view.light : view.flash) === door) return null;
  return toDesk(view) ?? { type: lamp, door, on: true };
}

/** Null once that stands in the way at that entrance. */
export function toStop(view: PlayerView, stopper: Stopper, door: Door): Command | null {
  if (stopper === "flash") return toShine(view, "flash", door);
  if (stopper === "door") return view.shut.includes(door) ? null : toSetDoor(view, door, true);
  return view.mask ? null : (toDesk(view) ?? MASK);
}

/** A person picks a camera on the monitor, so it goes up first. Null once the room is watched. */
export function toWatch(view: PlayerView, room: string): Command | null {
  return toMonitor(view) ?? (view.camera === room ? null : { type: "camera", room });
}

/** Null once the guard is at the desk, with every light off. */
export function toSavePower(view: PlayerView): Command | null {
  if (view.monitor || view.mask) return toDesk(view);
  if (view.flash) return FLASH_OFF;
  return view.light ? { type: "light", door: view.light, on: false } : null;
}
