/** The service terminal, which the guard must hold while a system reboots. */
import { blot, shade, weather } from "../../view/paint/sheet.ts";
import { clipped, type Draw, drawSketch, type Sketch } from "../../view/shots/shot.ts";

export const CASE = { x: 250, y: 120, width: 780, height: 600 };
const LOG = { x: 320, y: 420, width: 640, height: 180 };
const BAR = { x: 320, y: 378, width: 640, height: 22 };
const BLOCKS = 20;
const PHOSPHOR = "#58c878";
const LINES = ["HALTING", "TESTING MEMORY", "SPINNING UP", "COUNTING STAFF", "LOADING", "STARTING"];

const TERMINAL: Sketch = {
  name: "terminal",
  width: CASE.width,
  height: CASE.height,
  paint(pen, random) {
    const slab = (inset: number, height: number, radius: number, color: string): void => {
      pen.fillStyle = color;
      pen.beginPath();
      pen.roundRect(inset, inset, CASE.width - 2 * inset, height, radius);
      pen.fill();
    };
    slab(0, 640, 26, "#4a4638");
    slab(3, 640, 24, "#2e2c24");
    pen.fillStyle = "#0c0b09";
    for (let x = 60; x < 330; x += 14) pen.fillRect(x, 540, 6, 44);
    weather(pen, random, 2.5);
    slab(30, 490, 30, "#0b0b09");
    slab(38, 474, 26, "#020a05");
    blot(pen, 700, 556, 16, "255 150 30", 1);
    pen.globalCompositeOperation = "source-atop";
    blot(pen, 390, 270, 400, "40 150 80", 0.2);
    pen.font = "28px VT323, monospace";
    pen.fillStyle = pen.strokeStyle = PHOSPHOR;
    pen.fillText("BUILDING SERVICES", 70, 84);
    pen.fillRect(70, 96, 640, 2);
    pen.strokeRect(BAR.x - CASE.x - 4, BAR.y - CASE.y - 4, BAR.width + 8, BAR.height + 8);
    pen.fillStyle = "rgb(0 0 0 / 0.25)";
    for (let y = 40; y < 510; y += 3) pen.fillRect(40, y, 700, 1);
    shade(pen, pen.createLinearGradient(0, 0, 0, CASE.height), [
      [0.4, "rgb(0 0 0 / 0)"],
      [1, "rgb(0 0 0 / 0.55)"],
    ]);
  },
};

const REPORT: Sketch = {
  name: "terminal-report",
  width: LOG.width,
  height: LOG.height,
  paint(pen) {
    pen.font = "24px VT323, monospace";
    pen.fillStyle = "#3c9456";
    LINES.forEach((line, row) => {
      const result = line === "COUNTING STAFF" ? "1 EXPECTED, 2 FOUND" : "OK";
      pen.fillText(`${line} `.padEnd(28, ".") + ` ${result}`, 0, 22 + row * 30, LOG.width);
    });
  },
};

/** `done` is from 0 to 1. */
export function terminal(done: number): Draw[] {
  const upTo = (steps: number): number => Math.ceil(done * steps) / steps;
  return [
    drawSketch(TERMINAL, CASE),
    clipped(drawSketch(REPORT, LOG), { ...LOG, height: LOG.height * upTo(LINES.length) }),
    { source: { color: PHOSPHOR }, ...BAR, width: BAR.width * upTo(BLOCKS), alpha: 0.8 },
  ];
}
