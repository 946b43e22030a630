import type { Sound } from "../../audio/sound-names.ts";
import type { PlayerView } from "../../night/player-view.ts";

function hasAnyBeyond({ sealed = [] }: PlayerView, other: PlayerView): boolean {
  return sealed.some(([from, to]) => !other.sealed?.some(([a, b]) => a === from && b === to));
}

export function sounds(before: PlayerView, view: PlayerView): Sound[] {
  const shut = hasAnyBeyond(view, before);
  const cancelled = before.sealing && !view.sealing && !shut;
  const heard: Sound[] = shut ? [{ name: "shutter-shut" }] : [];
  if (cancelled || hasAnyBeyond(before, view)) heard.push({ name: "shutter-open" });
  return heard;
}

export function loops({ sealing }: PlayerView): Sound[] {
  return sealing ? [{ name: "shutter-roll" }] : [];
}
