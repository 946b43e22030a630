/** The inside of a spare head: it comes down over the eyes, and moves with each breath. */
import type { Random } from "../../core/random.ts";
import { blot, type Pen, shade, weather } from "../../view/paint/sheet.ts";
import { ramp } from "../../view/shots/easing.ts";
import { Fader } from "../../view/shots/latch.ts";
import { withoutLens } from "../../view/shots/noise.ts";
import { clipped, drawSketch, faded, FRAME, type Sketch } from "../../view/shots/shot.ts";
import type { PictureContext, ToolPicture } from "../../view/shots/tool-picture.ts";

const LOWER_MS = 220;
/** As long as the sound's. */
const BREATH_MS = 3000;
const HEAVE_PIXELS = 7;
/** Below the frame once it is on. */
const CHIN_PIXELS = 130;
const SHEET = { width: FRAME.width, height: FRAME.height + 2 * HEAVE_PIXELS + CHIN_PIXELS };
const EYES = [-1, 1].map((side) => ({ side, x: FRAME.width / 2 + side * 268, y: 318 }));

function eyeHole({ side, x, y }: (typeof EYES)[number], grown: number): Path2D {
  const hole = new Path2D();
  hole.ellipse(x, y, 218 + grown, 168 + grown, side * 0.16, 0, 2 * Math.PI);
  return hole;
}

/** The light that comes in at the eyes falls on their rims, and on the wires and teeth near them. */
function paintLining(pen: Pen, random: Random): void {
  for (const eye of EYES) blot(pen, eye.x, eye.y, 400, "92 62 36", 0.75);
  pen.strokeStyle = "rgb(0 0 0 / 0.55)";
  pen.lineWidth = 26;
  pen.stroke(new Path2D("M640 0V520M0 610Q640 470 1280 610"));
  pen.strokeStyle = "#24211c";
  pen.lineWidth = 16;
  pen.stroke(new Path2D("M640 0V520M0 610Q640 470 1280 610"));
  for (const [wire, color] of ["#3d120e", "#1b2430", "#3a3010", "#3d120e"].entries()) {
    pen.strokeStyle = color;
    pen.lineWidth = 4;
    const sag = random.between(110, 190);
    pen.stroke(new Path2D(`M${120 + wire * 230} 0q${random.between(120, 220)} ${sag} 380 0`));
  }
  blot(pen, 640, 720, 300, "96 84 58", 0.4);
  for (let tooth = -4; tooth < 4; tooth++) {
    const [x, y] = [644 + tooth * 58, 640 + 2.2 * (tooth + 0.5) ** 2];
    pen.fillStyle = `rgb(66 58 40 / ${0.9 - 0.15 * Math.abs(tooth + 0.5)})`;
    pen.beginPath();
    pen.roundRect(x, y + random.below(8), 50, 100, 14);
    pen.fill();
  }
  for (const eye of EYES) {
    for (const [width, color] of [
      [62, "rgb(0 0 0 / 0.5)"],
      [44, "#2b251d"],
      [12, "#54452f"],
    ] as const) {
      pen.lineWidth = width;
      pen.strokeStyle = color;
      pen.stroke(eyeHole(eye, 0));
    }
  }
  weather(pen, random, 1.5);
  shade(pen, pen.createRadialGradient(640, 340, 330, 640, 340, 760), [
    [0, "rgb(0 0 0 / 0)"],
    [1, "rgb(0 0 0 / 0.9)"],
  ]);
}

/** Matted fur, too near the eye to be sharp. */
function paintFringe(pen: Pen, random: Random): void {
  pen.lineCap = "round";
  for (const { side, x, y } of EYES) {
    pen.save();
    pen.translate(x, y);
    pen.rotate(side * 0.16);
    for (let hair = 0; hair < 700; hair++) {
      const angle = random.fraction() * 2 * Math.PI;
      const [reach, lean] = [
        0.99 - 0.16 * random.fraction() ** 3,
        angle + 0.12 * (random.fraction() - 0.5),
      ];
      pen.strokeStyle = `rgb(22 13 6 / ${0.1 + 0.3 * random.fraction()})`;
      pen.lineWidth = 1 + 4 * random.fraction();
      pen.beginPath();
      pen.moveTo(220 * Math.cos(angle), 170 * Math.sin(angle));
      pen.lineTo(214 * reach * Math.cos(lean), 164 * reach * Math.sin(lean));
      pen.stroke();
    }
    pen.restore();
  }
}

const MASK: Sketch = {
  name: "mask",
  ...SHEET,
  paint(pen, random) {
    const jaw = SHEET.height - CHIN_PIXELS;
    pen.fillStyle = "#070504";
    pen.fill(new Path2D(`M0 0H1280V${jaw}Q640 ${jaw + 2 * CHIN_PIXELS} 0 ${jaw}Z`));
    pen.globalCompositeOperation = "source-atop";
    paintLining(pen, random);
    pen.globalCompositeOperation = "destination-out";
    pen.fillStyle = "rgb(0 0 0 / 0.3)";
    for (const eye of EYES) {
      for (let grown = 0; grown > -36; grown -= 3) pen.fill(eyeHole(eye, grown));
    }
    pen.globalCompositeOperation = "source-over";
    paintFringe(pen, random);
  },
};

const MIST: Sketch = {
  name: "mist",
  width: 360,
  height: 180,
  paint(pen) {
    pen.scale(1, 0.5);
    blot(pen, 180, 180, 180, "170 175 170", 0.15);
  },
};

export function picture({ motion }: PictureContext): ToolPicture {
  const worn = new Fader(motion);
  return {
    follow: ({ mask = false }, elapsedMs) => worn.follow(mask, elapsedMs, LOWER_MS),
    screen(draws, { lessMotion }) {
      const { level } = worn;
      if (level === 0) return draws;
      const breath = lessMotion ? 0 : Math.sin((2 * Math.PI * motion.nowMs) / BREATH_MS);
      const lifted = lessMotion ? 0 : SHEET.height * (1 - ramp(level, 0, 1));
      const y = Math.round(HEAVE_PIXELS * (breath - 1) - lifted);
      const mask = clipped(drawSketch(MASK, { x: 0, y, ...SHEET }), FRAME);
      if (level < 1) return [...draws, faded(mask, lessMotion ? level : 1)];
      const mist = EYES.map((eye) => {
        const rect = { x: eye.x - 180, y: eye.y + y + 30, width: 360, height: 180 };
        return faded(drawSketch(MIST, rect), (1 + breath) / 2);
      });
      // It hides most of the lens, which is left out to spare the frame rate.
      return [...withoutLens(draws), ...mist, mask];
    },
  };
}
