/** The manifest's office: the maker's photo or the built-in one, with the maker's cast at its doors. */
import type { DoorwayArt, OfficeArt, Picture, Rect } from "../../art/art-types.ts";
import { blackoutCaller } from "../../building/own-art.ts";
import { type Door, DOORS } from "../../core/vocabulary.ts";
import { type Entrance, entranceOf, SCREEN } from "../layout.ts";
import type { OfficePlan, Photo } from "../recipe.ts";
import { bodyOf, figureName } from "./cast.ts";
import { photoOf } from "./rooms.ts";
import { pictureOf, type RecipeBook, usable } from "./recipe-book.ts";
import { inDecor } from "../../art/manifest.ts";

const sizeOf = ({ width, height }: Rect): { width: number; height: number } => ({ width, height });

function byDoor<T>(make: (door: Door) => T): Record<Door, T> {
  return Object.fromEntries(DOORS.map((door) => [door, make(door)])) as Record<Door, T>;
}

function blank(recipes: RecipeBook, rect: Rect = { x: 0, y: 0, width: 1, height: 1 }): Picture {
  return pictureOf(recipes, { make: "blank" }, rect);
}

/** A built-in look's picture for a built-in doorway, fitted to another. */
function refitted(picture: Picture, from: Rect, to: Rect): Picture {
  const scale = Math.min(to.width / from.width, (1.2 * to.height) / from.height);
  return {
    file: picture.file,
    x: to.x + to.width / 2 + (picture.x - from.x - from.width / 2) * scale,
    y: to.y + to.height / 3 + (picture.y - from.y - from.height / 3) * scale,
    width: picture.width * scale,
    height: picture.height * scale,
  };
}

function photoDoorway(
  recipes: RecipeBook,
  from: Photo,
  office: OfficePlan,
  entrance: Entrance,
): DoorwayArt {
  const { opening } = entrance;
  const button = (kind: "door" | "light"): Picture => {
    const rect = entrance[`${kind}Button`];
    return pictureOf(recipes, { make: "button", size: sizeOf(rect), kind, glowing: true }, rect);
  };
  // Where the map has no entrance, the photo is left as it is.
  const isThere = office.entrances.includes(entrance);
  return {
    lit: pictureOf(recipes, { make: "lit", from, office, entrance }, opening),
    slab: isThere
      ? pictureOf(recipes, { make: "slab", size: sizeOf(opening) }, opening)
      : blank(recipes),
    doorButton: button("door"),
    lightButton: button("light"),
  };
}

interface Place {
  art: OfficeArt;
  openings: Record<Door, Rect>;
}

function builtInPlace({ builtIn, map }: RecipeBook): Place {
  const art = builtIn.offices[inDecor(builtIn, map.decor).uses.office];
  const inside = ({ x, y, width, height }: Rect): Rect => ({
    x: Math.round(x + 0.1 * width),
    y: Math.round(y + 0.06 * height),
    width: Math.round(0.8 * width),
    height: Math.round(0.9 * height),
  });
  return { art, openings: byDoor((door) => inside(art.doorways[door].slab)) };
}

function photoPlace(recipes: RecipeBook): Place | undefined {
  const { map, officeWidth: width } = recipes;
  const picture = usable(recipes, map.rooms.find(({ id }) => id === map.office)?.picture);
  if (!picture || width === null) return undefined;
  const whole = { ...SCREEN, width };
  const from = photoOf(picture);
  const all = byDoor((door) => entranceOf(door, whole, picture.entrances?.[door]));
  const entrances = Object.values(all).filter(({ door }) =>
    map.links.some((link) => link.door === door),
  );
  const office = { width, entrances };
  const usual = builtInPlace(recipes);
  const art = {
    background: pictureOf(recipes, { make: "office", from, office }, whole),
    vent: blank(recipes),
    fan: [blank(recipes)],
    doorways: byDoor((door) => photoDoorway(recipes, from, office, all[door])),
    blackout: pictureOf(recipes, { make: "blackout", from, office }, whole),
    blackoutFace: refitted(usual.art.blackoutFace, usual.openings.left, all.left.opening),
    blackoutFigure: usual.art.blackoutFigure,
    dawn: pictureOf(recipes, { make: "dawn", from }, SCREEN),
  };
  return { art, openings: byDoor((door) => all[door].opening) };
}

function withVisitors(recipes: RecipeBook, doorway: DoorwayArt, opening: Rect): DoorwayArt {
  const own = recipes.map.animatronics.flatMap((who): [string, Picture][] => {
    const from = bodyOf(recipes, who);
    const visitor = from
      ? pictureOf(recipes, { make: "visitor", from, size: sizeOf(opening) }, opening)
      : doorway.visitors?.[who.look];
    return visitor ? [[figureName(recipes, who), visitor]] : [];
  });
  return { ...doorway, visitors: { ...doorway.visitors, ...Object.fromEntries(own) } };
}

export function officeOf(recipes: RecipeBook): OfficeArt {
  const { art, openings } = photoPlace(recipes) ?? builtInPlace(recipes);
  const caller = blackoutCaller(recipes.map.animatronics);
  const from = caller && bodyOf(recipes, caller);
  return {
    ...art,
    doorways: byDoor((door) => withVisitors(recipes, art.doorways[door], openings[door])),
    ...(caller && { blackoutFigure: figureName(recipes, caller) }),
    ...(from && {
      blackoutFace: pictureOf(
        recipes,
        { make: "lurker", from, size: sizeOf(openings.left) },
        openings.left,
      ),
    }),
  };
}
