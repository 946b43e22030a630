/** Solves the shared stances for one look. That needs no meshing, so it is done for every bake. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Look } from "../../../src/core/vocabulary.ts";
import { sharedStances } from "../sculpt/anywhere/stances.ts";
import { CAST } from "../sculpt/cast.ts";
import { solve } from "../sculpt/posing/solve.ts";
import { MESHES } from "./places.ts";

/** As LOOK-shared.json, in the form that `render/character.py` reads. */
export function exportSharedPoses(look: Look): void {
  const character = CAST[look]();
  const poses = Object.entries(sharedStances(character)).map(([name, stance]) => {
    const frames = Object.entries(solve(character.build, character.joints, stance));
    const joints = frames.map(([joint, { x, y, z, origin }]) => [joint, [x, y, z, origin]]);
    return [name, Object.fromEntries(joints)];
  });
  mkdirSync(MESHES, { recursive: true });
  const text = JSON.stringify({ poses: Object.fromEntries(poses) }, (_, value) =>
    typeof value === "number" ? Number(value.toFixed(5)) : value,
  );
  writeFileSync(join(MESHES, `${look}-shared.json`), text);
}
