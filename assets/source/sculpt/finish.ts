/** Meshes a part and finishes it: color, dirt in the cavities and strands of fur. */
import { meshShape, type Surface } from "./geometry/mesher.ts";
import { hash, jitter, noise } from "./geometry/noise.ts";
import type { Shape } from "./geometry/shapes.ts";
import { clamp, lerp, move, scale, type Vector } from "./geometry/vector.ts";
import type { Detail, Part } from "./kit/parts.ts";

export interface Mesh extends Surface {
  colors: Vector[];
}

/** How much larger than `cellSize` the cells are. */
const COARSENESS: Record<Detail, number> = { close: 1, room: 2.3 };
/** The root of a strand of fur, in meters. From across a room only whole tufts show. */
const STRAND_WIDTH: Record<Detail, number> = { close: 0.0022, room: 0.008 };

export function finishPart(part: Part, detail: Detail): Mesh {
  const cellSize = Math.min(part.cellSize * COARSENESS[detail], part.largestCell ?? Infinity);
  const surface = meshShape(part.shape, cellSize);
  const colors = surface.points.map((point, vertex) => {
    const exposure = openness(part.shape, point, surface.normals[vertex]);
    return scale(part.paint(point[0], point[1], point[2]), lerp(0.2, 1, exposure));
  });
  const mesh = { ...surface, colors, triangles: seenTriangles(surface, part) };
  if (part.furLength) growFur(mesh, part.furLength, cellSize, STRAND_WIDTH[detail]);
  return mesh;
}

function seenTriangles({ points, triangles }: Surface, { unseen }: Part): number[] {
  if (!unseen) return triangles;
  const hidden = points.map((point) => unseen(...point));
  return triangles.filter((_, at) => !hidden[triangles[at - (at % 3)]]);
}

/** 1 on an exposed surface, falling toward 0 where other surfaces crowd it. */
function openness(shape: Shape, point: Vector, normal: Vector): number {
  const near = shape(...move(point, normal, 0.006));
  const far = shape(...move(point, normal, 0.022));
  return clamp(near / 0.005, 0, 1) * clamp(far / 0.018, 0, 1);
}

const scatter = (vertex: number, seed: number): Vector => [
  jitter(vertex, seed, 0),
  jitter(vertex, seed, 1),
  jitter(vertex, seed, 2),
];

/** Adds one thin triangle per vertex. Neighbors lean together, which reads as matted plush. */
function growFur(mesh: Mesh, furLength: Shape, cellSize: number, width: number): void {
  const { points, colors, triangles } = mesh;
  mesh.normals.forEach((normal, vertex) => {
    const [x, y, z] = points[vertex];
    const length = furLength(x, y, z) * lerp(0.5, 1.3, hash(vertex));
    if (length < 0.001) return;
    const clump: Vector = [
      noise(x * 70, y * 70, z * 70),
      noise(x * 70 + 17, y * 70, z * 70),
      noise(x * 70 + 41, y * 70, z * 70) - 0.7,
    ];
    const lean = move(move(normal, clump, 0.8), scatter(vertex, 1), 0.3);
    const root = move(points[vertex], scatter(vertex, 2), cellSize * 0.4);
    const color = scale(colors[vertex], lerp(0.7, 1.3, hash(vertex, 4)));
    triangles.push(points.length, points.length + 1, points.length + 2);
    points.push(root, move(root, scatter(vertex, 3), width / 2), move(root, lean, length));
    colors.push(color, color, scale(color, 1.4));
  });
}
