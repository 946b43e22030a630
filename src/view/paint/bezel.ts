/** Paints the monitor's scuffed plastic case around the edge of the frame. */
import type { Random } from "../../core/random.ts";
import { type Pen, shade } from "./sheet.ts";
import { FRAME } from "../shots/shot.ts";

const { width: WIDTH, height: HEIGHT } = FRAME;
const RIM = 17;
/** How far the tube's edges bow out between its corners. */
const BULGE = 5;
const CORNER = 34;

export function paintBezel(pen: Pen, random: Random): void {
  const tube = tubeOutline();
  pen.save();
  pen.strokeStyle = "rgb(0 0 0 / 0.13)";
  for (let reach = 6; reach <= 42; reach += 6) {
    pen.lineWidth = reach;
    pen.stroke(tube);
  }
  const plastic = new Path2D(tube);
  plastic.rect(0, 0, WIDTH, HEIGHT);
  pen.clip(plastic, "evenodd");
  shade(pen, pen.createLinearGradient(0, 0, WIDTH * 0.25, HEIGHT * 1.1), [
    [0, "#36332c"],
    [0.4, "#24221e"],
    [1, "#171613"],
  ]);
  wear(pen, random);
  lip(pen, tube);
  for (const x of [14, WIDTH - 14]) {
    for (const y of [14, HEIGHT - 14]) screw(pen, x, y, random.fraction() * Math.PI);
  }
  pen.restore();
}

function tubeOutline(): Path2D {
  const near = RIM + BULGE;
  const [right, bottom] = [WIDTH - near, HEIGHT - near];
  const path = new Path2D();
  path.moveTo(near + CORNER, near);
  path.quadraticCurveTo(WIDTH / 2, near - 2 * BULGE, right - CORNER, near);
  path.quadraticCurveTo(right, near, right, near + CORNER);
  path.quadraticCurveTo(right + 2 * BULGE, HEIGHT / 2, right, bottom - CORNER);
  path.quadraticCurveTo(right, bottom, right - CORNER, bottom);
  path.quadraticCurveTo(WIDTH / 2, bottom + 2 * BULGE, near + CORNER, bottom);
  path.quadraticCurveTo(near, bottom, near, bottom - CORNER);
  path.quadraticCurveTo(near - 2 * BULGE, HEIGHT / 2, near, near + CORNER);
  path.quadraticCurveTo(near, near, near + CORNER, near);
  return path;
}

/** Grime and scratches, all around the rim. */
function wear(pen: Pen, random: Random): void {
  for (let mark = 0; mark < 900; mark++) {
    const inset = random.fraction() * (RIM + BULGE);
    const [x, y] = random.chance(0.62)
      ? [random.below(WIDTH), random.pick([inset, HEIGHT - inset])]
      : [random.pick([inset, WIDTH - inset]), random.below(HEIGHT)];
    const scratch = random.chance(0.3);
    const [length, breadth] = scratch ? [11, 0.4] : [22, 2 + 5 * random.fraction()];
    const alpha = random.fraction() * 0.2;
    pen.fillStyle = scratch ? `rgb(190 180 160 / ${alpha})` : `rgb(10 6 2 / ${alpha})`;
    pen.beginPath();
    pen.ellipse(x, y, length * random.fraction(), breadth, random.fraction() * Math.PI, 0, 7);
    pen.fill();
  }
}

/** The molded edge catches the tube's light, and a black gasket lies inside it. */
function lip(pen: Pen, tube: Path2D): void {
  const strokes: [number, string][] = [
    [13, "rgb(170 180 175 / 0.13)"],
    [10, "rgb(0 0 0 / 0.6)"],
    [4, "#020202"],
  ];
  for (const [width, color] of strokes) {
    pen.lineWidth = width;
    pen.strokeStyle = color;
    pen.stroke(tube);
  }
  pen.lineWidth = 3;
  pen.strokeStyle = "rgb(0 0 0 / 0.6)";
  pen.strokeRect(0, 0, WIDTH, HEIGHT);
}

function screw(pen: Pen, x: number, y: number, angle: number): void {
  const disks: [number, number, string][] = [
    [6, 6, "#070605"],
    [4.2, 4.2, "#4d4438"],
    [4.2, 0.8, "#0b0908"],
  ];
  for (const [length, breadth, color] of disks) {
    pen.fillStyle = color;
    pen.beginPath();
    pen.ellipse(x, y, length, breadth, angle, 0, 7);
    pen.fill();
  }
}
