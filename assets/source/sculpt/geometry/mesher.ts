/** Turns a signed-distance shape into triangles with sparse surface nets. */
import type { Shape } from "./shapes.ts";
import { unit, type Vector } from "./vector.ts";

export interface Surface {
  points: Vector[];
  normals: Vector[];
  /** Three indices into `points` for each triangle. */
  triangles: number[];
}

/** Cells along each side of the search cube. Its cube fits a small integer, which maps key fast. */
const GRID = 1024;
const STRIDES = [1, GRID, GRID * GRID];
/** Cells along each side of a region whose samples are shared. */
const CHUNK = 32;
const SIDE = CHUNK + 1;
/** Noise and ellipsoids overstate distance; raise this if holes appear. */
const SLACK = 1.4;
const CORNERS = Array.from({ length: 8 }, (_, n): Vector => [n & 1, (n >> 1) & 1, n >> 2]);
const EDGES = CORNERS.flatMap((corner, from) =>
  [0, 1, 2].filter((axis) => !corner[axis]).map((axis) => ({ from, to: from + (1 << axis), axis })),
);

class Mesher {
  readonly surface: Surface = { points: [], normals: [], triangles: [] };
  private readonly vertexByCell = new Map<number, number>();
  private readonly insideMasks: number[] = [];
  private readonly samples = new Float32Array(SIDE ** 3);
  private readonly corners = new Float32Array(8);

  constructor(
    private readonly shape: Shape,
    private readonly cellSize: number,
  ) {}

  /** Descends only into cubes that the surface can reach, so parts need no bounding boxes. */
  search(i: number, j: number, k: number, size: number): void {
    if (size === 1) return this.addCell(i, j, k);
    const half = size / 2;
    const middle =
      size < CHUNK
        ? this.shared(i, j, k, half, half, half)
        : this.sample(i + half, j + half, k + half);
    if (Math.abs(middle) > half * this.cellSize * Math.sqrt(3) * SLACK) return;
    if (size === CHUNK) this.samples.fill(NaN);
    for (let n = 0; n < 8; n++) {
      this.search(i + (n & 1) * half, j + ((n >> 1) & 1) * half, k + (n >> 2) * half, half);
    }
  }

  /** Emits a quad between the four cells around every grid edge that the surface crosses. */
  connect(): void {
    for (const [key, a] of this.vertexByCell) {
      const mask = this.insideMasks[a];
      for (let axis = 0; axis < 3; axis++) {
        if ((mask & 1) === ((mask >> (1 << axis)) & 1)) continue;
        const u = STRIDES[(axis + 1) % 3];
        const v = STRIDES[(axis + 2) % 3];
        const b = this.vertexByCell.get(key - u);
        const c = this.vertexByCell.get(key - u - v);
        const d = this.vertexByCell.get(key - v);
        if (b === undefined || c === undefined || d === undefined) continue;
        if (mask & 1) this.surface.triangles.push(a, b, c, a, c, d);
        else this.surface.triangles.push(a, c, b, a, d, c);
      }
    }
  }

  /** Samples sit half a cell off the axes, clear of mirror planes and of flat cuts. */
  private toMeters(index: number): number {
    return (index - GRID / 2 + 0.5) * this.cellSize;
  }

  private sample(i: number, j: number, k: number): number {
    return this.shape(this.toMeters(i), this.toMeters(j), this.toMeters(k));
  }

  /** The sample (u, v, w) cells on from a cell, taken once for each chunk. */
  private shared(i: number, j: number, k: number, u: number, v: number, w: number): number {
    const at = (i % CHUNK) + u + SIDE * ((j % CHUNK) + v + SIDE * ((k % CHUNK) + w));
    if (Number.isNaN(this.samples[at])) this.samples[at] = this.sample(i + u, j + v, k + w);
    return this.samples[at];
  }

  private addCell(i: number, j: number, k: number): void {
    let mask = 0;
    for (let n = 0; n < 8; n++) {
      this.corners[n] = this.shared(i, j, k, n & 1, (n >> 1) & 1, n >> 2);
      if (this.corners[n] < 0) mask |= 1 << n;
    }
    if (mask === 0 || mask === 255) return;
    const { crossing, normal } = readCell(this.corners);
    const [u, v, w] = crossing;
    this.vertexByCell.set(i + j * STRIDES[1] + k * STRIDES[2], this.insideMasks.length);
    this.insideMasks.push(mask);
    this.surface.points.push([this.toMeters(i + u), this.toMeters(j + v), this.toMeters(k + w)]);
    this.surface.normals.push(normal);
  }
}

/** The mean of the points where the surface crosses a cell's edges, and the way out of it. */
function readCell(corners: Float32Array): { crossing: Vector; normal: Vector } {
  const total = [0, 0, 0];
  const slope: [number, number, number] = [0, 0, 0];
  let count = 0;
  for (const { from, to, axis } of EDGES) {
    slope[axis] += corners[to] - corners[from];
    if (corners[from] < 0 === corners[to] < 0) continue;
    for (let n = 0; n < 3; n++) total[n] += CORNERS[from][n];
    total[axis] += corners[from] / (corners[from] - corners[to]);
    count++;
  }
  return { crossing: [total[0] / count, total[1] / count, total[2] / count], normal: unit(slope) };
}

/** Meshes whatever lies within 512 cells of the origin. */
export function meshShape(shape: Shape, cellSize: number): Surface {
  const mesher = new Mesher(shape, cellSize);
  mesher.search(0, 0, 0, GRID);
  mesher.connect();
  return mesher.surface;
}
