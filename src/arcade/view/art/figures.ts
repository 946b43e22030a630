/** Everyone who walks. */
import type { Heading } from "../../rules/grid.ts";
import type { ChaserKind } from "../../rules/maze.ts";
import { type Mover, TILE_UNITS } from "../../rules/mover.ts";
import { mirrored, sheet, type Sprite } from "./sprite.ts";

const [GUARD_FRONT, GUARD_SIDE, GUARD_BACK, GUEST, CHILD] = sheet(`
  ....bbbbb....  ...bbbbb.....  ....bbbbb....  ....OOOOO....  .............
  ...bbbybbb...  ..bbbbbyb....  ...bbbbbbb...  ...OOOOOOO...  .............
  ...BBBBBBB...  ..BBBBBBBBB..  ...BBBBBBB...  ...OsssssO...  .............
  ...sssssss...  ..OOsssss....  ...OOOOOOO...  ...sksssks...  ....OOOOO....
  ...sksssks...  ..Osssskss...  ...sOOOOOs...  ...sssssss...  ...OsssssO...
  ...sssssss...  ...ssssss....  ...ssOOOss...  ....sssss....  ...sksssks...
  ....sssss....  ....ssss.....  ....sssss....  ...ccccccc...  ...sssssss...
  ..bbbwkwbbb..  ...bbbbw...gy  ..bbbbbbbbb..  ..ccccccccc..  ....sssss....
  .bbybbkbbbbb.  ...bBBBsgggwy  .bbbbbbbbbbb.  ..scccccccs..  ...sccccss...
  .s.bbbkbbb.s.  ...bbbbb...gy  .s.bbbbbbb.s.  ...ccccccc...  ....ccccc....
  ...BBByBBB...  ...BBBBy.....  ...BBBBBBB...  ...BBBBBBB...  ....BBBBB....
`);

const [BEAR, RABBIT, CHICKEN, FOX, SPARE] = sheet(`
  .....GGG.....  ..vv.....vv..  .....y.y.....  .r.........r.  ......r......
  .oo..GGG..oo.  ..vp.....pv..  ......yy.....  .rr.......rr.  ......g......
  oOOoGGGGGoOOo  ..vp.....pv..  ...yyyyyyy...  .rRr..r..rRr.  ..ggggggggg..
  .oooooooooOo.  ..vvvvvvvvv..  ..yyyyyyyyy..  .rrrrrrrkrrr.  ..gGGGgGGGg..
  ..oOOoooOOo..  .vvVVvvvVVvv.  .yyppyyyppyy.  ..rRRrrkkkr..  .ggGGGgGGGgg.
  .ooeeoooeeoo.  .vveevvveevv.  .yyeeyyyeeyy.  .rreerrkkkkk.  .ggeeGgGeegg.
  .ooeeoooeeoo.  .vveevvveevv.  .yyeeYYYeeyy.  rrreerrrkkrrr  ..geegggeeg..
  .oootkkktooo.  .vvvwwpwwvvv.  .yyYYYYYYYyy.  .rrrttkttrrr.  ..ggggggggg..
  ..ottttttto..  ..vwwwwwwwv..  ..yYwkwkwYy..  ...rwkwkwr..g  ...wkwkwkw...
  ...okwkwko...  ...vkwkwkv...  .y.yYYYYYy.y.  ....kwkwk..g.  ...ggggggg...
  .ooooGGGoooo.  .vvvvrRrvvvv.  .yywwwpwwwyy.  .rrrrtttrrrrg  .g.GGgggGG.g.
`);

const FRONT_LEGS = sheet(`
  ...LLL.LLL...  ...LLL.LLL...  ...LLL.LLL...
  ...FFF.FFF...  ...FFF.......  .......FFF...
`);

const SIDE_LEGS = sheet(`
  ....LLL......  ...LL.LL.....  ..LLL..LLF...
  ....FFFF.....  ...FF.FFF....  ..F.....FF...
`);

/** Standing, one foot, standing, the other foot. */
const GAIT = [0, 1, 0, 2];
const EYE_ROW = 5;

export type Figure = ChaserKind | "guard" | "old-guard" | "mother" | "father" | "child";

/** `fading` is the end of a fright. `eyes` leaves nothing else. */
export type Mood = "usual" | "frightened" | "fading" | "eyes" | "asleep";

const GUARD_INKS = { L: "#2f55b8", F: "#c8cad8" };
const DUST = { b: "#8c8f98", B: "#5c5f6a", s: "#c9c6bc", y: "#b0a678", O: "#77726a" };

const FIGURES: Record<Figure, Sprite> = {
  guard: { ...GUARD_FRONT, inks: GUARD_INKS },
  "old-guard": { ...GUARD_FRONT, inks: { ...DUST, L: DUST.B, F: DUST.b } },
  mother: { ...GUEST, inks: { ...GUARD_INKS, c: "#ff9cc8", B: "#ff9cc8", L: "#f4bf94" } },
  father: { ...GUEST, inks: { ...GUARD_INKS, O: "#54566a" } },
  child: { ...CHILD, inks: { ...GUARD_INKS, c: "#ffd83c" } },
  bear: { ...BEAR, inks: { L: "#c07a34", F: "#7c4620" } },
  rabbit: { ...RABBIT, inks: { L: "#a17bf0", F: "#6a48b8" } },
  chicken: { ...CHICKEN, inks: { L: "#ffd83c", F: "#f58a1f" } },
  fox: { ...FOX, inks: { L: "#7c4620", F: "#9a9cb0" } },
  spare: { ...SPARE, inks: { L: "#54566a", F: "#9a9cb0" } },
};

function allOver(light: string, dark: string, eye: string): Record<string, string> {
  const each = (letters: string, ink: string): string[][] => Array.from(letters, (l) => [l, ink]);
  const inks = [...each("ovyrgL", light), ...each("OVYRGtpF", dark), ...each("ew", eye)];
  return Object.fromEntries(inks) as Record<string, string>;
}

const CLEAR = "transparent";
const MOOD_INKS: Record<Mood, Record<string, string>> = {
  usual: {},
  frightened: allOver("#1fa896", "#0f5f5c", "#d6fff4"),
  fading: allOver("#b8e6dc", "#6aa8a0", "#ee4638"),
  eyes: { ...allOver(CLEAR, CLEAR, CLEAR), k: CLEAR, e: "#ffffff" },
  asleep: { e: "#14101c" },
};

/** Each eye is two dots square, and its pupil takes the side that it looks to. */
function looking(rows: readonly string[], heading: Heading): string[] {
  const pupils = { left: ["ke", "ke"], right: ["ek", "ek"], up: ["kk", "ee"], down: ["ee", "kk"] };
  return rows.map((row, index) => row.replaceAll("ee", pupils[heading][index - EYE_ROW] ?? "ee"));
}

function compose(figure: Figure, heading: Heading, frame: number, mood: Mood): Sprite {
  const { rows, inks } = FIGURES[figure];
  const isGuard = rows === GUARD_FRONT.rows;
  const sideways = isGuard && (heading === "left" || heading === "right");
  const guardBody = sideways ? GUARD_SIDE : heading === "up" ? GUARD_BACK : GUARD_FRONT;
  const awake = isGuard ? guardBody.rows : mood === "eyes" ? rows : looking(rows, heading);
  const body = mood === "asleep" ? [".".repeat(13), ...rows.toSpliced(4, 1)] : awake;
  const legs = (sideways ? SIDE_LEGS : FRONT_LEGS)[frame].rows;
  const sprite = { rows: [...body, ...legs], inks: { ...inks, ...MOOD_INKS[mood] } };
  return sideways && heading === "left" ? mirrored(sprite) : sprite;
}

const composed = new Map<string, Sprite>();

/** The same arguments give the same object, which the screen keeps enlarged. */
export function pose(figure: Figure, heading: Heading, frame = 0, mood: Mood = "usual"): Sprite {
  const key = `${figure} ${heading} ${frame} ${mood}`;
  if (!composed.has(key)) composed.set(key, compose(figure, heading, frame, mood));
  return composed.get(key) as Sprite;
}

export function walking(figure: Figure, mover: Mover, mood: Mood = "usual"): Sprite {
  const frame = mover.moving ? GAIT[Math.floor((mover.walked * 2) / TILE_UNITS) % 4] : 0;
  return pose(figure, mover.heading, frame, mood);
}
