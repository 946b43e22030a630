/** The manifest's figures, for the animatronics that have pictures of their own. */
import type { FigureArt, Layer } from "../../art/art-types.ts";
import type { Animatronic } from "../../building/game-map.ts";
import type { Cutout } from "../../building/own-art.ts";
import { SCREEN } from "../layout.ts";
import { type Drawing, SCARE_FRAMES, STANDING } from "../recipe.ts";
import { pictureOf, type Tailor, usable } from "./tailor.ts";

function drawingOf({ file, grade, removeBackground, face }: Cutout & { file: string }): Drawing {
  return { file, grade, removeBackground, face };
}

export function bodyOf(tailor: Tailor, { picture }: Animatronic): Drawing | undefined {
  const body = usable(tailor, picture);
  return body && drawingOf(body);
}

export function stillOf(tailor: Tailor, who: Animatronic): Drawing | undefined {
  const still = usable(tailor, who.jumpscare);
  return still ? drawingOf(still) : bodyOf(tailor, who);
}

/** Its look's, if it has no picture of its own. */
export function figureName(tailor: Tailor, who: Animatronic): string {
  return stillOf(tailor, who) ? `own ${who.id}` : who.look;
}

/** Another picture of it, treated as its main one is. */
export function poseOf(
  tailor: Tailor,
  who: Animatronic,
  file: string | undefined,
): Layer | undefined {
  const body = bodyOf(tailor, who);
  if (!body || file === undefined || tailor.bad.has(file)) return undefined;
  const from = file === body.file ? body : { ...body, file, face: undefined };
  return { ...STANDING, file: tailor.nameOf({ make: "standing", from }) };
}

export function figureOf(tailor: Tailor, who: Animatronic): FigureArt | undefined {
  const [body, still] = [bodyOf(tailor, who), stillOf(tailor, who)];
  if (!still) return undefined;
  const look = tailor.builtIn.figures[who.look];
  const standing = poseOf(tailor, who, body?.file) ?? look.standing;
  const stages = usable(tailor, who.picture)?.stages?.map(
    (file) => poseOf(tailor, who, file) ?? standing,
  );
  return {
    standing,
    ...(stages?.length && { stages }),
    face: body ? tailor.nameOf({ make: "face", from: body }) : look.face,
    jumpscare: Array.from({ length: SCARE_FRAMES }, (_, frame) =>
      pictureOf(tailor, { make: "scare", from: still, frame }, SCREEN),
    ),
  };
}
