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
import { outfitOf } from "./outfit/outfit.ts";
import type { Recipe } from "./recipe.ts";
import { takeOf, takesOf, voiceOf } from "./sound/takes.ts";
import { Stock } from "./stock.ts";

/** After this a night starts without its call's voice. The words still show. */
const CALL_PATIENCE_MS = 8000;

const worn = signal<{ map: GameMap; stock: Stock } | null>(null);
const office = signal<{ stock: Stock; file: string; width: number } | null>(null);
const call = signal<{ name: string; recording: Recording } | null>(null);

function officeFile({ rooms, office: id }: GameMap): string | undefined {
  const picture = rooms.find((room) => room.id === id)?.picture;
  return picture === undefined ? undefined : inFull(picture).file;
}

function voicesOf(
  map: GameMap,
  stock: Stock,
): Pick<Extension, "voices"> & { calls: Record<number, string> } {
  const heard = call.value;
  const voiced = map.nights.flatMap(({ callSound, call: words }, index) =>
    heard && callSound && stock.nameOf(takeOf(callSound, "call")) === heard.name
      ? [{ night: index + 1, voice: voiceOf(heard.recording, words) }]
      : [],
  );
  return {
    voices: Object.fromEntries(voiced.map(({ night, voice }) => [`own ${night}`, voice])),
    calls: Object.fromEntries(voiced.map(({ night }) => [night, `own ${night}`])),
  };
}

function dress(map: GameMap, stock: Stock): void {
  const pictures = new Map<string, MadePicture>();
  const nameOf = (recipe: Recipe): string => {
    const name = stock.nameOf(recipe);
    pictures.set(name, stock.picture(recipe));
    return name;
  };
  const bad = stock.bad.value;
  const measured = office.value;
  const officeWidth =
    measured?.stock === stock && measured.file === officeFile(map) ? measured.width : null;
  const outfit = outfitOf({ map, builtIn: BUILT_IN, bad, officeWidth, nameOf });
  const { voices, calls } = voicesOf(map, stock);
  const offers = [...takesOf(map)]
    .filter(([, take]) => !bad.has(take.file))
    .map(
      ([name, take]) =>
        [name, { key: stock.nameOf(take), load: () => stock.recording(take) }] as const,
    );
  const callNames = map.nights.flatMap(({ callSound }) =>
    callSound ? stock.nameOf(takeOf(callSound, "call")) : [],
  );
  stock.keepOnly(new Set([...pictures.keys(), ...offers.map(([, { key }]) => key), ...callNames]));
  batch(() => {
    madePictures.value = pictures;
    ownArt.value = { ...outfit, voices, uses: { ...outfit.uses, calls } };
  });
  untracked(() => offerSounds(new Map(offers)));
}

effect(() => {
  if (worn.value) return dress(worn.value.map, worn.value.stock);
  ownArt.value = {};
  madePictures.value = new Map();
  untracked(() => offerSounds(new Map()));
});

export function putOn(
  next: { map: GameMap; files: GameFiles } | null,
  onTrouble: (message: string) => void,
): void {
  const last = worn.peek();
  const kept = last?.stock.files === next?.files ? last?.stock : undefined;
  if (kept && last?.map === next?.map) return;
  worn.value = next && { map: next.map, stock: kept ?? new Stock(next.files, onTrouble) };
  if (!kept) last?.stock.keepOnly(new Set());
}

async function measureOffice(map: GameMap, stock: Stock): Promise<void> {
  const file = officeFile(map);
  const known = office.peek();
  if (file === undefined || (known?.stock === stock && known.file === file)) return;
  const width = await stock.officeWidth(file);
  if (width !== null && worn.peek()?.stock === stock) office.value = { stock, file, width };
}

async function fetchCall(map: GameMap, stock: Stock, night: number): Promise<void> {
  const sound = map.nights[night - 1]?.callSound;
  if (!sound) return;
  const take = takeOf(sound, "call");
  const late = new Promise<null>((resolve) => setTimeout(resolve, CALL_PATIENCE_MS, null));
  const recording = await Promise.race([stock.recording(take), late]);
  call.value = recording && { name: stock.nameOf(take), recording };
}

/** The office's shape and the length of the call are the only things that need a file to be known. */
export async function readyFor(night: number): Promise<void> {
  const now = worn.peek();
  if (!now) return;
  now.stock.tryAgain();
  await Promise.all([measureOffice(now.map, now.stock), fetchCall(now.map, now.stock, night)]);
}
