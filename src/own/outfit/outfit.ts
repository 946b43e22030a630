/** Everything that a map's own pictures add to the manifest. */
import type { Picture, TitleArt } from "../../art/art-types.ts";
import type { Extension } from "../../art/manifest.ts";
import { type Backdrop, endingOf, type Named } from "../../building/own-art.ts";
import { SCREEN } from "../layout.ts";
import { figureName, figureOf, stillOf } from "./cast.ts";
import { officeOf } from "./office.ts";
import { photoOf, sceneOf } from "./rooms.ts";
import { pictureOf, type Tailor, usable } from "./tailor.ts";

/** With no picture of its own, it shows the first of the maker's figures, or else of their rooms. */
function titleOf(tailor: Tailor): TitleArt | undefined {
  const { titlePicture, animatronics, rooms } = tailor.map;
  const given = usable(tailor, titlePicture);
  const [star] = animatronics.flatMap((who) => stillOf(tailor, who) ?? []);
  if (!given && star) {
    const [background, ...twitches] = [0, -1, 1].map((twitch) =>
      pictureOf(tailor, { make: "portrait", from: star, twitch }, SCREEN),
    );
    return { background, twitches };
  }
  const photo = given ?? rooms.flatMap(({ picture }) => usable(tailor, picture) ?? [])[0];
  return (
    photo && {
      background: pictureOf(tailor, { make: "title", from: photoOf(photo) }, SCREEN),
      twitches: [],
    }
  );
}

function byPath(
  tailor: Tailor,
  make: "glimpse" | "ending",
  named: (Named<Backdrop> | undefined)[],
): Record<string, Picture> {
  const photos = named.flatMap((each) => usable(tailor, each) ?? []);
  return Object.fromEntries(
    photos.map((photo) => [photo.file, pictureOf(tailor, { make, from: photoOf(photo) }, SCREEN)]),
  );
}

/** A field whose file is bad counts as left out. */
export function outfitOf(tailor: Tailor): Extension {
  const { rooms, animatronics, triggers } = tailor.map;
  const deeds = triggers.flatMap(({ then }) => then);
  const scenes = rooms.flatMap((room) => {
    const art = sceneOf(tailor, room);
    return art ? [{ id: room.id, name: `own ${room.id}`, art }] : [];
  });
  const figures = animatronics.flatMap((who) => {
    const art = figureOf(tailor, who);
    return art ? [{ id: who.id, name: figureName(tailor, who), art }] : [];
  });
  return {
    scenes: Object.fromEntries(scenes.map(({ name, art }) => [name, art])),
    figures: Object.fromEntries(figures.map(({ name, art }) => [name, art])),
    offices: { own: officeOf(tailor) },
    title: titleOf(tailor),
    glimpses: byPath(
      tailor,
      "glimpse",
      deeds.map(({ picture }) => (picture?.includes(".") ? picture : undefined)),
    ),
    endings: byPath(tailor, "ending", [
      ...deeds.map(({ ending }) => ending?.picture),
      endingOf(tailor.map).picture,
    ]),
    uses: {
      office: "own",
      rooms: Object.fromEntries(scenes.map(({ id, name }) => [id, name])),
      animatronics: Object.fromEntries(figures.map(({ id, name }) => [id, name])),
    },
  };
}
