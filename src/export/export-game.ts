/** Puts an export together from a map, its prepared files and the built player. */
import { strFromU8, strToU8 } from "fflate";
import type { Contents } from "../art/exported-contents.ts";
import type { GameMap } from "../building/game-map.ts";
import { crc32 } from "../games/crc.ts";
import { type Format, MEDIA_TYPES } from "../games/formats.ts";
import type { GameFile } from "../games/load-game.ts";
import { writeZip } from "../games/write-zip.ts";
import { filesNamedBy } from "../map/own-files.ts";
import { bakedNeeds, namesIn } from "./baked-needs.ts";
import { pageOf, type PageParts } from "./page.ts";
import type { Player } from "./player.ts";
import { trimMap } from "./trim-map.ts";

/** A `LoadedGame` without errors, whose files have been through `prepareFile`. */
export interface ReadyGame {
  text: string;
  map: GameMap;
  files: readonly GameFile[];
}

export type ExportForm = "folder" | "zip" | "html";

/** By their paths, which are all in lower case. */
export type ExportedFiles = Map<string, Uint8Array<ArrayBuffer>>;

interface Part {
  name: string;
  bytes: Uint8Array;
  /** It is an element of the page, which may come from anywhere. */
  shown?: boolean;
}

const ICON = "public/icon.svg";
/** itch.io takes 1,000 files, and the page, the code and the licenses are three. */
const MOST_PARTS_IN_ZIP = 997;
/** A multiple of 3, so that the pieces of base64 join. */
const PIECE_BYTES = 3 * 8192;

function dataUrl({ name, bytes }: Part): string {
  const pieces: string[] = [];
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    pieces.push(btoa(strFromU8(bytes.subarray(at, at + PIECE_BYTES), true)));
  }
  const type = name === ICON ? "image/svg+xml" : MEDIA_TYPES[name.split(".").at(-1) as Format];
  return `data:${type};base64,${pieces.join("")}`;
}

/** It changes with the content, so that no cache can mix two exports. */
function pathOf({ name, bytes }: Part): string {
  const stamp = crc32(bytes).toString(16).padStart(8, "0");
  return name.toLowerCase().replace(/(?=\.\w+$)/, `-${stamp}`);
}

async function bakedPart(player: Player, name: string, shown: boolean): Promise<Part> {
  const path = player.baked[name];
  if (!path) throw new Error(`The player lacks ${name}. Update or reload the game, and try again.`);
  return { name, bytes: await player.read(path), shown };
}

async function gather(
  game: ReadyGame,
  player: Player,
): Promise<{ map: GameMap; parts: Part[]; contents: Omit<Contents, "addresses"> }> {
  const names = game.files.map(({ format }, index) => `own/${index + 1}.${format}`);
  const spellings = new Map(
    game.files.flatMap(({ uses }, index) => uses.map(({ file }) => [file, names[index]] as const)),
  );
  const { text, map } = trimMap(game, (file) => spellings.has(file));
  const named = filesNamedBy(map).map(({ file }) => file);
  const own = [...spellings].filter(([file]) => named.includes(file));
  const needs = bakedNeeds(map, new Set(named.filter((file) => !spellings.has(file))));
  const baked = namesIn(needs).map((name) =>
    bakedPart(player, name, !needs.fetched.includes(name)),
  );
  const parts = game.files
    .map(({ bytes }, index): Part => ({ name: names[index], bytes }))
    .filter(({ name }) => own.some(([, used]) => used === name));
  parts.push(...(await Promise.all(baked)));
  return { map, parts, contents: { id: map.id, text, own } };
}

/**
 * In a zip, what the game fetches is wrapped in scripts. That costs nothing once zipped, and a sandboxed
 * frame or a page on a disk may load a script where it may fetch nothing.
 */
async function filesOf(game: ReadyGame, player: Player, form: ExportForm): Promise<ExportedFiles> {
  const { map, parts, contents } = await gather(game, player);
  const files: ExportedFiles = new Map();
  const add = (path: string, bytes: Uint8Array): string => {
    files.set(path, bytes as Uint8Array<ArrayBuffer>);
    return path;
  };
  const largestFirst = parts.toSorted((a, b) => b.bytes.length - a.bytes.length);
  const inPage = new Set(form === "zip" ? largestFirst.slice(MOST_PARTS_IN_ZIP) : []);
  const place = (part: Part): string => {
    if (form === "html" || inPage.has(part)) return dataUrl(part);
    if (form === "folder" || part.shown) return add(pathOf(part), part.bytes);
    const script = `document.currentScript.file = "${dataUrl(part)}";\n`;
    return add(`${pathOf(part)}.js`, strToU8(script));
  };
  const addresses = Object.fromEntries(parts.map((part) => [part.name, place(part)]));
  const { script: code, licenses, style } = player;
  let script: PageParts["script"] = { code, licenses };
  if (form !== "html") {
    const part = { name: "player.js", bytes: strToU8(code) };
    script = { address: add(pathOf(part), part.bytes) };
    add("licenses.md", strToU8(licenses));
  }
  const icon = dataUrl(await bakedPart(player, ICON, true));
  const page = pageOf({ map, contents: { ...contents, addresses }, style, icon, script });
  return new Map([["index.html", strToU8(page) as Uint8Array<ArrayBuffer>], ...files]);
}

/** For any web host, in any folder of it. */
export function exportFolder(game: ReadyGame, player: Player): Promise<ExportedFiles> {
  return filesOf(game, player, "folder");
}

/** A zip for itch.io, or one page that plays from a disk. */
export async function exportFile(
  game: ReadyGame,
  player: Player,
  form: "zip" | "html",
): Promise<Uint8Array<ArrayBuffer>> {
  const files = await filesOf(game, player, form);
  return form === "zip" ? writeZip(files) : (files.get("index.html") as Uint8Array<ArrayBuffer>);
}
