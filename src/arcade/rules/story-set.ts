/** The pizzeria as the cabinet draws it, for the rounds between nights. */
import { Grid } from "./grid.ts";

const PLAN = [
  "#############################",
  "#     ##             ##     #",
  "#  4  ##   1  2  3   ##  k  #",
  "#     ##             ##     #",
  "##   ####           ####   ##",
  "#                           #",
  "#   t   t   t        n      #",
  "x               d           #",
  "#   t   t   t      w 9g e   #",
  "#                    u      #",
  "#####   #############   #####",
  "#   #   ##  c   p  ##   #   #",
  "# s   h    l  o  r    j   z #",
  "#   #   ##         ##   #   #",
  "#############################",
];

const LETTERS = {
  "stage-left": "1",
  "stage-center": "2",
  "stage-right": "3",
  cove: "4",
  kitchen: "k",
  entrance: "x",
  dining: "d",
  table: "9",
  seat: "g",
  "table-north": "n",
  "table-west": "w",
  "table-east": "e",
  "table-south": "u",
  closet: "s",
  storeroom: "z",
  "west-hall": "h",
  "east-hall": "j",
  "left-door": "l",
  "right-door": "r",
  office: "o",
  clock: "c",
  phone: "p",
};

export type Mark = keyof typeof LETTERS;

const TILES = PLAN.join("").split("");
const FURNITURE = "t9cp";

export const TABLES = TILES.flatMap((letter, tile) => (letter === "t" ? [tile] : []));

export function tileOf(mark: Mark): number {
  return TILES.indexOf(LETTERS[mark]);
}

/** Furniture stands in the way as a gate does, and is not drawn as a wall. */
export const STORY_GRID = new Grid(
  PLAN[0].length,
  TILES.map((letter) => (letter === "#" ? "wall" : FURNITURE.includes(letter) ? "gate" : "floor")),
);
