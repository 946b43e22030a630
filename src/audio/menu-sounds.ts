/** The title's music and the menus' blips. Their file is fetched only after the first gesture. */
import { loadBank } from "./banks.ts";
import { hasGestured, onAudioChange } from "./mixer.ts";
import { Track } from "./track.ts";

const track = new Track();
let wanted = false;
let requested = false;

onAudioChange(loadIfWanted);

export function playMenuSound(name: "move" | "choose"): void {
  wanted = true;
  loadIfWanted();
  track.play({ name: `menu-${name}` });
}

export function setTitleMusic(playing: boolean): void {
  wanted ||= playing;
  loadIfWanted();
  track.setLoops(playing ? [{ name: "title-music" }] : []);
}

function loadIfWanted(): void {
  if (!wanted || requested || !hasGestured()) return;
  requested = true;
  void loadBank("title");
}
