import { NEVER_MS } from "../../core/time.ts";
import type { Command } from "../../night/command.ts";
import type { Cue, PlayerView } from "../../night/player-view.ts";
import type { Bot, Kit, Move } from "../bot.ts";
import { Boxes } from "../boxes.ts";
import { Ears } from "../ears.ts";
import { HUMAN_LIMITS, LOWER, toSavePower } from "../hands.ts";
import { Roster } from "../roster.ts";
import { hasFailed, watchedRoom } from "../threats.ts";
import { Defense } from "./defense.ts";
import { Forethought } from "./forethought.ts";
import { drawMs, type Habits } from "./habits.ts";
import { Lures } from "./lures.ts";
import type { Post } from "./post.ts";
import { Rounds } from "./rounds.ts";
import { Runners } from "./runners.ts";
import { Seals } from "./seals.ts";
import { Stuns } from "./stuns.ts";
import { Upkeep } from "./upkeep.ts";
import { Whereabouts } from "./whereabouts.ts";

const { monitorFlipMs } = HUMAN_LIMITS;

/** The shares of a box's charge at which winding comes before other errands, and after them. */
const BOX_LOW = 0.3;
const BOX_DUE = 0.6;
/** The expert is often at the monitor for its seals anyway, and so can let a box run lower. */
const BOX_DUE_WITH_SEALS = 0.34;
/** With seals and a box or a runner too, an errand due this soon is not worth putting the monitor down for. */
const STAYS_UP_MS = 4200;
/** A box that was low is wound this far before any other errand. */
const BOX_SAFE = 0.55;

/**
 * Plays any office with any cast. It keeps track of where each threat may be, meets them at the
 * entrances, and holds them off in the building with what time is left.
 */
export class Guard implements Bot {
  readonly keepsNoView = true;
  protected readonly whereabouts: Whereabouts;
  private readonly kit: Kit;
  private readonly habits: Habits;
  private readonly ears = new Ears();
  private readonly roster: Roster;
  private readonly runners: Runners;
  private readonly defense: Defense;
  private readonly boxes: Boxes;
  private readonly boxDue: number;
  private readonly staysUpMs: number;
  private readonly seals: Seals | null;
  private readonly lures: Lures | null;
  private readonly stuns: Stuns | null;
  private readonly upkeep: Upkeep | null;
  private readonly rounds: Rounds | null;
  private readonly forethought: Forethought | null;
  /** The camera that a phantom was last heard on, and whether that has sunk in. */
  private haunted: string | null = null;
  private startled = false;
  /** Until when it lingers on the camera that it has picked. */
  private lingerMs = 0;

  constructor(kit: Kit, habits: Habits) {
    const { seal, lure, flash, reboot } = kit.briefing.map.tools;
    const { sight, betweenRoundsMs } = habits;
    const whereabouts = new Whereabouts(kit, habits);
    this.kit = kit;
    this.habits = habits;
    this.whereabouts = whereabouts;
    this.roster = new Roster(kit.briefing);
    this.runners = new Runners(kit, habits);
    const { tracks } = whereabouts;
    const { chases } = this.runners;
    const posts: Post[] = [];
    for (const each of [...tracks, ...chases]) posts.push(...each.posts);
    this.defense = new Defense(kit, habits, posts);
    this.boxes = new Boxes(kit, sight !== "none");
    this.seals = seal && sight !== "none" ? new Seals(kit, habits, whereabouts, chases) : null;
    const hasChores = chases.length + kit.briefing.threats.sleepers.length > 0;
    const busy = this.seals !== null && habits.patient && hasChores;
    this.boxDue = busy ? BOX_DUE_WITH_SEALS : BOX_DUE;
    this.staysUpMs = busy ? STAYS_UP_MS : -NEVER_MS;
    this.lures = lure && sight !== "none" ? new Lures(kit, habits, whereabouts) : null;
    this.stuns = flash && sight === "all" ? new Stuns(kit, whereabouts) : null;
    this.upkeep = reboot ? new Upkeep(kit, habits) : null;
    this.rounds = betweenRoundsMs && new Rounds(kit, betweenRoundsMs, this.roster, tracks, chases);
    this.forethought = this.rounds
      ? null
      : new Forethought(kit, this.ears, whereabouts, this.defense, this.boxes);
  }

  get wakeMs(): number {
    return this.forethought?.wakeMs ?? 0;
  }

  notice(view: PlayerView, nowMs: number): void {
    const { habits, whereabouts, roster } = this;
    const { random } = this.kit;
    for (let i = 0; i < view.cues.length; i++) {
      const cue = view.cues[i];
      if (cue.kind === "whisper") this.haunted = view.camera;
      if (habits.missedCues > 0 && random.chance(habits.missedCues)) continue;
      this.ears.hear(cue, nowMs + drawMs(habits.reactionMs, random));
      whereabouts.expect(cue);
    }
    this.runners.reckon(view, nowMs);
    this.boxes.reckon(view, nowMs);
    if (whereabouts.noteCuts(view, nowMs)) this.forethought?.forget();
    if (!roster.update(view)) return;
    this.forethought?.forget();
    whereabouts.setLevels(roster);
    this.seals?.setLevels();
    this.runners.setLevels(roster);
    this.boxes.setLevels(roster);
  }

  decide(view: PlayerView, nowMs: number): Move {
    if (view.rebooting) return NEVER_MS;
    const { forethought } = this;
    const planned = forethought && forethought.follow(view, nowMs);
    if (planned !== null) return planned;
    this.think(view, nowMs);
    const boxLowMs = this.boxes.dueMs(view.winding ? BOX_SAFE : BOX_LOW);
    const move = this.choose(view, nowMs, boxLowMs);
    if (typeof move !== "number") {
      forethought?.foresee(move, view, nowMs, boxLowMs);
      return this.begin(move, nowMs);
    }
    const defenseMs = this.defense.dueMs(!view.monitor && !view.mask);
    const wakeMs = Math.min(move, this.ears.nextMs, this.whereabouts.dueMs, defenseMs);
    if (forethought) forethought.wakeMs = wakeMs;
    return wakeMs;
  }

  /** With nothing else to do, it winds a watched runner all the way back, then saves power. */
  protected rest(view: PlayerView, nowMs: number): Move {
    let wakeMs = this.errandsDueMs();
    let windingMs = nowMs;
    for (let i = 0; i < this.runners.chases.length; i++) {
      const chase = this.runners.chases[i];
      if (this.rounds || hasFailed(view, "cameras")) break;
      if (chase.watch && watchedRoom(view) === chase.watch.lair) {
        windingMs = Math.max(windingMs, chase.watch.woundBackMs());
        if (windingMs > nowMs) continue;
      }
      wakeMs = Math.min(wakeMs, this.runners.dueMs(chase));
    }
    if (windingMs > nowMs) return Math.min(windingMs, wakeMs);
    if (view.monitor && !view.winding && wakeMs < nowMs + this.staysUpMs) return wakeMs;
    const command = toSavePower(view);
    if (command) this.forethought?.restUntil(wakeMs);
    return command ?? wakeMs;
  }

  /** Runners aside. */
  private errandsDueMs(): number {
    return Math.min(
      this.boxes.dueMs(this.boxDue),
      this.seals?.dueMs ?? NEVER_MS,
      this.lures?.dueMs ?? NEVER_MS,
      this.rounds?.dueMs ?? NEVER_MS,
    );
  }

  private think(view: PlayerView, nowMs: number): void {
    const { ears, whereabouts } = this;
    for (let cue = ears.take(nowMs); cue; cue = ears.take(nowMs)) this.hear(cue, view, nowMs);
    if (nowMs >= this.kit.hands.readMs) {
      whereabouts.look(view, nowMs);
      if (view.monitor) this.runners.look(view, nowMs, this.habits.missedCues > 0);
      this.rounds?.look(view);
    }
    whereabouts.advance(nowMs);
    this.defense.survey(view, nowMs);
  }

  private hear(cue: Cue, view: PlayerView, nowMs: number): void {
    if (cue.kind === "whisper") this.startled = true;
    else if (cue.kind === "unwinding") this.boxes.hear(cue);
    else if (cue.kind !== "leap") {
      this.whereabouts.hear(cue, nowMs);
      this.runners.hear(cue, view);
    }
  }

  private choose(view: PlayerView, nowMs: number, boxLowMs: number): Move {
    const { defense, boxes } = this;
    const urgent = defense.meet(view, nowMs, boxLowMs <= nowMs);
    if (urgent !== null) {
      const waits = typeof urgent === "number" && boxLowMs > nowMs;
      return waits ? Math.min(urgent, boxLowMs) : urgent;
    }
    if (this.startled) {
      this.startled = false;
      if (view.monitor && view.camera === this.haunted) return LOWER;
    }
    if (view.flash === "camera") return { type: "flash", on: false };
    if (view.sealing) return NEVER_MS;
    const boxLow = boxLowMs <= nowMs;
    return (
      (boxLow && boxes.dueMs(BOX_LOW / 2) <= nowMs ? boxes.wind(view, nowMs, BOX_LOW) : null) ??
      defense.prepare(view, nowMs) ??
      (view.monitor ? null : defense.relax(view, nowMs)) ??
      (boxLow ? boxes.wind(view, nowMs, BOX_LOW) : null) ??
      this.runErrands(view, nowMs)
    );
  }

  private runErrands(view: PlayerView, nowMs: number): Move {
    const { defense, boxes } = this;
    const sees = this.habits.sight === "all" && !hasFailed(view, "cameras");
    const upkeep = this.upkeep?.isWanted(view) ? this.upkeep : null;
    const freeMs = upkeep ? Math.min(defense.exposedMs, boxes.dueMs(0)) - nowMs : 0;
    const lure = this.lures?.decide(view, nowMs, sees) ?? null;
    if (lure !== null && (sees || !this.upkeep || view.lureReady)) return lure;
    if (view.monitor && nowMs < this.lingerMs && !view.winding) return this.lingerMs;
    return (
      this.stuns?.decide(view, nowMs) ??
      this.seals?.decide(view, nowMs, sees) ??
      upkeep?.mend(view, freeMs) ??
      this.holdRunner(view, nowMs) ??
      (view.winding ? null : this.rounds?.decide(view, nowMs)) ??
      boxes.wind(view, nowMs, this.boxDue) ??
      defense.relax(view, nowMs) ??
      upkeep?.forestall(view, freeMs) ??
      this.rest(view, nowMs)
    );
  }

  private holdRunner(view: PlayerView, nowMs: number): Move | null {
    if (this.rounds || hasFailed(view, "cameras")) return null;
    for (let i = 0; i < this.runners.chases.length; i++) {
      const chase = this.runners.chases[i];
      if (!chase.watch) continue;
      // Once it has set out, the monitor's own delay must not make the look seem less due.
      const there = view.monitor && view.camera === chase.watch.lair;
      if (there && nowMs < this.kit.hands.readMs) return this.kit.hands.readMs;
      if (this.runners.dueMs(chase) > nowMs) continue;
      if (there) return nowMs + 200;
      if (this.habits.patient && chase.found && this.runners.chases.length === 1) {
        const delayMs = view.monitor || view.camera === chase.watch.lair ? 0 : monitorFlipMs;
        this.forethought?.stareUntil(
          Math.min(chase.watch.woundBackMs(delayMs), this.errandsDueMs()),
        );
      }
      return this.kit.hands.toRead(view, chase.watch.lair);
    }
    return null;
  }

  private begin(command: Command, nowMs: number): Command {
    const { type } = command;
    if (type === "camera") {
      this.lingerMs = nowMs + drawMs(this.habits.onCameraMs, this.kit.random);
      if (this.habits.patient) this.boxes.leave();
    } else if (type === "monitor") {
      this.lingerMs = 0;
      if (!command.up) this.boxes.leave();
    }
    return command;
  }
}
