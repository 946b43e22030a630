/** A school on a bright afternoon, as someone in a hurry would photograph it. */
import { speck } from "../../../src/own/pixels/planes.ts";
import type { Box, Camera, Paint, Vector } from "./snapshot.ts";

const WOOD: Vector = [0.62, 0.38, 0.16];
const STEEL: Vector = [0.25, 0.26, 0.28];
const SKY: Vector = [1.3, 1.4, 1.6];
const BRIGHT: Vector[] = [
  [0.8, 0.1, 0.08],
  [0.1, 0.3, 0.75],
  [0.9, 0.7, 0.1],
  [0.1, 0.55, 0.25],
  [0.9, 0.88, 0.8],
  [0.85, 0.35, 0.55],
];

const bright = (a: number, b = 0): Vector =>
  BRIGHT[Math.floor(speck(Math.floor(a), Math.floor(b), 3) * BRIGHT.length)];
const dimmed = (color: Vector, by: number): Vector => color.map((level) => level * by) as Vector;
const part = (value: number): number => value - Math.floor(value);
const times = (count: number, make: (index: number) => Box[]): Box[] =>
  Array.from({ length: count }, (_, index) => make(index)).flat();

function box(from: Vector, size: Vector, paint: Paint): Box {
  return { from, to: from.map((value, axis) => value + size[axis]) as Vector, paint };
}

function shell(width: number, depth: number, dado: Vector): Box[] {
  const wall: Paint = ([x, y, z]) => {
    const mortar = part(y * 5) < 0.07 || part((x + z) * 2.5 + Math.floor(y * 5) / 2) < 0.035;
    return dimmed(y < 1 ? dado : [0.9, 0.86, 0.72], mortar ? 0.75 : 1);
  };
  const floor: Paint = ([x, , z]) => {
    const tile = speck(Math.floor(x * 2.5), Math.floor(z * 2.5), 1);
    const joint = part(x * 2.5) < 0.03 || part(z * 2.5) < 0.03;
    return dimmed(tile < 0.12 ? dado : [0.75, 0.72, 0.62], joint ? 0.5 : 0.85 + 0.15 * tile);
  };
  const ceiling: Paint = ([x, , z]) => {
    if (Math.abs(x) < 0.3 && part(z / 3) < 0.4) return SKY;
    return dimmed(
      [0.85, 0.85, 0.82],
      part(x / 0.6 + 0.5) < 0.04 || part(z / 0.6) < 0.04 ? 0.55 : 1,
    );
  };
  return [
    box([-width, -1, -2], [2 * width, 1, depth + 3], floor),
    box([-width, 2.8, -2], [2 * width, 1, depth + 3], ceiling),
    box([-width / 2 - 1, 0, -2], [1, 3, depth + 3], wall),
    box([width / 2, 0, -2], [1, 3, depth + 3], wall),
    box([-width, 0, depth], [2 * width, 3, 1], wall),
  ];
}

const panes: Paint = ([x, y, z]) =>
  part((x + z) * 1.3) < 0.08 || part(y * 1.4) < 0.07 ? [0.7, 0.7, 0.7] : SKY;

/** Cork, with children's work pinned all over it. */
const pinned: Paint = ([x, y, z]) => {
  const [across, up] = [(x + z) * 3.2, y * 2.6 + 0.3 * speck(Math.floor((x + z) * 3.2), 0, 2)];
  if (part(across) < 0.18 || part(up) < 0.15) return [0.5, 0.3, 0.14];
  const scrawl = Math.abs(
    Math.hypot(part(across) - 0.6, part(up) - 0.58) - 0.22 - 0.05 * Math.sin(40 * (y + x + z)),
  );
  return scrawl < 0.05
    ? bright(across + 9, up)
    : (bright(across, up).map((level) => 0.6 + 0.35 * level) as Vector);
};

const books: Paint = ([x, y, z]) => {
  const [spine, shelf] = [(x + z) * 22, y / 0.38];
  if (part(shelf) < 0.1) return WOOD;
  const tall = 0.6 + 0.3 * speck(Math.floor(spine), Math.floor(shelf), 5);
  return part(shelf) > tall || part(spine) < 0.12 ? [0.07, 0.04, 0.02] : bright(spine, shelf);
};

const lockers =
  (color: Vector): Paint =>
  ([, y, z]) => {
    const across = part(z / 0.4);
    const slot = y > 1.45 && y < 1.7 && part(y * 16) < 0.4 && across > 0.25 && across < 0.8;
    const handle = Math.abs(y - 1) < 0.07 && Math.abs(across - 0.2) < 0.05;
    return across < 0.06 || slot || handle
      ? [0.03, 0.03, 0.04]
      : dimmed(color, 0.8 + 0.3 * speck(Math.floor(z / 0.4), 0, 0));
  };

function table(
  x: number,
  z: number,
  width: number,
  depth: number,
  height: number,
  paint: Paint,
): Box[] {
  const legs = times(4, (leg) => [
    box(
      [x + (leg % 2) * (width - 0.035), 0, z + (leg >> 1) * (depth - 0.035)],
      [0.035, height, 0.035],
      STEEL,
    ),
  ]);
  return [...legs, box([x - 0.02, height, z - 0.02], [width + 0.04, 0.04, depth + 0.04], paint)];
}

function chair(x: number, z: number): Box[] {
  const color = bright(9 * x, 9 * z);
  const posts = [0, 0.345].map((side) => box([x + side, 0.44, z], [0.035, 0.2, 0.035], STEEL));
  return [
    ...table(x, z, 0.38, 0.38, 0.42, color),
    ...posts,
    box([x, 0.62, z - 0.02], [0.38, 0.22, 0.04], color),
  ];
}

function pile(x: number, y: number, z: number, count: number): Box[] {
  return times(count, (at) => [
    box(
      [x + 0.06 * speck(at, 1, count), y + 0.045 * at, z + 0.05 * speck(at, 2, count)],
      [0.27, 0.04, 0.2],
      bright(at, 7 * x),
    ),
  ]);
}

function door(x: number, z: number): Box[] {
  return [
    box([x, 0, z - 0.05], [0.95, 2.1, 0.1], WOOD),
    box([x + 0.3, 1.2, z - 0.06], [0.35, 0.65, 0.1], [0.04, 0.05, 0.06]),
    box([x + 0.78, 1, z - 0.1], [0.12, 0.03, 0.1], STEEL),
  ];
}

function corridor(color: Vector): Box[] {
  return [
    ...shell(3, 13, [0.2, 0.5, 0.45]),
    ...times(3, (bank) => [
      box([-1.5, 0, 1.2 + 4 * bank], [0.4, 1.85, 2.8], lockers(color)),
      box([1.47, 1.1, 2 + 4 * bank], [0.1, 1.1, 2.2], bank === 1 ? panes : pinned),
    ]),
    ...door(-0.95, 13),
    ...door(0.02, 13),
    ...table(1.05, 3.4, 0.38, 1.8, 0.42, WOOD),
    ...chair(0.5, 8),
    ...pile(1.08, 0.46, 3.6, 4),
    box([-1, 0, 4.3], [0.35, 0.4, 0.3], BRIGHT[2]),
  ];
}

const wide = { width: 1280, height: 960 };

export const ROOMS: Record<string, { boxes: Box[]; camera: Camera }> = {
  "west-hall": {
    boxes: corridor(BRIGHT[1]),
    camera: { ...wide, at: [0.4, 1.65, 0], turn: [-0.1, 0.08, 0.04] },
  },
  "east-hall": {
    boxes: corridor(BRIGHT[0]),
    camera: { width: 900, height: 1200, at: [-0.3, 1.6, 0.6], turn: [0.08, 0.05, -0.05] },
  },
  classroom: {
    camera: { ...wide, at: [-1.2, 1.8, -0.4], turn: [0.2, 0.14, -0.035] },
    boxes: [
      ...shell(7, 7, [0.85, 0.6, 0.2]),
      box([-1.6, 1, 6.95], [3, 1.2, 0.1], ([x, y]) =>
        Math.abs(
          part(y * 4) - 0.5 - 0.25 * Math.sin(47 * x) * Math.sin(13 * x + 9 * Math.floor(y * 4)),
        ) < 0.07 && x < 0.6
          ? [0.8, 0.8, 0.8]
          : [0.04, 0.14, 0.09],
      ),
      box([1.7, 1.05, 6.95], [1.6, 1.3, 0.1], pinned),
      box([3.47, 1.05, 1.5], [0.1, 1.4, 4.6], panes),
      ...door(-3, 7),
      ...times(9, (seat) => {
        const [x, z] = [
          [-2.3, 0.7, 2.2][seat % 3] + 0.25 * speck(seat, 0, 4),
          2 + 1.5 * Math.floor(seat / 3),
        ];
        return [
          ...table(x, z, 0.8, 0.55, 0.7, WOOD),
          ...chair(x + 0.3 * speck(seat, 1, 4), z - 0.45),
          ...pile(x + 0.1, 0.74, z + 0.1, seat % 4),
        ];
      }),
    ],
  },
  library: {
    camera: { ...wide, at: [0.6, 1.6, 0], turn: [-0.16, 0.1, 0.05] },
    boxes: [
      ...shell(7, 8, [0.55, 0.2, 0.15]),
      ...times(3, (row) => [
        box([-3.5, 0, 3 + 1.7 * row], [2.2, 2.3, 0.4], books),
        box([-1.3, 0, 2.98 + 1.7 * row], [0.05, 2.34, 0.44], WOOD),
      ]),
      box([1.9, 0, 2], [0.4, 2.3, 6], books),
      box([-0.9, 1, 7.95], [2.2, 1.5, 0.1], panes),
      ...table(0.7, 3, 0.9, 1.5, 0.72, WOOD),
      ...chair(0.9, 2.5),
      ...chair(0.4, 5.6),
      ...pile(0.8, 0.76, 3.2, 6),
      ...pile(-1.2, 0, 2.7, 9),
    ],
  },
  office: {
    camera: { width: 1600, height: 900, at: [0, 1.35, 0], turn: [0.02, 0.07, 0.015] },
    boxes: [
      ...shell(6, 3.6, [0.3, 0.45, 0.6]),
      box([-1.05, 1.1, 3.55], [1.5, 1.1, 0.1], pinned),
      box([0.6, 0, 3.2], [0.75, 1.95, 0.4], books),
      ...table(-0.95, 1.7, 1.9, 0.8, 0.72, WOOD),
      box([-0.62, 0.86, 2.2], [0.55, 0.4, 0.2], [0.7, 0.68, 0.6]),
      box([-0.58, 0.9, 2.19], [0.47, 0.32, 0.1], ([x, y]) =>
        part(y * 28) < 0.4 && speck(Math.floor(x * 25), Math.floor(y * 28), 1) > 0.35
          ? [0.6, 0.9, 0.7]
          : [0.02, 0.12, 0.1],
      ),
      box([-0.43, 0.76, 2.25], [0.17, 0.1, 0.12], STEEL),
      box([-0.58, 0.76, 1.85], [0.48, 0.025, 0.17], ([x, , z]) =>
        part(x * 35) < 0.25 || part(z * 30) < 0.25 ? STEEL : [0.8, 0.78, 0.7],
      ),
      box([0.12, 0.76, 1.95], [0.08, 0.11, 0.08], BRIGHT[0]),
      ...pile(0.45, 0.76, 2, 7),
      ...pile(-0.93, 0.76, 1.9, 3),
    ],
  },
};
