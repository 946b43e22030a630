import { signal } from "@preact/signals";
import type { GameMap } from "../../building/game-map.ts";
import { linkName } from "../../building/wording.ts";
import { isOneOf, STORY_SOUNDS, type StorySound } from "../../core/vocabulary.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { announce } from "../../ui/kit/notices.tsx";

const SOUND_WORDS: Record<StorySound, string> = {
  crash: "Something crashes down, far off",
  knock: "Something raps on wood",
  groan: "The building groans",
  drip: "Water drips",
  wind: "The wind howls",
  bell: "A bell tolls",
  sting: "A low, jarring chord",
};

const OWN_SOUND_WORDS = "A sound, somewhere in the building";

const GLANCE_MS = 2500;
const MS_PER_CHARACTER = 60;
const MOST_SHOWN = 2;

export interface StoryLine {
  text: string;
  /** It stands for a sound, so it shows only with the captions. */
  caption: boolean;
  leftMs: number;
}

/** What a map's triggers say, for as long as it takes to read, whatever the game's speed. */
export class StoryLines {
  readonly shown = signal<StoryLine[]>([]);
  private readonly map: GameMap;

  constructor(map: GameMap) {
    this.map = map;
  }

  follow(before: PlayerView, view: PlayerView): void {
    if (!view.notices || view.seconds === before.seconds) return;
    for (const { message, sound } of view.notices) {
      if (message) this.show(message, false);
      else if (sound)
        this.caption(isOneOf(STORY_SOUNDS, sound) ? SOUND_WORDS[sound] : OWN_SOUND_WORDS);
    }
    this.announceLinks("Blocked", view.cut, before.cut);
    this.announceLinks("Open again", before.cut, view.cut);
  }

  /** For a sound that is not a cue. */
  caption(words: string): void {
    this.show(`[ ${words} ]`, true);
  }

  pass(elapsedMs: number): void {
    const lines = this.shown.peek();
    for (const line of lines) line.leftMs -= elapsedMs;
    if (lines.some(({ leftMs }) => leftMs <= 0))
      this.shown.value = lines.filter(({ leftMs }) => leftMs > 0);
  }

  private show(text: string, caption: boolean): void {
    const others = this.shown.peek().filter((line) => line.text !== text);
    const leftMs = GLANCE_MS + MS_PER_CHARACTER * text.length;
    this.shown.value = [...others, { text, caption, leftMs }].slice(-MOST_SHOWN);
    announce(text);
  }

  /** The plan shows these to the eye. */
  private announceLinks(
    news: string,
    links: PlayerView["cut"] = [],
    but: PlayerView["cut"] = [],
  ): void {
    for (const [from, to] of links) {
      const same = but.some((ends) => ends.includes(from) && ends.includes(to));
      if (!same) announce(`${news}: ${linkName(this.map, from, to)}`);
    }
  }
}
