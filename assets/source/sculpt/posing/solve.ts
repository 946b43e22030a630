/** Works out where every joint is in a stance. */
import { frameAlong, frameAt, frameIn, ORIGIN, pointIn, type Frame } from "../geometry/frame.ts";
import {
  clamp,
  cross,
  distance,
  mix,
  move,
  scale,
  subtract,
  unit,
  type Vector,
} from "../geometry/vector.ts";
import { curledFingers, fingerJoints } from "../kit/hands.ts";
import {
  faceJoints,
  HIP_DROP,
  sided,
  SIDES,
  type Build,
  type Joint,
  type Side,
} from "./skeleton.ts";
import type { Foot, Hand, Stance } from "./stance.ts";

export type Pose = Record<string, Frame>;

const DRAGGED_FOOT: Vector = [85, 0, 0];

const outward = ([x, y, z]: Vector, side: Side): Vector => [x * side, y, z];

function spine(build: Build, stance: Stance, at: Vector): Pose {
  const hips = frameAt(at, stance.hips);
  const chest = frameAt(pointIn(hips, [0, 0, build.waist]), stance.chest);
  const neck = frameAt(pointIn(chest, [0, -0.01, build.chest]), stance.neck);
  const head = frameAt(pointIn(neck, [0, -0.04, build.neck]), stance.head);
  return { hips, chest, neck, head };
}

const faceOf = (build: Build, head: Frame): Vector =>
  pointIn(head, [0, build.eye[1], build.eye[2]]);

const socketOf = (build: Build, hips: Frame, side: Side): Vector =>
  pointIn(hips, [side * build.hipWidth, 0, -HIP_DROP]);

const ankleOf = (build: Build, foot: Foot, side: Side): Vector =>
  move(outward(foot.at, side), [0, 0, build.ankle]);

function hipsPosition(build: Build, stance: Stance): Vector {
  const { hips, head } = spine(build, stance, ORIGIN);
  if (stance.face) return subtract(stance.face, faceOf(build, head));
  const heights = (stance.feet ?? []).map((foot, index) => {
    const side = SIDES[index];
    const [x, y, z] = subtract(ankleOf(build, foot, side), socketOf(build, hips, side));
    return z + Math.sqrt((build.thigh + build.shin) ** 2 - x * x - y * y);
  });
  return [0, 0, Math.min(...heights) - (stance.crouch ?? 0.01)];
}

/** The middle joint and the end of two bones that reach for a target, bending toward `bend`. */
function reach(start: Vector, target: Vector, bend: Vector, [upper, lower]: number[]): Vector[] {
  const axis = unit(subtract(target, start));
  const span = clamp(distance(target, start), 0.1, upper + lower - 1e-4);
  const onAxis = (upper ** 2 - lower ** 2 + span ** 2) / (2 * span);
  const offAxis = Math.sqrt(Math.max(0, upper ** 2 - onAxis ** 2));
  const sideways = unit(cross(axis, cross(bend, axis)));
  return [move(move(start, axis, onAxis), sideways, offAxis), move(start, axis, span)];
}

/** Frames for two bones that share a hinge axis. An elbow points back (1), a knee forward (-1). */
function bones(start: Vector, middle: Vector, end: Vector, pointing: 1 | -1): Frame[] {
  const [upper, lower] = [subtract(middle, start), subtract(end, middle)];
  const axis = scale(cross(lower, upper), pointing);
  return [
    frameAlong(start, upper, cross(axis, upper)),
    frameAlong(middle, lower, cross(axis, lower)),
  ];
}

function arm(build: Build, trunk: Pose, hand: Hand, side: Side): Pose {
  const start = pointIn(trunk.chest, outward(build.shoulder, side));
  const offset = outward(hand.at, side);
  const target = {
    shoulder: move(start, offset, build.upperArm + build.forearm),
    face: move(faceOf(build, trunk.head), offset),
    floor: move([start[0], start[1], 0], offset),
  }[hand.from ?? "shoulder"];
  const [middle, end] = reach(start, target, outward(hand.elbow, side), [
    build.upperArm,
    build.forearm,
  ]);
  const [shoulder, elbow] = bones(start, middle, end, 1);
  return {
    [sided("shoulder", side)]: shoulder,
    [sided("elbow", side)]: elbow,
    [sided("wrist", side)]: frameAlong(end, outward(hand.fingers, side), outward(hand.palm, side)),
  };
}

function leg(build: Build, hips: Frame, foot: Foot | undefined, side: Side): Pose {
  const start = socketOf(build, hips, side);
  const target = foot ? ankleOf(build, foot, side) : move(start, hips.z, -2);
  const turn: Vector = [foot?.pitch ?? 0, 0, side * (foot?.toeOut ?? 10)];
  const sole = foot ? frameAt(ORIGIN, turn) : frameIn(hips, frameAt(ORIGIN, DRAGGED_FOOT));
  const bend = scale(move(hips.y, frameAt(ORIGIN, [0, 0, turn[2]]).y, foot ? 2 : 0), -1);
  const [middle, end] = reach(start, target, bend, [build.thigh, build.shin]);
  const shortfall = distance(end, target);
  if (foot?.at[2] === 0 && shortfall > 0.001) {
    throw new Error(`${sided("ankle", side)} is ${shortfall.toFixed(3)} m short of the floor`);
  }
  const [hip, knee] = bones(start, middle, end, -1);
  return {
    [sided("hip", side)]: hip,
    [sided("knee", side)]: knee,
    [sided("ankle", side)]: { ...sole, origin: end },
  };
}

function hanging({ origin, x, z }: Frame, slack: number): Frame {
  const up = mix(z, [0, 0, 1], slack);
  return frameAlong(origin, scale(up, -1), cross(up, x));
}

export function solve(build: Build, ownJoints: Joint[], stance: Stance): Pose {
  const pose = spine(build, stance, hipsPosition(build, stance));
  const turns = { ...stance.turns };
  SIDES.forEach((side, index) => {
    Object.assign(pose, arm(build, pose, stance.hands[index], side));
    Object.assign(pose, leg(build, pose.hips, stance.feet?.[index], side));
    Object.assign(turns, curledFingers(side, stance.hands[index].curl));
  });
  const fingers = SIDES.flatMap((side) => fingerJoints(build, side));
  for (const { name, parent, offset, rest, slack } of [
    ...faceJoints(build),
    ...fingers,
    ...ownJoints,
  ]) {
    const resting = frameIn(pose[parent], frameAt(offset, rest));
    pose[name] = frameIn(slack ? hanging(resting, slack) : resting, frameAt(ORIGIN, turns[name]));
  }
  return pose;
}
