/** Cuts a drawing out of its paper, as a phone photographs it: unevenly lit, with some table showing. */
import { boxed, type Pixels, type Plane, planeOf, type Rgb, type Size, smooth } from "./planes.ts";

/** How far in from the edges the paper's color is sampled. */
const RINGS = [0.02, 0.08, 0.15];
const RING_STEPS = 40;
const CELLS = 12;
/** A gap in an outline of up to twice this, as a share of the longer side, does not let the paper in. */
const GAP = 0.008;
/** A mark smaller than this share of the largest is a smudge or a signature. */
const LEAST_PART = 0.04;

export function hasTransparency({ data }: Pixels): boolean {
  let clear = 0;
  for (let at = 3; at < data.length; at += 4) if (data[at] < 128) clear++;
  return clear > data.length / 4 / 100;
}

function colorAt({ data }: Pixels, at: number): Rgb {
  return [data[4 * at], data[4 * at + 1], data[4 * at + 2]];
}

const sumOf = ([red, green, blue]: Rgb): number => red + green + blue;

function ringColors(pixels: Pixels): Rgb[] {
  const { width, height } = pixels;
  return RINGS.flatMap((inset) =>
    Array.from({ length: RING_STEPS }, (_, step) => {
      const along = inset + ((1 - 2 * inset) * step) / RING_STEPS;
      const sides = [
        [along, inset],
        [along, 1 - inset],
        [inset, along],
        [1 - inset, along],
      ];
      return sides.map(([x, y]) =>
        colorAt(pixels, Math.floor(y * height) * width + Math.floor(x * width)),
      );
    }).flat(),
  );
}

/** Past 1 it is ink. Shade darkens paper a good deal, but hardly changes its hue. */
function inkiness(red: number, green: number, blue: number, paper: Rgb): number {
  const shade = (red + green + blue + 30) / (sumOf(paper) + 30);
  const hue = Math.max(
    Math.abs(red - paper[0] * shade),
    Math.abs(green - paper[1] * shade),
    Math.abs(blue - paper[2] * shade),
  );
  return Math.max(hue / 17, (1 - shade) / 0.19, (shade - 1) / 0.45);
}

function paperColor(ring: Rgb[]): Rgb {
  return ring.toSorted((a, b) => sumOf(a) - sumOf(b))[Math.floor(0.7 * ring.length)];
}

export function isOnWhite(pixels: Pixels): boolean {
  const ring = ringColors(pixels);
  const paper = paperColor(ring);
  const white = Math.min(...paper) > 120 && Math.max(...paper) - Math.min(...paper) < 55;
  const alike = ring.filter((color) => inkiness(...color, paper) < 1.5);
  return white && alike.length > 0.5 * ring.length;
}

/** The paper's color in each cell of a grid, followed outward from the usual one into the shade. */
function paperByCell(pixels: Pixels): Rgb[] {
  const { width, height } = pixels;
  const usual = paperColor(ringColors(pixels));
  const lightest = Array.from({ length: CELLS * CELLS }, (_, cell) => {
    const colors = Array.from({ length: 64 }, (__, sample) => {
      const x = ((cell % CELLS) + ((sample % 8) + 0.5) / 8) / CELLS;
      const y = (Math.floor(cell / CELLS) + (Math.floor(sample / 8) + 0.5) / 8) / CELLS;
      return colorAt(pixels, Math.floor(y * height) * width + Math.floor(x * width));
    });
    return paperColor(colors);
  });
  const papers = lightest.map((color) => (inkiness(...color, usual) < 0.6 ? color : null));
  for (let round = 0; round < 2 * CELLS; round++) {
    for (const [cell, known] of [...papers].entries()) {
      if (!known) continue;
      for (const next of neighborsOf(cell, { width: CELLS, height: CELLS })) {
        papers[next] ??= inkiness(...lightest[next], known) < 0.9 ? lightest[next] : known;
      }
    }
  }
  return papers.map((paper) => paper ?? usual);
}

function neighborsOf(at: number, { width, height }: Size): number[] {
  const x = at % width;
  const all = [x > 0 ? at - 1 : -1, x < width - 1 ? at + 1 : -1, at - width, at + width];
  return all.filter((next) => next >= 0 && next < width * height);
}

interface Region {
  area: number;
  /** How many of its pixels lie on the picture's edge. */
  edge: number;
}

/** Numbers each joined patch of the solid pixels, from 1. `regions[0]` stands for the rest. */
function regionsOf(solid: Plane, size: Size): { labels: Int32Array; regions: Region[] } {
  const { width, height } = size;
  const labels = new Int32Array(solid.length);
  const regions: Region[] = [{ area: 0, edge: 0 }];
  const waiting: number[] = [];
  const reach = (at: number): void => {
    if (labels[at] !== 0 || solid[at] < 0.5) return;
    labels[at] = regions.length;
    waiting.push(at);
  };
  for (let start = 0; start < solid.length; start++) {
    reach(start);
    if (waiting.length === 0) continue;
    const region = { area: 0, edge: 0 };
    for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
      const [x, y] = [at % width, Math.floor(at / width)];
      region.area++;
      if (x === 0 || y === 0 || x === width - 1 || y === height - 1) region.edge++;
      if (x > 0) reach(at - 1);
      if (x < width - 1) reach(at + 1);
      if (y > 0) reach(at - width);
      if (y < height - 1) reach(at + width);
    }
    regions.push(region);
  }
  return { labels, regions };
}

function keeping(solid: Plane, size: Size, keep: (one: Region, all: Region[]) => boolean): Plane {
  const { labels, regions } = regionsOf(solid, size);
  const largestFirst = regions.toSorted((a, b) => b.area - a.area);
  const kept = regions.map((region, label) => label > 0 && keep(region, largestFirst));
  return planeOf(size, (at) => Number(kept[labels[at]]));
}

function inkOf(pixels: Pixels): Plane {
  const { data, width, height } = pixels;
  const papers = paperByCell(pixels);
  return planeOf(pixels, (at, x, y) => {
    const cell = Math.floor((y * CELLS) / height) * CELLS + Math.floor((x * CELLS) / width);
    return Number(inkiness(data[4 * at], data[4 * at + 1], data[4 * at + 2], papers[cell]) > 1);
  });
}

/**
 * Makes the paper transparent, in place. Paper inside an outline stays, as eyes and teeth must.
 * False, with nothing changed, if that would leave no figure.
 */
export function removePaper(pixels: Pixels): boolean {
  const { data, width, height } = pixels;
  const gap = Math.max(1, Math.round(GAP * Math.max(width, height)));
  // The table around a sheet runs along the picture's edge for much of its outline.
  const drawn = keeping(inkOf(pixels), pixels, ({ area, edge }) => {
    const isTable = edge > 0.6 * (width + height) || edge * edge > 5 * area;
    return area > gap && !isTable;
  });
  const open = boxed(drawn, pixels, gap).map((near) => Number(near < 0.001));
  const outside = boxed(
    keeping(open, pixels, ({ edge }) => edge > 0),
    pixels,
    gap,
  );
  const figure = keeping(
    outside.map((near, at) => Number(near < 0.001 || drawn[at] > 0)),
    pixels,
    ({ area }, [largest]) => area >= LEAST_PART * largest.area,
  );
  if (figure.reduce((sum, solid) => sum + solid, 0) < 0.003 * figure.length) return false;
  // A bare pen line would be lost in the dark, so it keeps a margin of its paper.
  const bulk = boxed(figure, pixels, gap);
  const lines = figure.map((solid, at) => solid * Number(bulk[at] < 0.3));
  const margins = boxed(lines, pixels, 0.8 * gap);
  // Shaving the edge takes the fringe of paper with it.
  const soft = boxed(
    figure.map((solid, at) => solid || Number(margins[at] > 0.06)),
    pixels,
    1,
  );
  for (let at = 0; at < soft.length; at++) data[4 * at + 3] *= smooth(soft[at], 0.4, 1);
  return true;
}

/** For a picture with nothing to cut along: it comes out of the dark, with no straight edge. */
export function fadeEdges(pixels: Pixels): void {
  const { data, width, height } = pixels;
  const fade = planeOf(pixels, (_, x, y) =>
    smooth(Math.hypot((2 * x) / width - 1, (2 * y) / height - 1), 1, 0.6),
  );
  for (let at = 0; at < fade.length; at++) data[4 * at + 3] *= fade[at];
}
