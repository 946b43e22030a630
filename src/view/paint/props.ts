/** Things that the bake has not made: a blank for a missing button, and a sleeper's box. */
import type { Sketch } from "../shots/shot.ts";
import { blot, type Pen, shade, weather } from "./sheet.ts";

/** Sheet steel, screwed over a button and its label. */
export const BLANKING_PLATE: Sketch = {
  name: "blanking-plate",
  width: 69,
  height: 74,
  paint(pen, random) {
    pen.shadowColor = "black";
    pen.shadowBlur = 4;
    pen.fillStyle = "#2a2823";
    pen.fillRect(4, 1, 61, 72);
    pen.shadowBlur = 0;
    pen.fillStyle = "#4a463c";
    pen.fillRect(4, 1, 61, 1);
    for (const x of [11, 58]) {
      for (const y of [8, 66]) {
        blot(pen, x, y + 1, 5, "0 0 0", 1);
        blot(pen, x, y, 3, "130 120 100", 1);
      }
    }
    weather(pen, random, 3);
  },
};

const BOX = { width: 360, height: 300 };
/** The top of its front, in pixels down the sheet. */
const RIM = 14;

/** A jack-in-the-box's chest, from the front, with its crank at the side. */
export const MUSIC_BOX: Sketch = {
  name: "music-box",
  ...BOX,
  paint(pen, random) {
    pen.fillStyle = "#4b1c22";
    pen.fillRect(40, RIM, 280, 262);
    pen.fillStyle = "#6f6650";
    for (let x = 68; x < 300; x += 56) pen.fillRect(x, RIM, 28, 262);
    blot(pen, 180, 150, 92, "0 0 0", 0.9);
    pen.fillStyle = "#1d1830";
    pen.beginPath();
    pen.arc(180, 146, 68, 0, 7);
    pen.fill();
    moon(pen);
    pen.strokeStyle = "#5c4820";
    pen.lineWidth = 16;
    pen.strokeRect(46, RIM + 6, 268, 250);
    pen.strokeStyle = "rgb(0 0 0 / 0.6)";
    pen.lineWidth = 3;
    pen.strokeRect(55, RIM + 15, 250, 232);
    pen.fillStyle = "#64512a";
    pen.fillRect(32, 0, 296, RIM);
    pen.strokeStyle = "#6a665c";
    pen.lineWidth = 7;
    pen.stroke(new Path2D("M322 130h16v52h20"));
    weather(pen, random, 8);
    pen.globalCompositeOperation = "source-atop";
    shade(pen, pen.createLinearGradient(110, 0, 220, BOX.height), [
      [0, "rgb(0 0 0 / 0.05)"],
      [1, "rgb(0 0 0 / 0.8)"],
    ]);
    pen.globalCompositeOperation = "destination-over";
    pen.scale(1, 0.14);
    for (let coat = 0; coat < 3; coat++) blot(pen, 180, 276 / 0.14, 178, "0 0 0", 1);
  },
};

/** Thrown open behind it, over the dark inside. It meets the box at the bottom of its sheet. */
export const BOX_LID: Sketch = {
  name: "box-lid",
  width: BOX.width,
  height: 190,
  paint(pen, random) {
    const lid = new Path2D("M62 160L76 8H284L298 160Z");
    pen.fillStyle = "#2c0f14";
    pen.fill(lid);
    pen.strokeStyle = "#443618";
    pen.lineWidth = 10;
    pen.stroke(lid);
    pen.fillStyle = "#4c3d1b";
    pen.fill(new Path2D("M32 190L58 158H302L328 190Z"));
    pen.fillStyle = "#020101";
    pen.fill(new Path2D("M48 187L67 164H293L312 187Z"));
    weather(pen, random, 5);
    pen.globalCompositeOperation = "source-atop";
    blot(pen, 180, 140, 150, "0 0 0", 0.8);
  },
};

function moon(pen: Pen): void {
  pen.fillStyle = pen.strokeStyle = "#a38c4a";
  pen.fill(new Path2D("M196 96a52 52 0 1 0 26 82a44 44 0 0 1 -26 -82"));
  pen.lineWidth = 4;
  pen.beginPath();
  pen.arc(180, 146, 68, 0, 7);
  pen.stroke();
}
