/** What used up the power, the most first. */
import { behaviorOf } from "../../behaviors/registry.ts";
import { Building } from "../../building/building.ts";
import { wallClock } from "../../building/wording.ts";
import { toolboxOf } from "../../night/toolbox.ts";
import { type Account, eventsOf, spansAfter, times } from "./account.ts";

interface Drain {
  text: string;
  tip: string;
  percent: number;
}

export function powerOut(account: Account): { headline: string; details: string[] } {
  const { map, endSeconds } = account;
  const dark = eventsOf(account, "blackout").findLast(({ phase }) => phase === "dark");
  const drains = [...toolDrains(account), ...castDrains(account)];
  drains.sort((a, b) => b.percent - a.percent);
  const tip = drains[0]?.tip ?? "nothing was switched on. This night drains faster than it ends.";
  return {
    headline: `The power ran out at ${wallClock(map, dark?.t ?? endSeconds)}.`,
    details: [...drains.slice(0, 3).map(({ text }) => text), `Tip: ${tip}`],
  };
}

function toolDrains(account: Account): Drain[] {
  const { map } = account;
  const totals = new Map<string, { tip: string; seconds: number; bars?: number }>();
  for (const tool of toolboxOf(map).tools) {
    for (const { on, from, to } of spansAfter(account, tool.name, 0)) {
      const words = tool.drainInWords?.(map, on);
      if (!words) continue;
      const seconds = (totals.get(words.use)?.seconds ?? 0) + to - from;
      totals.set(words.use, { ...words, seconds });
    }
  }
  return [...totals].flatMap(([use, { tip, seconds, bars = 1 }]) => {
    const percent = seconds * bars * map.rules.drainPerBar;
    const text = `You had ${use} for ${lengthLabel(seconds)}.`;
    return seconds < 1 || percent === 0 ? [] : { text, tip, percent };
  });
}

/** A runner's bangs, and a phantom's leaps. */
function castDrains({ map, losses }: Account): Drain[] {
  const building = Building.of(map);
  return map.animatronics.flatMap((animatronic) => {
    const { id, name, starts } = animatronic;
    const own = losses.filter(({ who }) => who === id);
    if (own.length === 0) return [];
    const percent = own.reduce((sum, loss) => sum + loss.percent, 0);
    const cost = `${times(own.length)}, at a cost of ${Math.max(1, Math.round(percent))}%.`;
    if (behaviorOf(animatronic).kind === "phantom") {
      const tip = `when ${name} whispers on a camera, look away at once.`;
      return { text: `${name} leaped at the power ${cost}`, tip, percent };
    }
    const seen = starts.every((start) => building.hasCamera(building.room(start)));
    const watch = seen ? ` Watch ${name} on the camera to delay the next.` : "";
    const tip = `each bang costs more than the last.${watch}`;
    return { text: `${name} banged on the door ${cost}`, tip, percent };
  });
}

/** "4 min 7 s", since "4:07" would pass for a time of night. */
function lengthLabel(seconds: number): string {
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
