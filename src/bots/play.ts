import { Random } from "../core/random.ts";
import { NEVER_MS } from "../core/time.ts";
import type { GameMap } from "../building/game-map.ts";
import { Night, type NightOptions } from "../night/night.ts";
import type { NightSetup } from "../engine/setup.ts";
import { Briefing } from "./briefing.ts";
import { Hands } from "./hands.ts";
import { type BotKind, type BotName, BOTS } from "./registry.ts";

/** Half a step off the seed, so that no id of an animatronic can name the same stream. */
function botRandom(seed: number): Random {
  return new Random(seed + 0.5, "bot");
}

/** Lets a bot play a night to its end. It sleeps from one piece of news or command to the next. */
export function playOut(night: Night, kind: BotKind): void {
  const hands = new Hands();
  const briefing = new Briefing(night.map, night.setup);
  const bot = kind.create({ briefing, hands, random: botRandom(night.setup.seed) });
  while (!night.outcome && night.nowMs < NEVER_MS) {
    const { nowMs } = night;
    const view = bot.keepsNoView ? night.standingView() : night.view();
    bot.notice(view, nowMs);
    let wakeMs = view.blackout ? NEVER_MS : hands.freeMs;
    if (wakeMs <= nowMs) {
      const move = bot.decide(view, nowMs);
      if (typeof move === "number") {
        wakeMs = Math.max(move, nowMs + 1);
      } else {
        night.send(move);
        hands.perform(move, nowMs);
        wakeMs = Math.max(hands.freeMs, bot.wakeMs ?? 0);
      }
    }
    night.runUntilNews(wakeMs);
  }
}

/** Returns the night once it has ended. */
export function playNight(
  map: GameMap,
  setup: Partial<NightSetup>,
  botName: BotName,
  options?: NightOptions,
): Night {
  const night = new Night(map, setup, options);
  playOut(night, BOTS[botName]);
  return night;
}
