/** Keeps `ownArt` and the own sounds in step with one map, as its files arrive or turn out bad. */
import { batch, effect, signal, untracked } from "@preact/signals";
import type { Recording } from "../art/art-types.ts";
import { BUILT_IN } from "../art/built-in.ts";
import { ownArt } from "../art/current.ts";
import type { GameFiles } from "../art/game-files.ts";
import { type MadePicture, madePictures } from "../art/made.ts";
import type { Extension } from "../art/manifest.ts";
import { offerSounds } from "../audio/own-sounds.ts";
import type { GameMap } from "../building/game-map.ts";
import { inFull } from "../building/own-art.ts";
import { ownManifestOf } from "./manifest/manifest.ts";
import type { Recipe } from "./recipe.ts";
import { takeOf, takesOf, voiceOf } from "./sound/takes.ts";
import { FileCache } from "./file-cache.ts";

/** After this a night starts without its call's voice. The words still show. */
const CALL_PATIENCE_MS = 8000;

const worn = signal<{ map: GameMap; cache: FileCache } | null>(null);
const office = signal<{ cache: FileCache; file: string; width: number } | null>(null);
const call = signal<{ name: string; recording: Recording } | null>(null);

function officeFile({ rooms, office: id }: GameMap): string | undefined {
  const picture = rooms.find((room) => room.id === id)?.picture;
  return picture === undefined ? undefined : inFull(picture).file;
}

function voicesOf(
  map: GameMap,
  cache: FileCache,
): Pick<Extension, "voices"> & { calls: Record<number, string> } {
  const heard = call.value;
  const voiced = map.nights.flatMap(({ callSound, call: words }, index) =>
    heard && callSound && cache.nameOf(takeOf(callSound, "call")) === heard.name
      ? [{ night: index + 1, voice: voiceOf(heard.recording, words) }]
      : [],
  );
  return {
    voices: Object.fromEntries(voiced.map(({ night, voice }) => [`own ${night}`, voice])),
    calls: Object.fromEntries(voiced.map(({ night }) => [night, `own ${night}`])),
  };
}

function dress(map: GameMap, cache: FileCache): void {
  const pictures = new Map<string, MadePicture>();
  const nameOf = (recipe: Recipe): string => {
    const name = cache.nameOf(recipe);
    pictures.set(name, cache.picture(recipe));
    return name;
  };
  const bad = cache.bad.value;
  const measured = office.value;
  const officeWidth =
    measured?.cache === cache && measured.file === officeFile(map) ? measured.width : null;
  const manifest = ownManifestOf({ map, builtIn: BUILT_IN, bad, officeWidth, nameOf });
  const { voices, calls } = voicesOf(map, cache);
  const offers = [...takesOf(map)]
    .filter(([, take]) => !bad.has(take.file))
    .map(
      ([name, take]) =>
        [name, { key: cache.nameOf(take), load: () => cache.recording(take) }] as const,
    );
  const callNames = map.nights.flatMap(({ callSound }) =>
    callSound ? cache.nameOf(takeOf(callSound, "call")) : [],
  );
  cache.keepOnly(new Set([...pictures.keys(), ...offers.map(([, { key }]) => key), ...callNames]));
  batch(() => {
    madePictures.value = pictures;
    ownArt.value = { ...manifest, voices, uses: { ...manifest.uses, calls } };
  });
  untracked(() => offerSounds(new Map(offers)));
}

effect(() => {
  if (worn.value) return dress(worn.value.map, worn.value.cache);
  ownArt.value = {};
  madePictures.value = new Map();
  untracked(() => offerSounds(new Map()));
});

export function followFiles(
  next: { map: GameMap; files: GameFiles } | null,
  onTrouble: (message: string) => void,
): void {
  const last = worn.peek();
  const kept = last?.cache.files === next?.files ? last?.cache : undefined;
  if (kept && last?.map === next?.map) return;
  worn.value = next && { map: next.map, cache: kept ?? new FileCache(next.files, onTrouble) };
  if (!kept) last?.cache.keepOnly(new Set());
}

async function measureOffice(map: GameMap, cache: FileCache): Promise<void> {
  const file = officeFile(map);
  const known = office.peek();
  if (file === undefined || (known?.cache === cache && known.file === file)) return;
  const width = await cache.officeWidth(file);
  if (width !== null && worn.peek()?.cache === cache) office.value = { cache, file, width };
}

async function fetchCall(map: GameMap, cache: FileCache, night: number): Promise<void> {
  const sound = map.nights[night - 1]?.callSound;
  if (!sound) return;
  const take = takeOf(sound, "call");
  const late = new Promise<null>((resolve) => setTimeout(resolve, CALL_PATIENCE_MS, null));
  const recording = await Promise.race([cache.recording(take), late]);
  call.value = recording && { name: cache.nameOf(take), recording };
}

/** The office's shape and the length of the call are the only things that need a file to be known. */
export async function readyFor(night: number): Promise<void> {
  const now = worn.peek();
  if (!now) return;
  now.cache.tryAgain();
  await Promise.all([measureOffice(now.map, now.cache), fetchCall(now.map, now.cache, night)]);
}
