import { NEVER_MS } from "../core/time.ts";
import { entrancesWith } from "../tools/entrances.ts";
import type { Bot, Kit, Sight } from "./bot.ts";
import { Casual } from "./casual.ts";
import { Expert } from "./expert.ts";
import { Guard } from "./guard/guard.ts";
import { CASUAL, expertHabits } from "./guard/habits.ts";
import { toSetDoor } from "./hands.ts";
import { isPlain } from "./plain.ts";
import { type Fixtures, Routine } from "./routine.ts";

export interface BotKind {
  description: string;
  create(kit: Kit): Bot;
}

function expert(sight: Sight): BotKind["create"] {
  const habits = expertHabits(sight);
  return (kit) => (isPlain(kit.briefing) ? new Expert(kit, sight) : new Guard(kit, habits));
}

export const BOTS = {
  expert: {
    description: "Reacts in 0.3 s, misses no cue and checks only what it must.",
    create: expert("all"),
  },
  casual: {
    description: "Reacts in 0.8–2 s, misses one cue in ten, makes rounds and opens doors late.",
    create: (kit) => (isPlain(kit.briefing) ? new Casual(kit) : new Guard(kit, CASUAL)),
  },
  "no-camera": {
    description: "The expert, without ever raising the monitor.",
    create: expert("none"),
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
        const open = entrancesWith(briefing.map, "doors").find((door) => !view.shut.includes(door));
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
    create: expert("gauges"),
  },
} satisfies Record<string, BotKind>;

export type BotName = keyof typeof BOTS;

export const BOT_NAMES = Object.keys(BOTS) as BotName[];

/** The routine, with one link sealed all night or one room lured on a timer, or both. */
export function routineWith(fixtures: Fixtures): BotKind {
  return { description: BOTS.routine.description, create: (kit) => new Routine(kit, fixtures) };
}
