/** The words for the ways out of a room. */

// prettier-ignore
const SPELLINGS = {
  north: ["n", "forward", "forwards", "front", "top"], south: ["s", "back", "backward", "bottom"],
  east: ["e", "right"], west: ["w", "left"],
  northeast: ["ne"], northwest: ["nw"], southeast: ["se"], southwest: ["sw"],
  up: ["u", "upstairs", "above"], down: ["d", "downstairs", "below"],
  in: ["inside", "enter"], out: ["outside"],
};

export type Heading = keyof typeof SPELLINGS;

const HEADINGS = new Map(
  Object.entries(SPELLINGS).flatMap(([heading, others]) =>
    [heading, ...others].map((word) => [word, heading as Heading] as const),
  ),
);

const FILLERS = new Set(["to", "go", "exit", "door", "room", "id", "dir", "link", "move", "the"]);
const LONGEST_KEY = 60;

/** ["adjacent", "rooms"] for `AdjacentRooms`, `adjacent_rooms` or "Adjacent rooms". */
export function wordsOf(key: string): string[] {
  if (key.length <= LONGEST_KEY && /^[a-z\d]+$/.test(key)) return [key];
  const spaced = key.slice(0, LONGEST_KEY).replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  return spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Reads "North", "n", "n_to", "exitNorth" and "go north-east". */
export function headingOf(key: string | undefined): Heading | undefined {
  const words = wordsOf(key ?? "").filter((word) => !FILLERS.has(word));
  return HEADINGS.get(words.join(""));
}
