/** `window.untilSix`, for scripts and tests. */
import { TICK_MS, toMs } from "../../core/time.ts";
import { pollGamepads } from "../../input/gamepad.ts";
import { checkCommand, type Command } from "../../night/command.ts";
import type { NightLoop } from "./night-loop.ts";

export function exposeToScripts({ live, controls, stage }: NightLoop): void {
  const untilSix = {
    view: () => live.night.view(),
    inspect: () => ({ ...live.night.inspect(), setup: live.night.setup }),
    send(command: Command): void {
      // What is no command has no place on a tape, and must not stop the script that sent it.
      try {
        command = checkCommand(command);
      } catch (error) {
        return console.warn((error as Error).message);
      }
      live.send(command);
    },
    advance(seconds: number): void {
      pollGamepads();
      controls.followHeld();
      const ticks = Math.round(toMs(seconds) / TICK_MS);
      for (let tick = 0; tick < ticks && !live.night.outcome; tick++) live.tick();
    },
    buttonCenter: stage.buttonCenter.bind(stage),
  };
  Object.assign(window, { untilSix });
}
