import { clamp } from "../../core/clamp.ts";
import type { Finish } from "../shots/shot.ts";
import { blot } from "./sheet.ts";

/** Charred to a sick green, with white teeth and eyes, eaten through and torn into lines. */
export const BURNT: Finish = {
  name: "burnt",
  apply(pen, random) {
    const { width, height } = pen.canvas;
    const image = pen.getImageData(0, 0, width, height);
    const { data } = image;
    for (let at = 0; at < data.length; at += 4) {
      if (data[at + 3] === 0) continue;
      const gray = 0.4 * data[at] + 0.45 * data[at + 1] + 0.15 * data[at + 2];
      const glint = 150 * clamp((gray - 95) / 110);
      data[at] = 6 + gray * 1.1 + glint * 0.6;
      data[at + 1] = 10 + gray * 1.42 + glint * 0.4;
      data[at + 2] = 5 + gray * 0.78 + glint * 0.8;
    }
    pen.putImageData(image, 0, 0);
    const scatter = (count: number, radius: number, color: string, alpha: number): void => {
      for (let mark = 0; mark < count; mark++) {
        const size = radius * (0.25 + random.fraction());
        blot(pen, random.below(width), random.below(height), size, color, alpha);
      }
    };
    pen.globalCompositeOperation = "source-atop";
    scatter(150, 26, "2 3 0", 0.8);
    scatter(320, 2, "255 140 40", 0.9);
    pen.globalCompositeOperation = "destination-out";
    scatter(30, 40, "0 0 0", 0.6);
    for (let y = 0; y < height; y += random.between(4, 16)) {
      pen.fillStyle = `rgb(0 0 0 / ${0.55 * random.fraction()})`;
      pen.fillRect(0, y, width, random.between(1, 3));
    }
  },
};
