/** What is left on a camera's glass, from the other side. */
import type { Random } from "../../core/random.ts";
import { blot, type Pen } from "../paint/sheet.ts";
import type { Sketch } from "../shots/shot.ts";

const SIZE = { width: 640, height: 360 };

/** Each finger's root across the palm, its angle and its length. The first is the thumb. */
const FINGERS = [
  [-24, -1.05, 38],
  [-18, -0.24, 52],
  [-4, -0.05, 58],
  [10, 0.14, 53],
  [22, 0.42, 40],
];

function pad(pen: Pen, x: number, y: number, across: number, down: number, turn = 0): void {
  pen.beginPath();
  pen.ellipse(x, y, across, down, turn, 0, 7);
  pen.fill();
}

function handprint(pen: Pen): void {
  pad(pen, -13, 22, 15, 23, -0.3);
  pad(pen, 16, 18, 12, 26, 0.1);
  pad(pen, 1, -8, 26, 11, 0.1);
  for (const [root, angle, length] of FINGERS) {
    for (const along of [0.3, 0.62, 0.95]) {
      const [x, y] = [Math.sin(angle) * length * along, -Math.cos(angle) * length * along];
      pad(pen, root + x, (angle < -1 ? 14 : -18) + y, 6.2, length * 0.17, angle);
    }
  }
}

/** Takes specks and streaks out of what is on the sheet. */
function thin(pen: Pen, random: Random, specks: number): void {
  pen.globalCompositeOperation = "destination-out";
  for (let speck = 0; speck < specks; speck++) {
    pen.fillStyle = `rgb(0 0 0 / ${0.6 * random.fraction()})`;
    const [x, y] = [random.below(SIZE.width), random.below(SIZE.height)];
    pad(pen, x, y, 0.4 + random.fraction(), 0.6 + 5 * random.fraction() ** 4);
  }
}

/** A child's, and one of them was dragged away. */
export const HANDS: Sketch = {
  name: "rare-hands",
  ...SIZE,
  paint(pen, random) {
    const prints = [
      { x: 130, y: 170, turn: -0.3, side: -1, dragged: 0 },
      { x: 390, y: 105, turn: 0.2, side: 1, dragged: 46 },
      { x: 265, y: 120, turn: -0.08, side: -1, dragged: 4 },
      { x: 545, y: 100, turn: 0.45, side: 1, dragged: 0 },
    ];
    for (const { x, y, turn, side, dragged } of prints) {
      for (let step = 0; step <= dragged; step++) {
        pen.setTransform(1, 0, 0, 1, x - step * 0.5, y + step * 4);
        pen.rotate(turn);
        pen.scale(side, 1);
        pen.fillStyle = `rgb(205 196 178 / ${step === 0 ? 0.62 : 0.03 * (1 - step / 50)})`;
        handprint(pen);
      }
    }
    pen.resetTransform();
    thin(pen, random, 30_000);
  },
};

/** "STAY", as a finger draws it. */
const STROKES = [
  "M205 112C160 84 118 118 150 152C178 178 214 196 186 232C168 252 134 240 122 222",
  "M228 108L318 98M274 104C272 150 278 200 270 246",
  "M316 244C336 196 352 140 372 100C388 150 404 196 426 238M338 192L410 184",
  "M432 96C446 130 460 150 476 166M522 90C504 124 490 146 476 166C478 200 472 226 476 252",
];

/** In the fog of a breath. */
export const WRITING: Sketch = {
  name: "rare-writing",
  ...SIZE,
  paint(pen, random) {
    for (let puff = 0; puff < 46; puff++) {
      const [x, y] = [random.between(150, 490), random.between(135, 205)];
      blot(pen, x, y, random.between(90, 135), "176 184 186", 0.085);
    }
    thin(pen, random, 9000);
    pen.strokeStyle = "black";
    pen.lineCap = pen.lineJoin = "round";
    pen.lineWidth = 15;
    for (const stroke of STROKES) pen.stroke(new Path2D(stroke));
    for (const x of [140, 176, 270, 318, 425, 476]) {
      pen.lineWidth = 2 + 2 * random.fraction();
      pen.stroke(new Path2D(`M${x} 238q3 20 0 ${random.between(30, 90)}`));
    }
  },
};
