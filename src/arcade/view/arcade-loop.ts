/** One game at the cabinet: its clock, its controls, its sound and its score. */
import { signal } from "@preact/signals";
import { type Action, isDirection } from "../../input/actions.ts";
import { type Controller, heldActions } from "../../input/controls.ts";
import { type Score, withScore } from "../../save/scores.ts";
import { recordScore, updateSave } from "../../ui/player.ts";
import { runFor } from "../rules/game.ts";
import type { Heading } from "../rules/grid.ts";
import { ARCADE_TICK_MS } from "../rules/mover.ts";
import type { Show, Status } from "./shows/show.ts";
import { Beeper } from "./sound/beeper.ts";

/** After a longer frame the game slows down, so that a stall costs no life. */
const LONGEST_FRAME_MS = 100;

function headingOf(action: string): Heading | null {
  const word = action.replace(/^maze-/, "");
  return isDirection(word) ? word : null;
}

export class ArcadeLoop implements Controller {
  readonly context = "arcade";
  readonly show: Show;
  readonly state = signal<"playing" | "paused" | "over">("playing");
  readonly status;
  /** This game's entry in its top ten. */
  score: Score | null = null;
  /** The clock moves only through `advance`. */
  private readonly manual: boolean;
  private readonly beeper = new Beeper();
  private owedMs = 0;

  constructor(show: Show, manual: boolean) {
    this.show = show;
    this.manual = manual;
    this.status = signal<Status>(show.status());
  }

  press(action: Action | "choose" | "back"): void {
    const heading = headingOf(action);
    if (heading) this.show.game.guard.steer(heading);
    else if (action === "pause") this.pause();
    else if (action === "maze-stop") this.stop();
    else if (action.startsWith("cheat-")) this.show.cheat?.(action === "cheat-on");
    this.release();
  }

  release(): void {
    this.show.game.guard.held = heldActions()
      .flatMap((action) => headingOf(action) ?? [])
      .reverse();
  }

  frame(elapsedMs: number): void {
    if (this.state.value !== "playing") return;
    this.owedMs += this.manual ? 0 : Math.min(elapsedMs, LONGEST_FRAME_MS);
    const spareMs = this.owedMs % ARCADE_TICK_MS;
    this.advance((this.owedMs - spareMs) / 1000);
    this.owedMs = spareMs;
    const music = this.show.game.outcome ? null : this.show.music();
    if (music) this.beeper.keepPlaying(music.tune, music.pace);
  }

  advance(seconds: number): void {
    if (this.state.value !== "playing") return;
    runFor(this.show.game, seconds);
    this.catchUp();
  }

  pause(): void {
    if (this.state.value === "playing") this.state.value = "paused";
  }

  resume(): void {
    if (this.state.value === "paused") this.state.value = "playing";
  }

  quit(): void {
    this.show.game.quit();
    this.catchUp();
  }

  /** Enters the score as it stands. A game has one entry, however often this is called. */
  record(): void {
    const { entry, table } = this.show.result() ?? {};
    if (!entry || !table || this.state.value === "over") return;
    if (!this.score) return void (this.score = recordScore({ ...entry, table }));
    const score = (this.score = { ...this.score, ...entry });
    updateSave(({ scores }) => ({ scores: withScore(scores, score) }));
  }

  /** A round between nights has no use for the stop key, so there it skips. */
  private stop(): void {
    if (this.show.result()) this.show.game.guard.stop();
    else this.quit();
  }

  private catchUp(): void {
    const { game } = this.show;
    for (const event of new Set(game.events.splice(0))) this.beeper.sound(event);
    const status = this.show.status();
    if (JSON.stringify(status) !== JSON.stringify(this.status.peek())) this.status.value = status;
    if (game.outcome === null) return;
    this.record();
    this.state.value = "over";
  }
}
