import { describe, expect, test } from "vitest";
import { CAST } from "../../assets/source/sculpt/cast.ts";
import { closeUps } from "../../assets/source/sculpt/close-ups/close-ups.ts";
import { finishPart } from "../../assets/source/sculpt/finish.ts";
import { pointIn } from "../../assets/source/sculpt/geometry/frame.ts";
import { meshShape } from "../../assets/source/sculpt/geometry/mesher.ts";
import { sphere } from "../../assets/source/sculpt/geometry/shapes.ts";
import { distance } from "../../assets/source/sculpt/geometry/vector.ts";
import { solve } from "../../assets/source/sculpt/posing/solve.ts";
import { LOOKS } from "../../src/core/vocabulary.ts";

test("a sphere meshes to a closed surface of its radius", () => {
  const { points, triangles } = meshShape(sphere([0.01, 0.2, 0], 0.1), 0.005);
  const errors = points.map((point) => Math.abs(distance(point, [0.01, 0.2, 0]) - 0.1));
  expect(Math.max(...errors)).toBeLessThan(0.0005);
  // Euler's formula for a closed surface of triangles without handles.
  expect(triangles.length / 3).toBe(2 * points.length - 4);
});

test("the doll's hair hangs down while her head lies on its side", () => {
  const { build, joints, stances } = CAST.doll();
  const pose = solve(build, joints, { ...stances.stare, head: [0, 80, 0] });
  expect(pose.head.z[2]).toBeLessThan(0.2);
  expect(pose.hank0.z[2]).toBeGreaterThan(0.95);
});

test("the monk's eyes go with the halves of his face when it parts", () => {
  const { build, joints } = CAST.monk();
  const [shut, parted] = [closeUps("monk").lunge0, closeUps("monk").lunge13].map((stance) => {
    const { eyeLeft, eyeRight } = solve(build, joints, stance);
    return distance(eyeLeft.origin, eyeRight.origin);
  });
  expect(parted - shut).toBeGreaterThan(0.04);
});

describe.each(LOOKS)("the %s", (look) => {
  const { build, joints, parts, stances } = CAST[look]();
  const pose = (stance) => solve(build, joints, stance);

  test("rests a sole on the floor in every standing pose", () => {
    const feet = parts.filter(({ joint }) => joint.startsWith("ankle"));
    const meshes = feet.map((part) => ({ ...part, ...finishPart(part, "room") }));
    for (const stance of Object.values(stances).filter((each) => each.feet)) {
      const frames = pose(stance);
      const lowest = meshes
        .flatMap(({ joint, points }) => points.map((point) => pointIn(frames[joint], point)[2]))
        .reduce((a, b) => Math.min(a, b));
      expect(lowest).toBeCloseTo(0, 2);
    }
  });

  test("has its face at the door's window and in the vent", () => {
    expect(pose(stances.door).face.origin[2]).toBeCloseTo(1.7);
    expect(pose(stances.crawl).face.origin[2]).toBeCloseTo(0.55);
  });

  test("lunges to less than half its distance in at least 12 frames", () => {
    const distances = Object.entries(closeUps(look))
      .filter(([name]) => name.startsWith("lunge"))
      .map(([, stance]) => pose(stance).face.origin[1]);
    expect(distances.length).toBeGreaterThanOrEqual(12);
    expect(distances.at(-1)).toBeLessThan(distances[0] / 2);
  });

  test("has a joint for every part, and for every turn of its stances", () => {
    const known = Object.keys(pose(stances.stare));
    const all = [...Object.values(stances), ...Object.values(closeUps(look))];
    const named = [
      ...parts.map(({ joint }) => joint),
      ...all.flatMap(({ turns }) => Object.keys(turns)),
    ];
    expect(named.filter((joint) => !known.includes(joint))).toEqual([]);
  });

  test("refuses a stance that lifts a planted foot", () => {
    expect(() => pose({ ...stances.door, face: [0, 0, 3] })).toThrow(/short of the floor/);
  });
});
