/** What a room's id and name say about it. */
import type { Door, SCENES_OF } from "../core/vocabulary.ts";

/** A hall and a corner each have a picture for either side. */
export type Setting =
  Exclude<(typeof SCENES_OF.pizzeria)[number], `${string}-${string}`> | "hall" | "corner";

/** The first match wins, so that a "dining hall" is no hall and a "stage closet" no stage. */
const SETTINGS: [Setting, RegExp][] = [
  ["vent", /\b(vents?|ducts?|shaft|crawl\w*|chute)\b/],
  ["corner", /\b(corner|doorway|alcove|nook)\b/],
  ["closet", /\b(closet|suppl\w+|stor(e|age|eroom)|janitor\w*|cupboard|pantry|lockers?|broom)\b/],
  ["backstage", /\b(back ?stage|parts|workshop|repairs?|dressing|costumes?|props?|attic)\b/],
  ["cove", /\b(cove|pirates?|curtains?|den|lair|puppets?)\b/],
  ["restrooms", /\b((rest|bath|wash) ?rooms?|toilets?|wc|lavatory|showers?|laundry)\b/],
  ["kitchen", /\b(kitchens?|galley|bakery|freezer|scullery|ovens?)\b/],
  ["boiler", /\b(boiler|furnace|generator|basement|cellar|utility|pumps?|engine|maintenance)\b/],
  ["arcade", /\b(arcade|games?|prizes?|pinball|play ?room|tokens?)\b/],
  ["stage", /\b(stage|show|theat(er|re)|bandstand|auditorium)\b/],
  ["dining", /\b(din(ing|er)|party|cafe\w*|banquet|lobby|foyer|ballroom|lounge|atrium)\b/],
  ["hall", /\b(hall(way)?s?|corridor|passage\w*|stair\w*|tunnel|gallery|walkway|aisle)\b/],
];

const DOOR_WORDS: [Door, RegExp][] = [
  ["vent", SETTINGS[0][1]],
  ["left", /\b(left|west)\b/],
  ["right", /\b(right|east)\b/],
];

function firstMatch<T>(table: [T, RegExp][], text: string): T | null {
  const spaced = text.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[\d_-]/g, " ");
  const words = spaced.toLowerCase();
  return table.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
}

export function settingNamedIn(text: string): Setting | null {
  return firstMatch(SETTINGS, text);
}

export function doorNamedIn(text: string): Door | null {
  return firstMatch(DOOR_WORDS, text);
}
