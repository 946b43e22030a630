import { NEVER_MS, toMs } from "../../core/time.ts";
import type { Command } from "../../night/command.ts";
import type { PlayerView } from "../../night/player-view.ts";
import type { SealSettings } from "../../tools/seal/seal.ts";
import type { Kit, Move } from "../bot.ts";
import type { Boxes } from "../boxes.ts";
import type { Ears } from "../ears.ts";
import { HUMAN_LIMITS, type Hands } from "../hands.ts";
import { hasFailed } from "../threats.ts";
import type { Defense } from "./defense.ts";
import type { Whereabouts } from "./whereabouts.ts";

const FIRST_READ_MS = HUMAN_LIMITS.monitorFlipMs + HUMAN_LIMITS.readCameraMs;
/** A beam that turns someone away this soon is read only once it has. */
const QUICK_TURN_MS = 2 * HUMAN_LIMITS.readLightMs;

/** What the expert has already decided, so that it need not think again at every step and sound. */
export class Forethought {
  /** It has nothing to decide before this, unless there is news. */
  wakeMs = 0;
  private readonly hands: Hands;
  private readonly ears: Ears;
  private readonly whereabouts: Whereabouts;
  private readonly defense: Defense;
  private readonly boxes: Boxes;
  private readonly sealMs: number;
  private readonly turnMs: number;
  /** The camera that it has raised the monitor for, and until when nothing else can come first. */
  private room: string | null = null;
  private roomUntilMs = 0;
  /** How long the camera that it is turning to needs no thought. 0 if it must be read. */
  private stareUntilMs = 0;
  /** It has taken in a sound ahead of its reaction time, and so may do nothing before this. */
  private stillUntilMs = 0;

  constructor(
    { briefing, hands }: Kit,
    ears: Ears,
    whereabouts: Whereabouts,
    defense: Defense,
    boxes: Boxes,
  ) {
    this.hands = hands;
    this.ears = ears;
    this.whereabouts = whereabouts;
    this.defense = defense;
    this.boxes = boxes;
    this.turnMs = briefing.turnMs;
    this.sealMs = toMs((briefing.map.tools.seal as SealSettings | undefined)?.seconds ?? 0);
  }

  /** The move that was planned for now. Null if it must think. */
  follow(view: PlayerView, nowMs: number): Move | null {
    const { room, ears } = this;
    this.room = null;
    if (nowMs < this.stillUntilMs) return (this.wakeMs = this.stillUntilMs);
    if (ears.nextMs > nowMs) {
      if (room !== null && nowMs < this.roomUntilMs) {
        this.wakeMs = Math.min(this.stareUntilMs, this.roomUntilMs, ears.nextMs);
        return { type: "camera", room };
      }
      if (view.cues.length > 0 && nowMs < this.wakeMs) return this.listen(view, nowMs);
    }
    this.wakeMs = this.stareUntilMs = 0;
    this.hands.aim = null;
    return null;
  }

  /** Works out how long nothing will need deciding after this command. */
  foresee(command: Command, view: PlayerView, nowMs: number, boxLowMs: number): void {
    const { aim } = this.hands;
    const { type } = command;
    if (type === "seal" && command.shut) {
      this.wakeMs = Math.min(nowMs + this.sealMs, this.dueMs(false), boxLowMs);
    } else if (type === "flash" && command.on && command.door && this.turnMs <= QUICK_TURN_MS) {
      this.wakeMs = Math.min(nowMs + this.turnMs, this.dueMs(true));
    } else if (type === "wind" && !hasFailed(view, "cameras")) {
      this.wakeMs = Math.min(this.boxes.woundMs(nowMs), this.dueMs(false));
    } else if (type === "monitor" && command.up && aim !== null) {
      this.roomUntilMs = Math.min(this.dueMs(false), boxLowMs > nowMs ? boxLowMs : NEVER_MS);
      const readMs = Math.max(nowMs + FIRST_READ_MS, this.stareUntilMs);
      if (aim !== view.camera) this.room = aim;
      else this.wakeMs = Math.min(readMs, this.roomUntilMs);
    } else if (type === "camera" && this.stareUntilMs > 0) {
      this.wakeMs = Math.min(this.stareUntilMs, this.dueMs(false), boxLowMs);
    }
  }

  /** It is turning to a runner that it has found before, and has no other errand before then. */
  stareUntil(errandMs: number): void {
    this.stareUntilMs = errandMs;
  }

  /** It is putting its tools away, and has no errand before then. */
  restUntil(errandMs: number): void {
    this.wakeMs = Math.min(errandMs, this.dueMs(true));
  }

  /** The building or the levels have changed. */
  forget(): void {
    this.wakeMs = this.stareUntilMs = 0;
    this.room = null;
  }

  private dueMs(atDesk: boolean): number {
    return Math.min(this.ears.nextMs, this.whereabouts.dueMs, this.defense.dueMs(atDesk));
  }

  /** A sound wakes it only once it has sunk in, and a step that calls for nothing does not at all. */
  private listen(view: PlayerView, nowMs: number): number {
    const cue = view.cues[0];
    const { ears, whereabouts } = this;
    const heededMs = ears.nextMs;
    const steps = cue.kind === "footsteps" || cue.kind === "laugh";
    if (steps && ears.count === 1 && heededMs <= this.wakeMs) {
      ears.take(heededMs);
      whereabouts.hear(cue, nowMs);
      this.stillUntilMs = heededMs;
      if (whereabouts.isHarmless(cue.who) && !view.failed?.length) return this.wakeMs;
    }
    return (this.wakeMs = Math.min(this.wakeMs, heededMs));
  }
}
