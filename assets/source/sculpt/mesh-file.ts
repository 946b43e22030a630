/** Writes a character in the form that `render/character.py` reads. */
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Character } from "./character.ts";
import { finishPart, type Mesh } from "./finish.ts";
import type { Vector } from "./geometry/vector.ts";
import type { Detail, Material, Part } from "./kit/parts.ts";
import { solve } from "./posing/solve.ts";
import type { Stance } from "./posing/stance.ts";

interface PartEntry {
  joint: string;
  material: Material;
  vertexCount: number;
  triangleCount: number;
}

const LEG_JOINT = /^(hip|knee|ankle)(Left|Right)$/;

/** Legs never come near the camera. */
const detailOf = (part: Part, detail: Detail): Detail =>
  LEG_JOINT.test(part.joint) ? "room" : detail;

function floats(vectors: Vector[]): Float32Array {
  const array = new Float32Array(vectors.length * 3);
  vectors.forEach((vector, index) => array.set(vector, index * 3));
  return array;
}

const bytesOf = ({ points, colors, triangles }: Mesh): Buffer[] =>
  [floats(points), floats(colors), new Int32Array(triangles)].map(({ buffer }) =>
    Buffer.from(buffer),
  );

/** A render that is running meanwhile never sees half a file. */
function writeWhole(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.partial`, content);
  renameSync(`${path}.partial`, path);
}

/** For each joint: its X, Y and Z axes and then its origin, measured from the floor mark. */
function posed(character: Character, stance: Stance): Record<string, number[][]> {
  const frames = Object.entries(solve(character.build, character.joints, stance));
  return Object.fromEntries(
    frames.map(([joint, { x, y, z, origin }]) => [
      joint,
      [x, y, z, origin].map((vector) => vector.map((value) => Number(value.toFixed(5)))),
    ]),
  );
}

/**
 * PATH.json lists the poses and the parts. PATH.bin holds each part's float32 points, float32
 * colors and int32 triangle indices. Returns the number of triangles.
 */
export function writeCharacter(character: Character, detail: Detail, path: string): number {
  const poses = Object.fromEntries(
    Object.entries(character.stances).map(([name, stance]) => [name, posed(character, stance)]),
  );
  const chunks: Buffer[] = [];
  const parts = character.parts
    .filter((part) => (part.only ?? detail) === detail)
    .map((part): PartEntry => {
      const mesh = finishPart(part, detailOf(part, detail));
      chunks.push(...bytesOf(mesh));
      const { joint, material } = part;
      return {
        joint,
        material,
        vertexCount: mesh.points.length,
        triangleCount: mesh.triangles.length / 3,
      };
    });
  writeWhole(`${path}.bin`, Buffer.concat(chunks));
  writeWhole(`${path}.json`, JSON.stringify({ poses, parts }));
  return parts.reduce((sum, part) => sum + part.triangleCount, 0);
}
