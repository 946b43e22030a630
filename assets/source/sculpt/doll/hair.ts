/** A wig that has been under water, and a stage tiara. The hanks hang however the head lies. */
import { cable, carve, inflate, intersect, placed, union } from "../geometry/combine.ts";
import { frameAt, ORIGIN } from "../geometry/frame.ts";
import { fractal, hash, jitter } from "../geometry/noise.ts";
import { capsule, ring, sphere, within, type Shape } from "../geometry/shapes.ts";
import { lerp, mix, move, series, smoothstep, type Vector } from "../geometry/vector.ts";
import { stained, type Paint } from "../kit/paint.ts";
import { brass, enamel, rubber, type Part } from "../kit/parts.ts";
import type { Joint } from "../posing/skeleton.ts";
import { missingPiece } from "./fracture.ts";
import { CRANIUM } from "./head.ts";

/** Degrees round the head from the front, and the length of the hank there. */
const HANKS = [
  [70, 0.56],
  [90, 0.46],
  [116, 0.52],
  [145, 0.52],
  [180, 0.58],
  [-145, 0.5],
  [-115, 0.54],
  [-90, 0.5],
  [-72, 0.36],
];

const hankName = (index: number): string => `hank${index}`;

export const HAIR_JOINTS = HANKS.map(([degrees], index): Joint => {
  const angle = (degrees * Math.PI) / 180;
  const offset: Vector = [0.112 * Math.sin(angle), 0.005 - 0.12 * Math.cos(angle), 0.155];
  return { name: hankName(index), parent: "head", offset, slack: 0.8 };
});

const DYE: Paint = (x, y, z) =>
  mix(
    [0.008, 0.006, 0.006],
    [0.085, 0.055, 0.035],
    smoothstep(-0.2, 0.6, fractal(x, y, z * 0.04, 0.005)),
  );

/** Strands `radius` thick that stray up to `stray` meters from the hank's line. */
function strands(index: number, count: number, radius: number, stray: number): Shape {
  const [degrees, reach] = HANKS[index];
  const angle = (degrees * Math.PI) / 180;
  const across: Vector = [Math.cos(angle), Math.sin(angle), 0];
  const outward: Vector = [Math.sin(angle), -Math.cos(angle), 0];
  const all = series(count, (t, strand) => {
    const astray = (step: number): Vector => [
      jitter(index, strand + count, step),
      jitter(index, strand + count, step + 9),
      0,
    ];
    const root = move(move([0, 0, 0.02], across, lerp(-0.026, 0.026, t)), outward, -0.01);
    const drop = reach * lerp(0.55, 1, hash(index, strand, count));
    const middle = move(move(move(root, [0, 0, -0.16]), outward, 0.022), astray(0), stray * 0.3);
    const end = move(move(middle, [0, 0, 0.16 - drop]), astray(1), stray);
    const bend = move(mix(middle, end, 0.5), astray(2), stray);
    return union(
      cable([root, move(move(root, [0, 0, -0.04]), outward, 0.026), middle], radius, radius, 4),
      cable([middle, bend, end], radius, Math.max(radius * 0.35, 0.0008), 5),
    );
  });
  return union(...all);
}

/** Combed down from a parting, and gone in patches. */
function scalp(): Part {
  const cap = inflate(CRANIUM, 0.006);
  const combed = within(cap.bounds, (x, y, z) => {
    const groove = fractal(
      x * 0.06,
      y + 0.35 * Math.max(-y, 0) * Math.abs(x) * -9,
      z * 0.06,
      0.005,
    );
    return (
      (cap(x, y, z) + 0.0035 * groove + 0.006 * smoothstep(0.008, 0, Math.abs(x - 0.012))) * 0.7
    );
  });
  const hairline: Shape = (x, y, z) =>
    Math.max(
      (z - 0.218 + 8.5 * (x - 0.012) ** 2 + 0.006 * fractal(x, y, z, 0.006)) * 0.5,
      y + 0.03,
    );
  const wig = carve(
    0.002,
    intersect(combed, (_x, _y, z) => 0.07 - z),
    hairline,
    missingPiece,
  );
  return rubber("head", wig, { cellSize: 0.0014, paint: DYE });
}

function tiara(): Part[] {
  const rays = series(9, (t, index): [Vector, Vector] => {
    const angle = lerp(-1.35, 1.35, t);
    const out: Vector = [Math.sin(angle), 0, Math.cos(angle)];
    const snapped = index === 2 || index === 7;
    const reach = snapped ? 0.018 : lerp(0.125, 0.05, Math.abs(2 * t - 1)) * (index % 2 ? 0.62 : 1);
    const root = move(ORIGIN, out, 0.112);
    return [
      root,
      move(move(root, out, reach), [0.008 * jitter(index), 0.01 * jitter(index, 1), 0]),
    ];
  });
  const band = intersect(
    placed(
      union(ring(ORIGIN, 0.112, 0.006), ring(ORIGIN, 0.13, 0.003)),
      frameAt(ORIGIN, [90, 0, 0]),
    ),
    (_x, _y, z) => 0.02 - z,
  );
  const worn = frameAt([0.004, -0.02, 0.142], [14, 9, 0]);
  const metal = union(band, ...rays.map(([root, tip]) => capsule(root, tip, 0.008, 0.002)));
  const pearls = union(...rays.map(([root]) => sphere(move(root, [0, -0.007, 0.008]), 0.0075)));
  return [
    brass("head", placed(metal, worn), {
      cellSize: 0.0013,
      paint: stained([0.6, 0.5, 0.3], [0.04, 0.04, 0.025], 0.45, 0.014),
    }),
    enamel("head", placed(pearls, worn), { cellSize: 0.0013 }),
  ];
}

export const hair = (): Part[] => [
  scalp(),
  ...tiara(),
  ...HANKS.flatMap((_, index) => [
    rubber(hankName(index), strands(index, 8, 0.0045, 0.03), {
      cellSize: 0.002,
      largestCell: 0.0036,
      paint: DYE,
    }),
    rubber(hankName(index), strands(index, 3, 0.0012, 0.06), {
      cellSize: 0.0013,
      only: "close",
      paint: DYE,
    }),
  ]),
];
