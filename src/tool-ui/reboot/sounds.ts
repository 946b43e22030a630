import type { Sound } from "../../audio/sound-names.ts";
import type { PlayerView } from "../../night/player-view.ts";

export function sounds(before: PlayerView, view: PlayerView): Sound[] {
  const system = before.rebooting?.system;
  const renewed = system && (view.wear?.[system] ?? 0) <= (before.wear?.[system] ?? 0);
  const heard: Sound[] = renewed && !view.rebooting ? [{ name: "rebooted" }] : [];
  if (view.failed?.some((each) => !before.failed?.includes(each))) heard.push({ name: "failure" });
  return heard;
}

export function loops({ rebooting, failed }: PlayerView): Sound[] {
  const heard: Sound[] = rebooting ? [{ name: "rebooting" }] : [];
  if (failed?.includes("air")) heard.push({ name: "bad-air" });
  return heard;
}
