/** Everything that a map's own pictures add to the manifest. */
import type { Picture, TitleArt } from "../../art/art-types.ts";
import type { Extension } from "../../art/manifest.ts";
import { type Backdrop, endingOf, type Named } from "../../building/own-art.ts";
import { SCREEN } from "../layout.ts";
import { figureName, figureOf, stillOf } from "./cast.ts";
import { officeOf } from "./office.ts";
import { photoOf, sceneOf } from "./rooms.ts";
import { pictureOf, type RecipeBook, usable } from "./recipe-book.ts";

/** With no picture of its own, it shows the first of the maker's figures, or else of their rooms. */
function titleOf(recipes: RecipeBook): TitleArt | undefined {
  const { titlePicture, animatronics, rooms } = recipes.map;
  const given = usable(recipes, titlePicture);
  const [star] = animatronics.flatMap((who) => stillOf(recipes, who) ?? []);
  if (!given && star) {
    const [background, ...twitches] = [0, -1, 1].map((twitch) =>
      pictureOf(recipes, { make: "portrait", from: star, twitch }, SCREEN),
    );
    return { background, twitches };
  }
  const photo = given ?? rooms.flatMap(({ picture }) => usable(recipes, picture) ?? [])[0];
  return (
    photo && {
      background: pictureOf(recipes, { make: "title", from: photoOf(photo) }, SCREEN),
      twitches: [],
    }
  );
}

function byPath(
  recipes: RecipeBook,
  make: "glimpse" | "ending",
  named: (Named<Backdrop> | undefined)[],
): Record<string, Picture> {
  const photos = named.flatMap((each) => usable(recipes, each) ?? []);
  return Object.fromEntries(
    photos.map((photo) => [photo.file, pictureOf(recipes, { make, from: photoOf(photo) }, SCREEN)]),
  );
}

/** A field whose file is bad counts as left out. */
export function ownManifestOf(recipes: RecipeBook): Extension {
  const { rooms, animatronics, triggers } = recipes.map;
  const deeds = triggers.flatMap(({ then }) => then);
  const scenes = rooms.flatMap((room) => {
    const art = sceneOf(recipes, room);
    return art ? [{ id: room.id, name: `own ${room.id}`, art }] : [];
  });
  const figures = animatronics.flatMap((who) => {
    const art = figureOf(recipes, who);
    return art ? [{ id: who.id, name: figureName(recipes, who), art }] : [];
  });
  return {
    scenes: Object.fromEntries(scenes.map(({ name, art }) => [name, art])),
    figures: Object.fromEntries(figures.map(({ name, art }) => [name, art])),
    offices: { own: officeOf(recipes) },
    title: titleOf(recipes),
    glimpses: byPath(
      recipes,
      "glimpse",
      deeds.map(({ picture }) => (picture?.includes(".") ? picture : undefined)),
    ),
    endings: byPath(recipes, "ending", [
      ...deeds.map(({ ending }) => ending?.picture),
      endingOf(recipes.map).picture,
    ]),
    uses: {
      office: "own",
      rooms: Object.fromEntries(scenes.map(({ id, name }) => [id, name])),
      animatronics: Object.fromEntries(figures.map(({ id, name }) => [id, name])),
    },
  };
}
