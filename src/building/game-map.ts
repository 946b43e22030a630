/** A map as the rules see it: checked, with every default filled in, and plain JSON throughout. */
import type { Blackout, Decor, Door, Look, Scene, Side } from "../core/vocabulary.ts";
import type { Loudness, Named, OwnFigure, OwnGame, RoomBackdrop } from "./own-art.ts";
import type { Trigger } from "./trigger.ts";

export type Point = [x: number, y: number];

export interface Room {
  id: string;
  name: string;
  /** The camera's label, or null for a blind spot. */
  camera: string | null;
  audioOnly: boolean;
  side: Side | null;
  scene: Scene;
  /** The center. `y` grows downward. */
  at: Point;
  size: Point;
  picture?: Named<RoomBackdrop>;
}

export interface Link {
  from: string;
  to: string;
  /** Set on every link to the office, whichever end the office is, and on no other. */
  door: Door | null;
  cost: number;
  oneWay: boolean;
  sealable: boolean;
}

export interface Animatronic extends OwnFigure {
  id: string;
  name: string;
  look: Look;
  /** `#rrggbb` */
  tint: string | null;
  side: Side | null;
  avoid: string[];
  /** The first of `starts`. */
  start: string;
  /** The seed draws one of these. */
  starts: string[];
  /** It is nowhere to be seen until a trigger wakes it. */
  asleep: boolean;
  /** A key of the behaviors' registry. */
  behavior: string;
  /** Every field that its behavior declares. */
  settings: Record<string, unknown>;
}

/** How one night or one challenge differs from the rest of its map. */
export interface Changes {
  /** By id. */
  animatronics: Record<
    string,
    { start?: string | string[]; asleep?: boolean; [field: string]: unknown }
  >;
  /** Null takes a tool away. */
  tools: Record<string, Record<string, unknown> | null>;
  rules: Partial<MapRules>;
  /** Set from 12 AM, for the triggers. */
  flags: string[];
}

export interface MapNight {
  /** For each animatronic in file order, its six levels: one an hour. */
  levels: number[][];
  extraBars: number;
  call: string | null;
  callSound?: Named<Loudness>;
  changes: Changes | null;
}

export interface MapChallenge {
  id: string;
  name: string;
  description: string | null;
  /** The night that it starts from, from 1. */
  night: number;
  levels: number[][];
  extraBars: number;
  changes: Changes | null;
}

export interface MapRules {
  /** Always six. */
  hourSeconds: number[];
  drainPerBar: number;
  blackout: Blackout;
  /** The percent by which everyone speeds up with each hour of an endless shift. */
  endlessHaste: number;
}

/** For each tool that the office has, by name, every setting that the tool declares. */
export type MapTools = Partial<Record<string, Record<string, unknown>>>;

export interface GameMap extends OwnGame {
  /** The version of the rules that it was loaded under, and that its nights play by. */
  rulesVersion: number;
  /** What an exported game keeps its saves under. */
  id: string;
  name: string;
  author: string | null;
  description: string | null;
  office: string;
  decor: Decor;
  rules: MapRules;
  tools: MapTools;
  rooms: Room[];
  links: Link[];
  animatronics: Animatronic[];
  nights: MapNight[];
  triggers: Trigger[];
  challenges: MapChallenge[];
}
