import { NEVER_MS } from "../core/time.ts";
import type { Bot, Kit } from "./bot.ts";
import { Casual } from "./casual.ts";
import { Expert } from "./expert.ts";
import { toSetDoor } from "./hands.ts";

export interface BotKind {
  description: string;
  create(kit: Kit): Bot;
}

export const BOTS = {
  expert: {
    description: "Reacts in 0.3 s, misses no cue and checks only what it must.",
    create: (kit) => new Expert(kit, true),
  },
  casual: {
    description: "Reacts in 0.8–2 s, misses one cue in ten, makes rounds and opens doors late.",
    create: (kit) => new Casual(kit),
  },
  "no-camera": {
    description: "The expert, without ever raising the monitor.",
    create: (kit) => new Expert(kit, false),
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
} satisfies Record<string, BotKind>;

export type BotName = keyof typeof BOTS;

export const BOT_NAMES = Object.keys(BOTS) as BotName[];
