/** A shutter comes down at the edge of the picture, on the side where the plan has its link. */
import type { GameMap } from "../../building/game-map.ts";
import type { SealSettings } from "../../tools/seal/seal.ts";
import { blot, shade, weather } from "../../view/paint/sheet.ts";
import { approach } from "../../view/shots/easing.ts";
import { Latch } from "../../view/shots/latch.ts";
import { PLATE } from "../../view/shots/monitor-shot.ts";
import { clipped, type Draw, drawSketch, type Sketch } from "../../view/shots/shot.ts";
import type { PictureContext, ToolPicture } from "../../view/shots/tool-picture.ts";

const SHEET = { width: 360, height: PLATE.height };
const LIFT_MS = 600;
/** It judders down like the rest of a cheap recording, and each step flattens the feed again. */
const STEPS = 12;
const SLATS = 20;
const EDGE = 300;

/** It runs away from the camera, so its slats close up toward the far edge. */
const SHUTTER: Sketch = {
  name: "shutter",
  ...SHEET,
  paint(pen, random) {
    const point = (across: number, slat: number): string => {
      const [near, far] = [-130 + (slat * 850) / SLATS, -20 + (slat * 640) / SLATS];
      return `${across * EDGE} ${near + (far - near) * across}`;
    };
    const band = (top: number, bottom: number, color: string, from = 0, to = 1, lean = 0): void => {
      const corners = [
        point(from + lean, top),
        point(to + lean, top),
        point(to, bottom),
        point(from, bottom),
      ];
      pen.fillStyle = color;
      pen.fill(new Path2D(`M${corners.join("L")}Z`));
    };
    band(0, SLATS, "#3b3f40");
    for (let slat = 0; slat < SLATS - 2; slat++) {
      band(slat + 0.08, slat + 0.3, "#5d6262");
      band(slat + 0.62, slat + 0.88, "#26292a");
      band(slat + 0.88, slat + 1, "#08090a");
    }
    band(SLATS - 2, SLATS, "#0e0d0b");
    pen.globalCompositeOperation = "source-atop";
    for (let at = -0.1; at < 1; at += 0.24)
      band(SLATS - 1.9, SLATS - 0.2, "#a07c1c", at, at + 0.12, 0.1);
    pen.globalCompositeOperation = "source-over";
    pen.fillStyle = "#17181a";
    pen.fillRect(EDGE - 4, 0, 18, 622);
    pen.fillStyle = "#4a4d4c";
    pen.fillRect(EDGE + 10, 0, 2, 622);
    weather(pen, random, 3);
    pen.globalCompositeOperation = "source-atop";
    shade(pen, pen.createRadialGradient(250, 330, 40, 250, 330, 480), [
      [0, "rgb(0 0 0 / 0.1)"],
      [1, "rgb(0 0 0 / 0.7)"],
    ]);
    pen.globalCompositeOperation = "source-over";
    blot(pen, EDGE, 250, 58, "220 30 12", 0.5);
    blot(pen, EDGE + 4, 250, 10, "255 150 110", 1);
    pen.globalCompositeOperation = "destination-over";
    pen.scale(1, 6);
    blot(pen, EDGE, 52, 58, "0 0 0", 0.8);
  },
};

function shutter(map: GameMap, camera: string, other: string, drop: number): Draw {
  const [here, there] = [camera, other].map(
    (id) => map.rooms.find((room) => room.id === id)?.at[0] ?? 0,
  );
  const mirrored = there > here;
  const x = mirrored ? PLATE.width - SHEET.width : 0;
  const y = -Math.round(SHEET.height * (1 - Math.ceil(drop * STEPS) / STEPS));
  return clipped(
    { ...drawSketch(SHUTTER, { x, y, ...SHEET }), mirrored },
    { x: 0, y: 0, ...PLATE },
  );
}

export function picture({ map, motion }: PictureContext): ToolPicture {
  const fallMs = Math.max(1, (map.tools.seal as SealSettings).seconds * 1000);
  const down = new Latch<string[][]>(motion, []);
  /** Those that are not wholly up, each from 0 to 1. */
  let moving: { ends: string[]; drop: number }[] = [];
  const among = (links: string[][], [from, to]: string[]): boolean =>
    links.some(([a, b]) => a === from && b === to);
  return {
    follow({ sealed = [], sealing }, elapsedMs) {
      down.follow(sealing ? [...sealed, sealing] : sealed, LIFT_MS / 2);
      const known = moving.map(({ ends }) => ends);
      const fresh = down.value.filter((ends) => !among(known, ends));
      moving = [...moving, ...fresh.map((ends) => ({ ends, drop: among(sealed, ends) ? 1 : 0 }))];
      for (const each of moving) {
        const falling = among(down.value, each.ends);
        each.drop = approach(each.drop, falling ? 1 : 0, elapsedMs / (falling ? fallMs : LIFT_MS));
      }
      moving = moving.filter(({ drop }) => drop > 0);
    },
    room(draws, camera) {
      const shutters = moving
        .filter(({ ends }) => ends.includes(camera))
        .map(({ ends: [from, to], drop }) =>
          shutter(map, camera, from === camera ? to : from, drop),
        );
      // Behind the figures, so that it never hides one.
      return draws.length === 0 ? draws : draws.toSpliced(1, 0, ...shutters);
    },
  };
}
