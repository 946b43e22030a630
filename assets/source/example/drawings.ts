/** Two characters in crayon: one photographed on its paper, and one already cut out. */
import { type Pixels, type Rgb, speck } from "../../../src/own/pixels/planes.ts";

type Point = [number, number];

const SIZE = { width: 750, height: 1000 };
const INK: Rgb = [28, 24, 26];
const WHITE: Rgb = [244, 240, 228];

function oval(x: number, y: number, across: number, down: number): Point[] {
  return Array.from({ length: 22 }, (_, step) => {
    const [angle, wobble] = [(step / 22) * 2 * Math.PI, 0.96 + 0.08 * speck(step, x, y)];
    return [x + across * wobble * Math.cos(angle), y + down * wobble * Math.sin(angle)];
  });
}

function points(...numbers: number[]): Point[] {
  return numbers.flatMap((x, at): Point[] => (at % 2 === 0 ? [[x, numbers[at + 1]]] : []));
}

/** Where an outline crosses a row. */
function crossings(outline: Point[], y: number): number[] {
  return outline.flatMap(([x1, y1], at) => {
    const [x2, y2] = outline[(at + 1) % outline.length];
    return y1 > y === y2 > y ? [] : x1 + ((y - y1) / (y2 - y1)) * (x2 - x1);
  });
}

class Page {
  readonly pixels: Pixels = { ...SIZE, data: new Uint8ClampedArray(4 * SIZE.width * SIZE.height) };

  line(path: Point[], thickness = 4): void {
    for (const [at, [x1, y1]] of path.slice(0, -1).entries()) {
      const [x2, y2] = path[at + 1];
      const length = Math.hypot(x2 - x1, y2 - y1);
      for (let step = 0; step <= length; step++) {
        const shake = 2 * Math.sin(step / 9 + x1) * Math.sin((Math.PI * step) / length);
        this.dab(
          x1 + ((x2 - x1) * step) / length + shake,
          y1 + ((y2 - y1) * step) / length + shake,
          thickness,
        );
      }
    }
  }

  /** Scribbled in, with the paper showing between the strokes, and outlined. */
  shape(outline: Point[], color: Rgb): void {
    const [xs, ys] = [0, 1].map((axis) => outline.map((point) => Math.round(point[axis])));
    for (let y = Math.min(...ys); y <= Math.max(...ys); y++) {
      const edges = crossings(outline, y);
      for (let x = Math.min(...xs), last = Math.max(...xs); x <= last; x++) {
        if (edges.filter((edge) => x < edge).length % 2 === 0) continue;
        const stroke = speck(
          Math.floor((x + 0.6 * y + 5 * Math.sin(y / 23)) / 4),
          Math.floor(y / 70 + x / 90),
          1,
        );
        const bare = (color === INK ? 0.15 : 0.7) * stroke * speck(x >> 1, y >> 1, 2);
        this.set(
          x,
          y,
          color.map((level, channel) => level + (WHITE[channel] - level) * bare),
        );
      }
    }
    this.line([...outline, outline[0]], 3);
  }

  private dab(x: number, y: number, radius: number): void {
    for (let down = -radius; down <= radius; down++) {
      for (let across = -radius; across <= radius; across++) {
        if (Math.hypot(across, down) <= radius)
          this.set(Math.round(x + across), Math.round(y + down), INK);
      }
    }
  }

  private set(x: number, y: number, color: readonly number[]): void {
    this.pixels.data.set([...color, 255], 4 * (y * SIZE.width + x));
  }
}

/** On a sheet that lies askew on a table, with the photographer's shadow across it. */
function photographed({ data }: Pixels): Pixels {
  for (let at = 0; at < data.length / 4; at++) {
    const [x, y] = [at % SIZE.width, Math.floor(at / SIZE.width)];
    const onTable = x + 0.04 * y < 44 || y - 0.04 * x > 962;
    const under = onTable ? [120, 78, 44].map((level) => level + 14 * Math.sin(x + y / 30)) : WHITE;
    const light = 1 - 0.28 * ((x / SIZE.width + y / SIZE.height) / 2) ** 2;
    const color = data[4 * at + 3] ? [...data.subarray(4 * at, 4 * at + 3)] : under;
    data.set([...color.map((level) => level * light), 255], 4 * at);
  }
  return { ...SIZE, data };
}

export function janitor(): Pixels {
  const page = new Page();
  const [overalls, skin]: Rgb[] = [
    [40, 80, 150],
    [226, 214, 170],
  ];
  page.line(points(612, 300, 590, 850), 6);
  page.shape(
    points(560, 830, 625, 835, 665, 925, 620, 905, 598, 930, 570, 902, 525, 922),
    [170, 165, 140],
  );
  for (const x of [305, 410]) page.shape(oval(x, 900, 52, 24), INK);
  page.shape(points(290, 345, 200, 480, 165, 690, 200, 695, 240, 500, 310, 420), overalls);
  page.shape(points(430, 345, 520, 470, 590, 490, 585, 530, 495, 515, 415, 420), overalls);
  page.shape(
    points(
      165,
      690,
      130,
      790,
      168,
      735,
      165,
      815,
      188,
      738,
      208,
      805,
      205,
      730,
      228,
      755,
      200,
      693,
    ),
    skin,
  );
  page.shape(oval(603, 510, 30, 34), skin);
  page.shape(points(342, 280, 338, 350, 385, 350, 380, 280), skin);
  page.shape(
    points(
      285,
      342,
      435,
      338,
      440,
      620,
      432,
      885,
      385,
      885,
      362,
      650,
      335,
      885,
      285,
      885,
      282,
      600,
    ),
    overalls,
  );
  page.shape(points(325, 420, 400, 418, 398, 485, 328, 488), WHITE);
  page.line(points(345, 435, 382, 435, 368, 437, 366, 470, 348, 466), 2);
  page.shape(oval(360, 195, 98, 112), skin);
  page.shape(points(262, 135, 285, 72, 365, 52, 440, 75, 458, 130, 360, 116), overalls);
  for (const [x, y, size] of [
    [320, 172, 28],
    [400, 168, 33],
  ]) {
    page.shape(oval(x, y, size, size + 4), INK);
    page.shape(oval(x + 2, y + 3, 9, 9), WHITE);
    page.line(points(x - 4, y + size, x - 6, y + size + 20), 2);
  }
  page.shape(
    points(282, 218, 325, 236, 365, 240, 405, 232, 442, 210, 420, 268, 365, 292, 308, 272),
    INK,
  );
  for (let tooth = 0; tooth < 7; tooth++) {
    const [x, sag] = [297 + 19 * tooth, 15 * Math.sin(((tooth + 0.5) / 7) * Math.PI)];
    page.shape(points(x - 2, 221 + sag, x + 20, 221 + sag, x + 10, 256 + sag), WHITE);
    if (tooth > 0)
      page.shape(
        points(x - 10, 264 + 1.8 * sag, x + 10, 264 + 1.8 * sag, x, 244 + 1.6 * sag),
        WHITE,
      );
  }
  return photographed(page.pixels);
}

export function mascot(): Pixels {
  const page = new Page();
  const [feathers, horn, jersey]: Rgb[] = [
    [125, 78, 36],
    [235, 170, 30],
    [185, 30, 35],
  ];
  for (const side of [-1, 1]) {
    const mirrored = (...numbers: number[]): Point[] =>
      points(...numbers).map(([x, y]) => [375 + side * x, y]);
    page.shape(
      mirrored(45, 740, 50, 900, 5, 965, 58, 935, 72, 975, 88, 932, 145, 960, 85, 895, 88, 740),
      horn,
    );
    page.shape(
      mirrored(100, 410, 215, 470, 285, 700, 240, 650, 240, 770, 200, 670, 180, 760, 130, 590),
      feathers,
    );
    page.shape(mirrored(60, 120, 165, 25, 150, 190), feathers);
  }
  page.shape(oval(375, 590, 150, 215), feathers);
  page.shape(points(275, 420, 375, 450, 475, 420, 522, 560, 515, 670, 235, 670, 228, 560), jersey);
  page.line(points(405, 495, 355, 530, 345, 600, 385, 620, 410, 585, 385, 555, 348, 570), 7);
  page.shape(oval(375, 235, 165, 145), feathers);
  for (const [x, pupil] of [
    [303, 9],
    [447, 26],
  ]) {
    page.shape(oval(x, 205, 66, 68), WHITE);
    page.shape(oval(x, 207, 46, 47), horn);
    page.shape(oval(x, 207, pupil, pupil), INK);
  }
  page.line(points(230, 125, 375, 185, 520, 120), 9);
  page.shape(points(300, 292, 375, 275, 450, 292, 420, 355, 375, 372, 330, 355), INK);
  for (let x = 312; x < 430; x += 22) page.shape(points(x, 292, x + 22, 292, x + 11, 338), WHITE);
  page.shape(points(345, 245, 375, 222, 405, 245, 375, 315), horn);
  return page.pixels;
}
