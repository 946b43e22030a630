import { hashText } from "../core/hash.ts";
import type { Door, Scene, Side } from "../core/vocabulary.ts";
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

function settingByLinks({ id, links, door }: SceneClues): Setting {
  if (door) return door === "vent" ? "vent" : "corner";
  if (links === 2) return "hall";
  const choices = links < 2 ? DEAD_ENDS : HUBS;
  return choices[(hashText(id) >>> 0) % choices.length];
}

/** A picture for a room that names none: by its id and name, else by its links. */
export function guessScene(clues: SceneClues): Scene {
  const words = `${clues.id} ${clues.name}`;
  const setting = settingNamedIn(words) ?? settingByLinks(clues);
  if (setting !== "hall" && setting !== "corner") return setting;
  const told = [clues.door, clues.side, doorNamedIn(words)].find(
    (side) => side === "left" || side === "right",
  );
  return `${setting}-${told ?? (clues.rightOfOffice ? "right" : "left")}`;
}
