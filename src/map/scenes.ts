import { hashText } from "../core/hash.ts";
import type { Decor, Door, Scene, Side } from "../core/vocabulary.ts";
import { doorNamedIn, type Setting, settingNamedIn } from "./words.ts";

export interface SceneClues {
  id: string;
  name: string;
  side: Side | null;
  links: number;
  /** The office door that it lies behind. */
  door: Door | null;
  rightOfOffice: boolean;
}

const DEAD_ENDS: Setting[] = ["closet", "backstage", "restrooms", "boiler", "kitchen"];
const HUBS: Setting[] = ["dining", "arcade"];

/** What each other building has in the place of the pizzeria's rooms. */
const LIKENESSES: Record<Setting, Record<Exclude<Decor, "pizzeria">, Scene>> = {
  stage: {
    warehouse: "scrapyard",
    showboat: "saloon",
    "clock-tower": "niches",
    "ghost-train": "platform",
  },
  dining: {
    warehouse: "racks",
    showboat: "saloon",
    "clock-tower": "belfry",
    "ghost-train": "wax-banquet",
  },
  cove: {
    warehouse: "costume-rail",
    showboat: "brig",
    "clock-tower": "niches",
    "ghost-train": "siding",
  },
  backstage: {
    warehouse: "workshop",
    showboat: "hold",
    "clock-tower": "ringing-room",
    "ghost-train": "mouth-gate",
  },
  closet: {
    warehouse: "costume-rail",
    showboat: "hold",
    "clock-tower": "weight-shaft",
    "ghost-train": "siding",
  },
  restrooms: {
    warehouse: "loading-dock",
    showboat: "wet-deck",
    "clock-tower": "parapet",
    "ghost-train": "mirrors",
  },
  kitchen: {
    warehouse: "workshop",
    showboat: "engine-room",
    "clock-tower": "ringing-room",
    "ghost-train": "wax-banquet",
  },
  hall: {
    warehouse: "aisle",
    showboat: "companionway",
    "clock-tower": "spiral-stair",
    "ghost-train": "dark-track",
  },
  corner: {
    warehouse: "cage-corner",
    showboat: "landing",
    "clock-tower": "dial-walk",
    "ghost-train": "halt",
  },
  arcade: {
    warehouse: "scrapyard",
    showboat: "wet-deck",
    "clock-tower": "belfry",
    "ghost-train": "mirrors",
  },
  boiler: {
    warehouse: "conveyor",
    showboat: "engine-room",
    "clock-tower": "gears",
    "ghost-train": "mouth-gate",
  },
  vent: {
    warehouse: "conveyor",
    showboat: "steam-duct",
    "clock-tower": "parapet",
    "ghost-train": "coal-chute",
  },
};

function settingByLinks({ id, links, door }: SceneClues): Setting {
  if (door) return door === "vent" ? "vent" : "corner";
  if (links === 2) return "hall";
  const choices = links < 2 ? DEAD_ENDS : HUBS;
  return choices[(hashText(id) >>> 0) % choices.length];
}

/** A picture for a room that names none: by its id and name, else by its links. */
export function guessScene(clues: SceneClues, decor: Decor): Scene {
  const words = `${clues.id} ${clues.name}`;
  const setting = settingNamedIn(words) ?? settingByLinks(clues);
  if (decor !== "pizzeria") return LIKENESSES[setting][decor];
  if (setting !== "hall" && setting !== "corner") return setting;
  const told = [clues.door, clues.side, doorNamedIn(words)].find(
    (side) => side === "left" || side === "right",
  );
  return `${setting}-${told ?? (clues.rightOfOffice ? "right" : "left")}`;
}
