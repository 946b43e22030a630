import type { Look } from "../../src/core/vocabulary.ts";
import type { Animatronic, GameMap } from "../../src/building/game-map.ts";
import type { Cue, PlayerView } from "../../src/night/player-view.ts";

function animatronic(name: string, look: Look) {
  return { id: name.toLowerCase(), name, look } as Animatronic;
}

/** Sound reads nothing of a map but its cast, its doors and its decor. */
export const MAP = {
  decor: "pizzeria",
  tools: { doors: { at: ["left", "right", "vent"] } } as GameMap["tools"],
  animatronics: [
    animatronic("Freddy", "bear"),
    animatronic("Bonnie", "rabbit"),
    animatronic("Chica", "chicken"),
    animatronic("Foxy", "fox"),
    animatronic("Twin", "rabbit"),
  ],
} as GameMap;

export function view(changes: Partial<PlayerView> = {}): PlayerView {
  return {
    seconds: 1,
    hour: 0,
    power: 100,
    bars: 1,
    shut: [],
    light: null,
    monitor: false,
    camera: "stage",
    seen: [],
    cues: [],
    blackout: null,
    outcome: null,
    caught: null,
    ...changes,
  };
}

export function cue(changes: Partial<Cue> = {}): Cue {
  return { t: 1, kind: "footsteps", who: "bonnie", door: "left", distance: "near", ...changes };
}
