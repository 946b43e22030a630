/** Cameras that wear and fail, air that fails, and the terminal that mends them. */
import type { RebootSettings } from "../../tools/reboot/reboot.ts";
import { swell } from "../../view/shots/easing.ts";
import { Fader } from "../../view/shots/latch.ts";
import { drawBlack, faded, FRAME, moved } from "../../view/shots/shot.ts";
import type { PictureContext, ToolPicture } from "../../view/shots/tool-picture.ts";
import { airless } from "./bad-air.ts";
import { terminal } from "./terminal.ts";
import { WornFeed } from "./worn-feed.ts";

const RAISE_MS = 220;
const CHOKE_MS = 700;
const FAINT = { lengthMs: 1300, everyMs: 4800 };

export function picture({ map, mapArt, motion }: PictureContext): ToolPicture {
  const { seconds } = map.tools.reboot as RebootSettings;
  const [blind, choking, raised] = [0, 1, 2].map(() => new Fader(motion));
  const feed = new WornFeed(motion);
  let [done, faintMs] = [0, -Infinity];
  return {
    follow(view, elapsedMs, comfort) {
      const { failed = [], rebooting, blackout, outcome } = view;
      const { nowMs } = motion;
      blind.follow(failed.includes("cameras"), elapsedMs, 0);
      choking.follow(failed.includes("air") && !blackout, elapsedMs, CHOKE_MS);
      raised.follow(Boolean(rebooting), elapsedMs, RAISE_MS);
      feed.follow(blind.level > 0 ? 0 : (view.wear?.cameras ?? 0), comfort);
      if (rebooting) done = seconds > 0 ? 1 - rebooting.secondsLeft / seconds : 1;
      const due = choking.level === 1 && !outcome && nowMs >= faintMs + FAINT.everyMs;
      if (comfort.noFlashes) faintMs = -Infinity;
      else if (due && motion.bookEffect([FAINT.lengthMs * 0.3, FAINT.lengthMs])) faintMs = nowMs;
    },
    room: (draws) => (blind.level > 0 ? [] : feed.drained(draws)),
    signal: (draws, comfort) => feed.broken(draws, comfort),
    screen(draws, comfort) {
      const { nowMs } = motion;
      let seen = draws;
      if (choking.level > 0 && draws.length > 0) {
        const haze = airless(draws, nowMs, swell(nowMs - faintMs, FAINT.lengthMs), comfort);
        seen = choking.level === 1 ? [haze] : [...draws, faded(haze, choking.level)];
      }
      const { level } = raised;
      if (level === 0) return seen;
      const held = terminal(mapArt.tools.terminal, done).map((draw) =>
        comfort.lessMotion
          ? faded(draw, level)
          : moved(draw, 0, Math.round(FRAME.height * (1 - level) ** 2)),
      );
      return [...seen, drawBlack(0.55 * level), ...held];
    },
  };
}
