import type { Door, System } from "../../core/vocabulary.ts";
import type { Command } from "../../night/command.ts";
import type { PlayerView } from "../../night/player-view.ts";

/** Why someone must be stopped: they were seen there, are running for it, or may be there unseen. */
export type Reason = "seen" | "running" | "unseen";

/** One thing to do. Rooms are ids. */
export type Advice =
  | { teach: "raise" | "lower" | "unmask" }
  | { teach: "camera"; room: string }
  | { teach: "light"; who: string; door: Door; by: "light" | "flash" }
  | { teach: "shut" | "mask" | "flash"; who: string; door: Door; reason: Reason }
  /** `who` has just left it, if anyone has. */
  | { teach: "open"; who: string | null; door: Door }
  /** `find` checks an entrance for someone whose sounds do not say; `seek` comes before a tool. */
  | { teach: "find" | "seek" | "wind"; who: string; room: string }
  | { teach: "lure"; who: string; room: string; from: string }
  | { teach: "seal"; who: string; link: [string, string]; room: string | null }
  | { teach: "unseal"; link: [string, string]; room: string | null }
  | { teach: "stun" | "look-away"; who: string }
  | { teach: "reboot"; system: System };

export type Lesson = Advice & {
  /** What it is about: a tool's name, or a kind of threat. A night teaches only what is new in it. */
  subject: string;
  /** The clock waits until the player has done it. */
  holds: boolean;
  /** The player is doing it, and must go on. */
  underWay?: boolean;
};

const ON_THE_MONITOR = [
  "raise",
  "camera",
  "find",
  "seek",
  "wind",
  "lure",
  "seal",
  "unseal",
  "stun",
];

/** What must be done first, if the lesson is out of reach. */
export function firstStep(lesson: Lesson, { mask, monitor, camera }: PlayerView): Command | null {
  const { teach, underWay } = lesson;
  if (underWay || teach === "reboot" || teach === "unmask") return null;
  if (mask) return { type: "mask", on: false };
  if (teach === "raise" || teach === "lower" || teach === "look-away") return null;
  const up = ON_THE_MONITOR.includes(teach);
  if (monitor !== up) return { type: "monitor", up };
  const room = "room" in lesson ? lesson.room : null;
  return room !== null && room !== camera ? { type: "camera", room } : null;
}
