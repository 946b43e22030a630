/** Cameras that wear and fail, air that fails, and the terminal that mends them. */
import type { RebootSettings } from "../../tools/reboot/reboot.ts";
import { ramp, swell } from "../../view/shots/easing.ts";
import { Fader } from "../../view/shots/latch.ts";
import { noise } from "../../view/shots/noise.ts";
import { clipped, drawBlack, faded, FRAME, moved } from "../../view/shots/shot.ts";
import type { PictureContext, ToolPicture } from "../../view/shots/tool-picture.ts";
import { airless } from "./bad-air.ts";
import { CASE, terminal } from "./terminal.ts";

const RAISE_MS = 220;
const CHOKE_MS = 700;
const FAINT = { lengthMs: 1300, everyMs: 4800 };
/** Bands of static creep over a feed from this much wear on. They are too faint to be a flash. */
const WORN_PERCENT = 60;
const BANDS = [
  { height: 70, everyMs: 7000 },
  { height: 26, everyMs: 4300 },
];

export function picture({ map, motion }: PictureContext): ToolPicture {
  const { seconds } = map.tools.reboot as RebootSettings;
  const [blind, choking, raised] = [0, 1, 2].map(() => new Fader(motion));
  let [wear, done, faintMs] = [0, 0, -Infinity];
  return {
    follow(view, elapsedMs, { noFlashes }) {
      const { failed = [], rebooting, blackout, outcome } = view;
      const { nowMs } = motion;
      blind.follow(failed.includes("cameras"), elapsedMs, 0);
      choking.follow(failed.includes("air") && !blackout, elapsedMs, CHOKE_MS);
      raised.follow(Boolean(rebooting), elapsedMs, RAISE_MS);
      wear = view.wear?.cameras ?? 0;
      if (rebooting) done = seconds > 0 ? 1 - rebooting.secondsLeft / seconds : 1;
      const due = choking.level === 1 && !outcome && nowMs >= faintMs + FAINT.everyMs;
      if (noFlashes) faintMs = -Infinity;
      else if (due && motion.bookEffect([FAINT.lengthMs * 0.3, FAINT.lengthMs])) faintMs = nowMs;
    },
    room: (draws) => (blind.level > 0 ? [] : draws),
    feed(comfort) {
      const still = comfort.lessMotion || comfort.noFlashes;
      const snow = noise("snow", 0.16 * ramp(wear, WORN_PERCENT, 90), motion.nowMs, comfort);
      return BANDS.map(({ height, everyMs }, band) => {
        const along = still ? 0.2 + 0.6 * band : (motion.nowMs % everyMs) / everyMs;
        return clipped(snow, {
          ...FRAME,
          y: Math.floor(along * (FRAME.height + height)) - height,
          height,
        });
      });
    },
    screen(draws, comfort) {
      const { nowMs } = motion;
      let seen = draws;
      if (choking.level > 0 && draws.length > 0) {
        const haze = airless(draws, nowMs, swell(nowMs - faintMs, FAINT.lengthMs), comfort);
        seen = choking.level === 1 ? [haze] : [...draws, faded(haze, choking.level)];
      }
      const { level } = raised;
      if (level === 0) return seen;
      const held = terminal(done).map((draw) =>
        comfort.lessMotion
          ? faded(draw, level)
          : moved(draw, 0, Math.round(CASE.height * (1 - level) ** 2)),
      );
      return [...seen, drawBlack(0.55 * level), ...held];
    },
  };
}
