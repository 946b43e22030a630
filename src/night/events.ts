import type { Happening } from "../engine/happenings.ts";
import type { Command } from "./command.ts";

/** The player pressed it. One that was not allowed just then is `refused`, and changed nothing. */
interface CommandEvent {
  type: "command";
  command: Command;
  refused?: true;
  /**
   * With `refused`: `no-tool`, `no-power`, `unable` if the tool cannot do that now, or else the
   * guard's posture, which is `desk` or the name of the tool that they were busy with.
   */
  why?: string;
}

/** What really happened, secrets included: for traces, tapes and analysis, never for play. */
export type NightEvent = { t: number } & (CommandEvent | Happening);

export type NightListener = (event: NightEvent) => void;
