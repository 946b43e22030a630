/** The manifest's figures, for the animatronics that have pictures of their own. */
import type { FigureArt, Layer } from "../../art/art-types.ts";
import type { Animatronic } from "../../building/game-map.ts";
import type { Cutout } from "../../building/own-art.ts";
import { SCREEN } from "../layout.ts";
import { type Drawing, SCARE_FRAMES, STANDING } from "../recipe.ts";
import { pictureOf, type RecipeBook, usable } from "./recipe-book.ts";

function drawingOf({ file, grade, removeBackground, face }: Cutout & { file: string }): Drawing {
  return { file, grade, removeBackground, face };
}

export function bodyOf(recipes: RecipeBook, { picture }: Animatronic): Drawing | undefined {
  const body = usable(recipes, picture);
  return body && drawingOf(body);
}

export function stillOf(recipes: RecipeBook, who: Animatronic): Drawing | undefined {
  const still = usable(recipes, who.jumpscare);
  return still ? drawingOf(still) : bodyOf(recipes, who);
}

/** Its look's, if it has no picture of its own. */
export function figureName(recipes: RecipeBook, who: Animatronic): string {
  return stillOf(recipes, who) ? `own ${who.id}` : who.look;
}

/** Another picture of it, treated as its main one is. */
export function poseOf(
  recipes: RecipeBook,
  who: Animatronic,
  file: string | undefined,
): Layer | undefined {
  const body = bodyOf(recipes, who);
  if (!body || file === undefined || recipes.bad.has(file)) return undefined;
  const from = file === body.file ? body : { ...body, file, face: undefined };
  return { ...STANDING, file: recipes.nameOf({ make: "standing", from }) };
}

export function figureOf(recipes: RecipeBook, who: Animatronic): FigureArt | undefined {
  const [body, still] = [bodyOf(recipes, who), stillOf(recipes, who)];
  if (!still) return undefined;
  const look = recipes.builtIn.figures[who.look];
  const standing = poseOf(recipes, who, body?.file) ?? look.standing;
  const stages = usable(recipes, who.picture)?.stages?.map(
    (file) => poseOf(recipes, who, file) ?? standing,
  );
  return {
    // One that has only a jumpscare of its own keeps every pose of its look.
    ...(!body && look),
    standing,
    ...(stages?.length && { stages }),
    face: body ? recipes.nameOf({ make: "face", from: body }) : look.face,
    jumpscare: Array.from({ length: SCARE_FRAMES }, (_, frame) =>
      pictureOf(recipes, { make: "scare", from: still, frame }, SCREEN),
    ),
  };
}
