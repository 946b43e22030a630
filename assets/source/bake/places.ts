/** Where the picture bake reads and writes. */
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const RENDER = join(ROOT, "assets/source/render");
export const SCULPT = join(ROOT, "assets/source/sculpt");
export const RECORDS = join(ROOT, "assets/source/bake/records");
export const PICTURES = join(ROOT, "assets/pictures");
export const MESHES = join(ROOT, ".cache/bake/meshes");
export const NEGATIVES = join(ROOT, ".cache/bake/negatives");
export const PREVIEWS = join(ROOT, ".cache/bake/previews");
