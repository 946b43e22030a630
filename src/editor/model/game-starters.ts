/** What Make a game begins with: one building for ten photos and two drawings, in four offices. */
import type { Point } from "../../building/game-map.ts";
import type { Scene } from "../../core/vocabulary.ts";
import { FORMAT_VERSION } from "../../map/limits.ts";
import { printMap } from "../../map/print.ts";
import type { MapFile } from "../../map/schema.ts";

export interface Office {
  name: string;
  pitch: string;
  tools?: object;
  drainPerBar?: number;
  /** The fields of the two in the cast, beyond their names and starts. */
  stalker: object;
  drifter?: object;
}

const CRAWLER = {
  behavior: "tracker",
  stoppedBy: [],
  everySeconds: 7,
  doorWait: [14, 16],
  restSeconds: 15,
};
const FOOLED = { stoppedBy: ["mask"], doorWait: [6, 7] };

export const OFFICES: Office[] = [
  {
    name: "Doors",
    pitch: "Shut them out, and make the power last.",
    stalker: { behavior: "hunter" },
  },
  {
    name: "Mask",
    pitch: "No doors. Put on the mask when one looks in.",
    tools: { doors: false, mask: true },
    stalker: { behavior: "wanderer", ...FOOLED },
    drifter: FOOLED,
  },
  {
    name: "Lure",
    pitch: "No door stops one of them. Draw it off with a sound.",
    tools: { lure: { rechargeSeconds: 4, holdSeconds: 6 } },
    drainPerBar: 0.1,
    stalker: { ...CRAWLER, lured: true },
  },
  {
    name: "Shutters",
    pitch: "No door stops one of them. Seal the way ahead of it.",
    tools: { seal: true },
    drainPerBar: 0.1,
    stalker: CRAWLER,
  },
];

const ROOMS: [id: string, scene: Scene, x: number, y: number][] = [
  ["back-room", "backstage", -4, -15],
  ["storeroom", "closet", 4, -15],
  ["west-room", "kitchen", -8, -10],
  ["big-room", "dining", 0, -10],
  ["east-room", "arcade", 8, -10],
  ["left-hall", "hall-left", -8, -5],
  ["right-hall", "hall-right", 8, -5],
  ["left-corner", "corner-left", -8, 0],
  ["right-corner", "corner-right", 8, 0],
];

const SIZE: Point = [6, 3.5];

const LINKS = [
  ["back-room", "big-room"],
  ["storeroom", "big-room"],
  ["big-room", "west-room"],
  ["big-room", "east-room"],
  ["west-room", "left-hall"],
  ["east-room", "right-hall"],
  ["left-hall", "left-corner"],
  ["right-hall", "right-corner"],
];

/** Both walk from the first night, which is the one that a maker shows to friends. */
const LEVELS = [
  [3, 5],
  [4, 8],
  [5, 11],
  [6, 14],
  [8, 17],
];

/** `id` names its players' saves, so they outlast a change of title. */
export function starterGame(office: Office, name: string, id: string): string {
  const { tools, drainPerBar, stalker, drifter } = office;
  const sealable = (to: string): true | undefined =>
    (tools && "seal" in tools && /hall|corner/.test(to)) || undefined;
  const file = {
    formatVersion: FORMAT_VERSION,
    id,
    name,
    rules: drainPerBar && { drainPerBar },
    tools,
    rooms: [
      ...ROOMS.map(([room, scene, ...at]) => ({ id: room, scene, at, size: SIZE })),
      { id: "office", at: [0, 0] as Point, size: SIZE },
    ],
    links: [
      ...LINKS.map(([from, to]) => ({ from, to, sealable: sealable(to) })),
      { from: "left-corner", to: "office", door: "left" },
      { from: "right-corner", to: "office", door: "right" },
    ],
    animatronics: [
      { id: "stalker", look: "bear", start: "back-room", ...stalker },
      { id: "drifter", look: "rabbit", start: "storeroom", behavior: "wanderer", ...drifter },
    ],
    nights: LEVELS.map(([first, second]) => ({ levels: { stalker: first, drifter: second } })),
  };
  return printMap(file as MapFile);
}
