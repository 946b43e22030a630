/** Which of the built-in pictures and sounds a game can ever show or play. */
import { BUILT_IN } from "../art/baked.ts";
import { extended, inDecor, type Manifest } from "../art/manifest.ts";
import { allBanksOf } from "../audio/needs.ts";
import type { GameMap } from "../building/game-map.ts";
import { mapInChallenge, mapOnNight } from "../building/variant.ts";
import { LEAST_OFFICE_WIDTH } from "../building/own-art.ts";
import { ownManifestOf } from "../own/manifest/manifest.ts";
import { artFor } from "../view/art/map-art.ts";
import { firstFiles, laterFiles } from "../view/shots/needs.ts";

/** Stands for any picture that the game makes from the maker's files. */
const MADE = "own:";

/** By the names that `BuiltPlayer.baked` has. */
export interface BakedNeeds {
  /** The pictures that the menus show as elements of the page. */
  menus: string[];
  /** What the game fetches: every other picture, and the sounds. */
  fetched: string[];
}

function manifestOf(map: GameMap, bad: ReadonlySet<string>): Manifest {
  const recipes = { map, builtIn: BUILT_IN, bad, officeWidth: LEAST_OFFICE_WIDTH };
  return extended(inDecor(BUILT_IN, map.decor), ownManifestOf({ ...recipes, nameOf: () => MADE }));
}

function pictureNames(files: string[]): string[] {
  return [...new Set(files)].filter((file) => file !== MADE).map((file) => `pictures/${file}`);
}

/** Each name once. */
export function namesIn({ fetched, menus }: BakedNeeds): string[] {
  return [...new Set([...fetched, ...menus])];
}

/** `bad` are the files that the map names and the game lacks. */
export function bakedNeeds(map: GameMap, bad: ReadonlySet<string>): BakedNeeds {
  const manifest = manifestOf(map, bad);
  const variants = new Set([
    map,
    ...map.nights.map((_, index) => mapOnNight(map, index + 1)),
    ...map.challenges.map((challenge) => mapInChallenge(map, challenge)),
  ]);
  const arts = Array.from(variants, (variant) => artFor(variant, manifest));
  const { background, twitches } = manifest.title;
  const faces = Array.from(arts[0].figures.values(), ({ art }) => art.face ?? art.standing.file);
  return {
    menus: pictureNames([
      ...[background, ...twitches, ...(manifest.ending ? [manifest.ending] : [])].map(
        ({ file }) => file,
      ),
      ...faces,
    ]),
    fetched: [
      ...pictureNames(arts.flatMap((art) => [...firstFiles(art), ...laterFiles(art)])),
      ...allBanksOf(map).flatMap((bank) => [`sounds/${bank}.webm`, `sounds/${bank}.m4a`]),
    ],
  };
}
