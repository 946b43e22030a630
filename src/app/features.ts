/** The parts of the game that the title screen does not wait for. */
import { onDemand } from "./on-demand.tsx";

export const NightScreen = onDemand("night", async () => {
  return (await import("./night/night-screen.tsx")).NightScreen;
});

export const Editor = onDemand("editor", async () => {
  return (await import("../editor/ui/editor.tsx")).Editor;
});

export const TapeReview = onDemand("tape player", async () => {
  return (await import("../review/tape-review.tsx")).TapeReview;
});

export const Arcade = onDemand("arcade", async () => {
  return (await import("../arcade/view/arcade.tsx")).Arcade;
});
