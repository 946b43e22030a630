/** A feed on its way to failing: it loses its color, tears, stalls, drops out and rolls. */
import type { Comfort } from "../../view/comfort.ts";
import { lightness } from "../../view/paint/color.ts";
import { repaint } from "../../view/paint/sheet.ts";
import { ramp, scatter } from "../../view/shots/easing.ts";
import type { Motion } from "../../view/shots/motion.ts";
import { noise } from "../../view/shots/noise.ts";
import { clipped, type Draw, drawBlack, finished, FRAME, moved } from "../../view/shots/shot.ts";

const WORN_PERCENT = { from: 50, to: 95 };
/** Color goes in steps, since each one develops the room's pictures again. */
const COLOR_STEPS = 3;
const MOST_COLOR_LOST = 0.85;
/** Bands that have slipped sideways, and creep down the picture. */
const TEARS = [
  { height: 56, pixels: 46, everyMs: 7000 },
  { height: 28, pixels: -30, everyMs: 4300 },
];
const LINE_PIXELS = 7;
const JITTER_MS = 90;
/** The most that the picture is held. A cut or a newcomer is never held back. */
const STALL_MS = 320;
/** They take turns, with a readable picture between them. `swings` are fractions of the length. */
const FAULTS = [
  { kind: "roll", lengthMs: 560, swings: [0.3, 0.6, 1] },
  { kind: "dropout", lengthMs: 110, swings: [0, 1] },
];
const FAULT_GAP_MS = { least: 1700, most: 5000 };
const BLANKING_PIXELS = 44;

export class WornFeed {
  private readonly motion: Motion;
  /** From 0, sound, to 1. */
  private worn = 0;
  private faults = 0;
  private faultMs = -Infinity;
  private held = { key: "", draws: [] as Draw[] };

  constructor(motion: Motion) {
    this.motion = motion;
  }

  follow(wearPercent: number, { lessMotion, noFlashes }: Comfort): void {
    const { motion } = this;
    this.worn = ramp(wearPercent, WORN_PERCENT.from, WORN_PERCENT.to);
    if (lessMotion || noFlashes) this.faultMs = -Infinity;
    if (lessMotion || noFlashes || this.worn < 0.2 || motion.raise < 1) return;
    const { least, most } = FAULT_GAP_MS;
    const gapMs = most - (most - least) * this.worn;
    // A new camera or company always gets a clear look first.
    if (motion.nowMs < Math.max(this.faultMs + gapMs, motion.feed.sinceMs + least / 2)) return;
    const { lengthMs, swings } = FAULTS[(this.faults + 1) % FAULTS.length];
    if (!motion.bookEffect(swings.map((along) => along * lengthMs))) return;
    this.faults++;
    this.faultMs = motion.nowMs;
  }

  /** A figure's tint is put on afterwards, so two of one look can still be told apart. */
  drained(draws: Draw[]): Draw[] {
    const lost = (MOST_COLOR_LOST * Math.round(this.worn * COLOR_STEPS)) / COLOR_STEPS;
    if (lost === 0) return draws;
    const drain = (pixels: Uint8ClampedArray, at: number): void => {
      const gray = lightness(pixels[at], pixels[at + 1], pixels[at + 2]);
      for (let channel = at; channel < at + 3; channel++)
        pixels[channel] += (gray - pixels[channel]) * lost;
    };
    return draws.map((draw) =>
      finished(draw, { name: `drained ${lost}`, apply: (pen) => repaint(pen, drain) }),
    );
  }

  broken(live: Draw[], comfort: Comfort): Draw[] {
    if (this.worn === 0) return live;
    const { nowMs, feed } = this.motion;
    const still = comfort.lessMotion || comfort.noFlashes;
    const beat = Math.floor(nowMs / STALL_MS);
    const key = `${beat} ${feed.sinceMs} ${feed.staring}`;
    if (still || key !== this.held.key || scatter(beat) > 0.7 * this.worn)
      this.held = { key, draws: live };
    const { kind, lengthMs } = FAULTS[this.faults % FAULTS.length];
    const along = (nowMs - this.faultMs) / lengthMs;
    const { draws } = this.held;
    if (along >= 1 || feed.sinceMs > this.faultMs) return this.torn(draws, still, comfort);
    if (kind === "dropout") return [drawBlack(), noise("snow", 0.2, nowMs, comfort)];
    const turn = FRAME.height + BLANKING_PIXELS;
    const down = Math.round(turn * ramp(along, 0, 1));
    return [down, down - turn].flatMap((y) =>
      draws.map((draw) => clipped(moved(draw, 0, y), FRAME)),
    );
  }

  /** Every row is drawn once, so it costs what a whole picture does. */
  private torn(draws: Draw[], still: boolean, comfort: Comfort): Draw[] {
    const { worn } = this;
    const { nowMs } = this.motion;
    const jitter = still ? 0 : Math.floor(nowMs / JITTER_MS);
    const tears = TEARS.map(({ height, pixels, everyMs }, index) => {
      // Held still, they lie above and below the faces.
      const along = still ? 0.1 + 0.75 * index : (nowMs % everyMs) / everyMs;
      return { ...FRAME, y: Math.floor(along * (FRAME.height + height)) - height, height, pixels };
    });
    const bands: { y: number; height: number; shift: number }[] = [];
    for (let y = 0; y < FRAME.height; y += LINE_PIXELS) {
      const tear = tears.find((each) => y >= each.y && y < each.y + each.height);
      const slip = tear ? tear.pixels * (1 - (y - tear.y) / tear.height) ** 2 : 0;
      const shift = Math.round(worn * slip * (0.6 + 0.8 * scatter(jitter + y)));
      const last = bands.at(-1);
      if (last?.shift === shift) last.height += LINE_PIXELS;
      else bands.push({ y, height: LINE_PIXELS, shift });
    }
    const snow = noise("snow", 0.2 * worn, nowMs, comfort);
    return [
      ...bands.flatMap(({ y, height, shift }) =>
        draws.map((draw) => clipped(moved(draw, shift, 0), { ...FRAME, y, height })),
      ),
      ...tears.map((tear) => clipped(snow, { ...tear, height: tear.height / 2 })),
    ];
  }
}
