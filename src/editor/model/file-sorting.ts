/** Guesses where each of a heap of files belongs, and names them. */
import type { FileKind, Format } from "../../games/formats.ts";
import { looseName, stepsOf, withoutExtension } from "../../games/paths.ts";
import { isSeen, type Role, type Slot, slotsOf } from "./file-slots.ts";
import type { Plan } from "./plan.ts";

export interface Arrival {
  name: string;
  kind: FileKind;
  /** It has transparency, or is on white paper. */
  drawing: boolean;
}

const LONGEST_STEM = 40;

/** Words in a file's name that tell what it is for. */
const ROLE_WORDS: Partial<Record<Role, string[]>> = {
  office: ["office", "desk"],
  jumpscare: ["jumpscare", "scare"],
  titlePicture: ["title", "cover", "menu"],
  ending: ["ending", "end"],
  scream: ["scream", "jumpscare", "scare", "roar"],
  footsteps: ["footsteps", "steps", "footstep"],
  call: ["call", "phone"],
  music: ["music", "theme", "song", "title"],
  ambience: ["ambience", "ambiance", "ambient", "hum"],
};

/** What cameras, scanners and recorders call their files. */
const MACHINE_WORDS =
  /^(img|image|dsc[nf]?|dcim|pxl|mvimg|photo|picture|pic|screenshot|scan|untitled|whatsapp|drawing|download|file|p)$/;

function wordsOf(text: string): string[] {
  return looseName(text).match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];
}

function stemWords(fileName: string): string[] {
  return wordsOf(withoutExtension(stepsOf(fileName).at(-1) ?? ""));
}

/** "science_lab.jpg" gives "Science Lab", and "IMG_2041.jpg" nothing. */
export function nameFromFile(fileName: string): string | undefined {
  const words = stemWords(fileName);
  const numbers = words.filter((word) => /\d/.test(word));
  const madeUp = MACHINE_WORDS.test(words[0] ?? "img") || numbers.length === words.length;
  if (madeUp || numbers.join("").length > 3) return undefined;
  return words.map((word) => word.replace(/^./u, (first) => first.toUpperCase())).join(" ");
}

/** A name that is safe on any system, and that none of `taken` has in any letter case. */
export function freeFileName(wanted: string, format: Format, taken: Iterable<string>): string {
  const used = new Set(Array.from(taken, looseName));
  const letters = Array.from(stemWords(wanted).join("-") || "file");
  const stem = letters.slice(0, LONGEST_STEM).join("");
  let name = `${stem}.${format}`;
  for (let number = 2; used.has(name); number++) name = `${stem}-${number}.${format}`;
  return name;
}

/** How plainly a file's name asks for a slot. 0 if it does not. */
function claim(words: string[], { role, owner, given, key }: Slot): number {
  const has = (text: string): number => {
    const wanted = wordsOf(text).filter((word) => word !== "the");
    return wanted.every((word) => words.includes(word)) ? wanted.length : 0;
  };
  if (given && stemWords(given.file).join() === words.join() && nameFromFile(given.file))
    return 100;
  const ofOwner = owner ? Math.max(has(owner.id), has(owner.name)) : 0;
  if (role === "room" || role === "figure") return 2 * ofOwner;
  if (!ROLE_WORDS[role]?.some((word) => words.includes(word)))
    return role === "office" ? ofOwner : 0;
  return (given ? 0.5 : 1) + 2 * ofOwner + (role === "call" ? has(key) : 0);
}

function rolesFor({ kind, drawing }: Arrival): Role[] {
  if (kind === "sound") return ["call"];
  return drawing ? ["figure", "jumpscare"] : ["office", "room", "titlePicture", "ending"];
}

/**
 * For each file, a slot's key or null. Names decide first. Then drawings go to the cast, photos to the
 * office and the cameras, and recordings to the calls, wherever there is nothing yet.
 */
export function guessSlots(plan: Plan, arrivals: readonly Arrival[]): (string | null)[] {
  const free = new Set(slotsOf(plan).filter((slot) => isSeen(plan, slot)));
  const guesses = arrivals.map((): string | null => null);
  const give = (index: number, slot: Slot | undefined): void => {
    if (slot && guesses[index] === null && free.delete(slot)) guesses[index] = slot.key;
  };
  const claims = arrivals.flatMap(({ name, kind }, index) => {
    const words = stemWords(name);
    return [...free]
      .map((slot) => ({ index, slot, strength: slot.kind === kind ? claim(words, slot) : 0 }))
      .filter(({ strength }) => strength > 0);
  });
  for (const { index, slot } of claims.toSorted((a, b) => b.strength - a.strength))
    give(index, slot);
  // A photo that is called "library" is no office, so the nameless ones choose first.
  const isNamed = (index: number): number => Number(!!nameFromFile(arrivals[index].name));
  for (const index of [...arrivals.keys()].toSorted((a, b) => isNamed(a) - isNamed(b))) {
    const roles = rolesFor(arrivals[index]).filter((role) => role !== "office" || !isNamed(index));
    const empty = [...free].filter(({ given }) => !given);
    give(index, roles.flatMap((role) => empty.filter((slot) => slot.role === role))[0]);
  }
  return guesses;
}

/** The name that a room or an animatronic would take from its first picture. */
export function suggestedName(slot: Slot, fileName: string): string | undefined {
  const isNew = !slot.given && claim(stemWords(fileName), slot) === 0;
  return (isNew ? nameFromFile(fileName) : undefined) ?? slot.owner?.name;
}
