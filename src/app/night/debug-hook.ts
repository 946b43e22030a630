/** `window.untilSix`, for scripts and tests. */
import { TICK_MS, toMs } from "../../core/time.ts";
import { pollGamepads } from "../../input/gamepad.ts";
import type { Command } from "../../night/command.ts";
import type { Watch } from "./watch.ts";

export function exposeToScripts({ session, desk, stage }: Watch): void {
  const untilSix = {
    view: () => session.night.view(),
    inspect: () => ({ ...session.night.inspect(), setup: session.night.setup }),
    send: (command: Command) => session.send(command),
    advance(seconds: number): void {
      pollGamepads();
      desk.followHeldLights();
      const ticks = Math.round(toMs(seconds) / TICK_MS);
      for (let tick = 0; tick < ticks && !session.night.outcome; tick++) session.tick();
    },
    buttonCenter: stage.buttonCenter.bind(stage),
  };
  Object.assign(window, { untilSix });
}
