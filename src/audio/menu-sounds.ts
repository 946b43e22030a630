/** The title's music and the menus' blips. Their file is fetched only after the first gesture. */
import { loadBank } from "./banks.ts";
import { hasGestured, onAudioChange } from "./mixer.ts";
import { isOffered, loadOwnSound, ownIfLoaded } from "./own-sounds.ts";
import { Track } from "./track.ts";

const track = new Track();
let wanted = false;
let requested = false;
let musicOn = false;

onAudioChange(() => setTitleMusic(musicOn));

export function playMenuSound(name: "move" | "choose"): void {
  wanted = true;
  loadIfWanted();
  track.play({ name: `menu-${name}` });
}

export function setTitleMusic(playing: boolean): void {
  wanted ||= playing;
  loadIfWanted();
  musicOn = playing;
  const isOwn = isOffered("own-music");
  if (playing && isOwn && hasGestured()) void loadOwnSound("own-music");
  const music = ownIfLoaded({ name: "title-music", own: "own-music" });
  // A game with music of its own is silent until that comes.
  track.setLoops(playing && (!isOwn || music.name === "own-music") ? [music] : []);
}

function loadIfWanted(): void {
  if (!wanted || requested || !hasGestured()) return;
  requested = true;
  void loadBank("title");
}
