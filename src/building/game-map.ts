/** A map as the rules see it: checked, with every default filled in, and plain JSON throughout. */
import type { Blackout, Door, Look, Scene, Side } from "../core/vocabulary.ts";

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
}

export interface Link {
  from: string;
  to: string;
  /** Set on every link to the office, whichever end the office is, and on no other. */
  door: Door | null;
  cost: number;
  oneWay: boolean;
}

export interface Animatronic {
  id: string;
  name: string;
  look: Look;
  /** `#rrggbb` */
  tint: string | null;
  side: Side | null;
  avoid: string[];
  start: string;
  /** A key of the behaviors' registry. */
  behavior: string;
  /** Every field that its behavior declares. */
  settings: Record<string, unknown>;
}

export interface MapNight {
  /** For each animatronic in file order, its six levels: one an hour. */
  levels: number[][];
  extraBars: number;
  call: string | null;
}

export interface MapRules {
  /** Always six. */
  hourSeconds: number[];
  drainPerBar: number;
  blackout: Blackout;
}

/** For each tool that the office has, by name, every setting that the tool declares. */
export type MapTools = Partial<Record<string, Record<string, unknown>>>;

export interface GameMap {
  /** The version of the rules that it was loaded under, and that its nights play by. */
  rulesVersion: number;
  name: string;
  author: string | null;
  description: string | null;
  office: string;
  rules: MapRules;
  tools: MapTools;
  rooms: Room[];
  links: Link[];
  animatronics: Animatronic[];
  nights: MapNight[];
}
