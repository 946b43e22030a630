/** The steel that makes any photo an office: door frames, doors and buttons. */
import type { Rect } from "../../art/art-types.ts";
import { grime, type Size, speck } from "../pixels/planes.ts";
import { black, flood, type Pen, retouch, sheet, withStops } from "./sheet.ts";

export const JAMB_PIXELS = 16;

/** Stains and rusts whatever is on the sheet. */
export function weathered(pen: Pen, seed: number): Pen {
  return retouch(pen, (pixels) => {
    const { data } = pixels;
    const [clean, sound] = [grime(pixels, 130, seed), grime(pixels, 60, seed + 1)];
    for (let at = 0; at < clean.length; at++) {
      const level = (0.42 + 0.58 * clean[at]) * (0.88 + 0.24 * speck(at, 0, seed));
      const rust = (1 - sound[at]) ** 2;
      data[4 * at] *= level * (1 + 0.1 * rust);
      data[4 * at + 1] *= level * (1 - 0.25 * rust);
      data[4 * at + 2] *= level * (1 - 0.45 * rust);
    }
  });
}

/** A raised plate, lit from above. */
function plate(pen: Pen, { x, y, width, height }: Rect, color: string): void {
  pen.save();
  pen.shadowColor = black(0.8);
  pen.shadowBlur = 7;
  pen.shadowOffsetY = 3;
  pen.fillStyle = color;
  pen.fillRect(x, y, width, height);
  pen.restore();
  pen.fillStyle = "rgb(255 245 220 / 0.2)";
  pen.fillRect(x, y, width, 1.5);
  pen.fillRect(x, y, 1, height);
  pen.fillStyle = black(0.5);
  pen.fillRect(x, y + height - 2, width, 2);
  pen.fillRect(x + width - 1.5, y, 1.5, height);
}

function disc(pen: Pen, x: number, y: number, radius: number, light: string, dark: string): void {
  const glint = pen.createRadialGradient(x - radius / 3, y - radius / 2.5, 0, x, y, radius);
  pen.fillStyle = withStops(glint, [0, light], [1, dark]);
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function rivet(pen: Pen, x: number, y: number): void {
  disc(pen, x, y, 3.2, "#9a978a", "#151513");
}

function stripes(pen: Pen, { x, y, width, height }: Rect): void {
  pen.save();
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  pen.fillStyle = "#151412";
  pen.fill();
  pen.strokeStyle = "#8a6c1e";
  pen.lineWidth = 17;
  pen.beginPath();
  for (let left = x - height; left < x + width + 20; left += 48) {
    pen.moveTo(left - 20, y + height + 20);
    pen.lineTo(left + height + 20, y - 20);
  }
  pen.stroke();
  pen.restore();
}

/** A frame that is `JAMB_PIXELS` wide around an opening of this size. */
export function doorFrame({ width, height }: Size): Pen {
  const pen = sheet({ width: width + 2 * JAMB_PIXELS, height: height + 2 * JAMB_PIXELS });
  plate(pen, { x: 0, y: 0, width: pen.canvas.width, height: pen.canvas.height }, "#3a3b36");
  for (let y = JAMB_PIXELS / 2; y < pen.canvas.height; y += 64) {
    for (const x of [JAMB_PIXELS / 2, width + 1.5 * JAMB_PIXELS]) rivet(pen, x, y);
  }
  pen.strokeStyle = "rgb(200 195 170 / 0.25)";
  pen.strokeRect(JAMB_PIXELS - 1, JAMB_PIXELS - 1, width + 2, height + 2);
  pen.clearRect(JAMB_PIXELS, JAMB_PIXELS, width, height);
  return weathered(pen, 3);
}

/** The shut door. Its window is a third of the way down, where a visitor's head is. */
export function slab({ width, height }: Size): Pen {
  const pen = sheet({ width, height });
  const tall = height > 1.3 * width;
  const glass = {
    x: 0.17 * width,
    y: 0.15 * height,
    width: 0.66 * width,
    height: (tall ? 0.35 : 0.5) * height,
  };
  flood(pen, withStops(pen.createLinearGradient(0, 0, 0, height), [0, "#5c6058"], [1, "#30322e"]));
  for (const down of tall ? [0.05, 0.58, 0.72] : []) {
    plate(pen, { x: 0, y: down * height, width, height: 0.04 * height }, "#4a4d46");
    for (let x = 0.1; x < 1; x += 0.16) rivet(pen, x * width, (down + 0.02) * height);
  }
  stripes(pen, {
    x: 0,
    y: (tall ? 0.86 : 0.78) * height,
    width,
    height: (tall ? 0.09 : 0.17) * height,
  });
  const rim = 0.035 * width;
  plate(
    pen,
    {
      x: glass.x - rim,
      y: glass.y - rim,
      width: glass.width + 2 * rim,
      height: glass.height + 2 * rim,
    },
    "#4d3a2e",
  );
  weathered(pen, 8);
  const sides = pen.createLinearGradient(0, 0, width, 0);
  flood(
    pen,
    withStops(sides, [0, black(0.75)], [0.12, black(0)], [0.88, black(0)], [1, black(0.75)]),
  );
  pen.clearRect(glass.x, glass.y, glass.width, glass.height);
  pen.fillStyle = "rgb(120 135 130 / 0.22)";
  for (let wire = 1; wire < 5; wire++) {
    pen.fillRect(glass.x + (wire * glass.width) / 5, glass.y, 1, glass.height);
    pen.fillRect(glass.x, glass.y + (wire * glass.height) / 5, glass.width, 1);
  }
  return pen;
}

const LENSES = {
  door: { dark: ["#8a2a22", "#2a0806"], glowing: ["#ffb0a0", "#f03020"] },
  light: { dark: ["#8c8c84", "#2c2c2a"], glowing: ["#ffffff", "#e8e0b0"] },
};

export function button({ width, height }: Size, kind: "door" | "light", glowing: boolean): Pen {
  const pen = sheet({ width, height });
  plate(pen, { x: 0, y: 0, width, height }, "#44453f");
  weathered(pen, 12);
  const [x, y, radius] = [width / 2, 0.37 * height, 0.3 * width];
  const [light, dark] = LENSES[kind][glowing ? "glowing" : "dark"];
  disc(pen, x, y, radius + 3, "#b0ad9c", "#1c1c1a");
  pen.shadowColor = dark;
  pen.shadowBlur = glowing ? 14 : 0;
  disc(pen, x, y, radius, light, dark);
  pen.shadowBlur = 0;
  pen.fillStyle = "#0c0c0b";
  pen.fillRect(5, height - 21, width - 10, 16);
  pen.fillStyle = "#b8b2a0";
  pen.font = "bold 13px sans-serif";
  pen.textAlign = "center";
  pen.fillText(kind.toUpperCase(), x, height - 8, width - 14);
  return pen;
}

/** What a light shows where the photo has no doorway: a bare passage, running away. */
export function passage({ width, height }: Size): Pen {
  const pen = sheet({ width, height });
  const far = { left: 0.3 * width, right: 0.7 * width, top: 0.24 * height, bottom: 0.62 * height };
  const faces: [string, number[]][] = [
    ["#78867f", [0, 0, far.left, far.top, far.left, far.bottom, 0, height]],
    ["#5c6964", [width, 0, far.right, far.top, far.right, far.bottom, width, height]],
    ["#39403e", [0, 0, far.left, far.top, far.right, far.top, width, 0]],
    ["#4c4a42", [0, height, far.left, far.bottom, far.right, far.bottom, width, height]],
  ];
  flood(pen, "#080a0a");
  for (const [color, corners] of faces) {
    pen.fillStyle = color;
    pen.beginPath();
    for (let at = 0; at < corners.length; at += 2) pen.lineTo(corners[at], corners[at + 1]);
    pen.fill();
  }
  pen.strokeStyle = black(0.35);
  for (const near of [0.12, 0.28, 0.48, 0.72]) {
    const [x, top] = [far.left * (1 - near), far.top * (1 - near)];
    pen.lineWidth = 1 + 3 * near;
    pen.strokeRect(x, top, width - 2 * x, far.bottom + (height - far.bottom) * near - top);
  }
  weathered(pen, 21);
  const depth = pen.createRadialGradient(
    width / 2,
    0.43 * height,
    0.15 * width,
    width / 2,
    0.43 * height,
    0.75 * width,
  );
  flood(pen, withStops(depth, [0, black(0.85)], [1, black(0.1)]));
  return pen;
}
