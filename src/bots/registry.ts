import { NEVER_MS } from "../core/time.ts";
import type { Bot, Kit } from "./bot.ts";
import { Casual } from "./casual.ts";
import { Expert } from "./expert.ts";
import { toSetDoor } from "./hands.ts";
import { type Fixtures, Routine } from "./routine.ts";

export interface BotKind {
  description: string;
  create(kit: Kit): Bot;
}

export const BOTS = {
  expert: {
    description: "Reacts in 0.3 s, misses no cue and checks only what it must.",
    create: (kit) => new Expert(kit, "all"),
  },
  casual: {
    description: "Reacts in 0.8–2 s, misses one cue in ten, makes rounds and opens doors late.",
    create: (kit) => new Casual(kit),
  },
  "no-camera": {
    description: "The expert, without ever raising the monitor.",
    create: (kit) => new Expert(kit, "none"),
  },
  idle: {
    description: "Does nothing.",
    create: () => ({ notice() {}, decide: () => NEVER_MS }),
  },
  turtle: {
    description: "Shuts every door and waits.",
    create: ({ briefing }) => ({
      notice() {},
      decide(view) {
        const open = briefing.doors.find((door) => !view.shut.includes(door));
        return open ? toSetDoor(view, open, true) : NEVER_MS;
      },
    }),
  },
  routine: {
    description: "Answers each sound at its entrance, and watches no camera but a runner's.",
    create: (kit) => new Routine(kit),
  },
  blindfold: {
    description: "The expert, on cameras that show only a runner's stage and a box's charge.",
    create: (kit) => new Expert(kit, "gauges"),
  },
} satisfies Record<string, BotKind>;

export type BotName = keyof typeof BOTS;

export const BOT_NAMES = Object.keys(BOTS) as BotName[];

/** The routine, with one link sealed all night or one room lured on a timer, or both. */
export function routineWith(fixtures: Fixtures): BotKind {
  return { description: BOTS.routine.description, create: (kit) => new Routine(kit, fixtures) };
}
