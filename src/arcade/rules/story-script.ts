/** What happens in the round after each night. */
import { Random } from "../../core/random.ts";
import type { Mark } from "./story-set.ts";

export type Role =
  | "bear"
  | "rabbit"
  | "chicken"
  | "fox"
  | "mother"
  | "father"
  | "child"
  /** Badge 41, when the player is someone else. */
  | "old-guard";

export interface Scenery {
  dark: boolean;
  cake: "kitchen" | "carried" | "table";
  candle: boolean;
  /** Who carries or wears the paper hat. */
  hat: Role | "player" | null;
  /** The player is badge 41. */
  asOldGuard: boolean;
  /** The player cannot walk: he is being carried, or has been seated. */
  hold: "carried" | "seated" | null;
  wire: boolean;
  /** The rack fills the screen, with this many of its two cards punched. */
  cards: number | null;
  asleep: boolean;
}

export interface Beat {
  say: string;
  /** It lasts until the player gets there. Without a goal, it lasts as long as reading takes. */
  goal?: Mark;
  send?: Partial<Record<Role, Mark | "player">>;
  set?: Partial<Scenery>;
}

export interface Script {
  title: string;
  start: Mark;
  cast: Partial<Record<Role, Mark>>;
  beats: Beat[];
}

export const USUAL_SCENERY: Scenery = {
  dark: false,
  cake: "table",
  candle: true,
  hat: null,
  asOldGuard: false,
  hold: null,
  wire: false,
  cards: null,
  asleep: false,
};

const BAND = {
  rabbit: "stage-left",
  bear: "stage-center",
  chicken: "stage-right",
  fox: "cove",
} as const;

const AT_THE_TABLE = {
  rabbit: "table-west",
  bear: "table-north",
  chicken: "table-east",
  fox: "table-south",
} as const;

const CLOSING_IN = { rabbit: "player", bear: "player", chicken: "player", fox: "player" } as const;

const SCRIPTS: Script[] = [
  {
    title: "Two cards",
    start: "entrance",
    cast: BAND,
    beats: [
      { say: "Closing time. Check on the band.", goal: "stage-center" },
      { say: "They are facing table nine. Go and look.", goal: "table" },
      { say: "One candle, still lit. Go and punch out.", goal: "clock" },
      { say: "Two cards in the rack. One is gray with dust.", set: { cards: 0 } },
      { say: "Badge 41 has not clocked out." },
    ],
  },
  {
    title: "Table nine",
    start: "dining",
    cast: { ...BAND, mother: "table-west", father: "table-east", child: "seat" },
    beats: [
      {
        say: "Eleven years ago. Fetch the birthday cake.",
        goal: "kitchen",
        set: { cake: "kitchen" },
      },
      { say: "Take it to table nine.", goal: "table", set: { cake: "carried" } },
      { say: "Make a wish...", set: { cake: "table" } },
      {
        say: "The lights fail. The family goes home.",
        set: { dark: true },
        send: { mother: "entrance", father: "entrance", child: "entrance" },
      },
      { say: "Nobody tells the band.", send: AT_THE_TABLE },
      { say: "One candle burns on." },
    ],
  },
  {
    title: "Any face",
    start: "dining",
    cast: AT_THE_TABLE,
    beats: [
      {
        say: "The band is looking for its guest. Hide.",
        goal: "closet",
        set: { hat: "bear" },
        send: { rabbit: "kitchen", bear: "stage-center", chicken: "storeroom", fox: "cove" },
      },
      {
        say: "They try every room. Run for the kitchen.",
        goal: "kitchen",
        send: { rabbit: "cove", bear: "closet", chicken: "office", fox: "west-hall" },
      },
      { say: "They do not remember the face.", set: { dark: true }, send: CLOSING_IN },
      { say: "Any face will do." },
    ],
  },
  {
    title: "Badge 41",
    start: "office",
    cast: { rabbit: "west-hall", bear: "closet", chicken: "east-hall", fox: "storeroom" },
    beats: [
      {
        say: "You are badge 41. Listen at the right door.",
        goal: "right-door",
        set: { asOldGuard: true, dark: true, hat: "bear" },
      },
      { say: "Nothing. They must have gone. Open the left door.", goal: "left-door" },
      { say: "Too soon.", send: CLOSING_IN },
      { say: "They carry you to table nine.", goal: "seat", set: { hold: "carried" } },
      { say: "They are so happy.", set: { hold: "seated" }, send: AT_THE_TABLE },
      { say: "They put a paper hat on you. Correction. On him.", set: { hat: "player" } },
    ],
  },
  {
    title: "The wire",
    start: "left-door",
    cast: { ...BAND, "old-guard": "seat" },
    beats: [
      {
        say: "The telephone is ringing. Answer it.",
        goal: "phone",
        set: { dark: true, hat: "old-guard" },
      },
      { say: "There is no tape inside. Follow the wire.", goal: "table", set: { wire: true } },
      { say: "It ends under table nine. Someone is holding it." },
      { say: '"This message is not a recording."' },
    ],
  },
  {
    title: "Six o'clock",
    start: "dining",
    cast: { ...AT_THE_TABLE, "old-guard": "seat" },
    beats: [
      {
        say: "6:00 AM. Punch the dusty card first.",
        goal: "clock",
        set: { dark: true, hat: "old-guard" },
      },
      { say: "Badge 41, out. Hours worked: 96,414.", set: { cards: 1 } },
      { say: "Someone lets out a long breath.", set: { cards: null } },
      {
        say: "The candle goes out.",
        set: { candle: false, dark: false, hat: null },
        send: { ...BAND, "old-guard": "entrance" },
      },
      { say: "On the stage, four heads sink.", set: { asleep: true } },
      { say: "Punch your own card.", goal: "clock" },
      { say: "Under it, folded flat, is a paper hat.", set: { cards: 2 } },
    ],
  },
];

const ROUNDS: [Mark, string][] = [
  ["cove", "Check the cove."],
  ["kitchen", "Check the kitchen."],
  ["closet", "Check the closet."],
  ["storeroom", "Check the storeroom."],
];

function plainRound(night: number): Script {
  const checks = new Random(night, "rounds").shuffled(ROUNDS).slice(0, 2);
  return {
    title: "Morning rounds",
    start: "office",
    cast: BAND,
    beats: [
      ...checks.map(([goal, say]) => ({ goal, say, set: { candle: false, asleep: true } })),
      { say: "All quiet. Go home.", goal: "entrance" },
    ],
  };
}

export function scriptAfter(night: number): Script {
  return SCRIPTS[night - 1] ?? plainRound(night);
}
