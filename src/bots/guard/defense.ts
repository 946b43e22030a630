import { NEVER_MS } from "../../core/time.ts";
import type { Door, Stopper } from "../../core/vocabulary.ts";
import type { Command } from "../../night/command.ts";
import type { PlayerView } from "../../night/player-view.ts";
import type { Kit, Move } from "../bot.ts";
import { HUMAN_LIMITS, toSetDoor, toShine, toStop } from "../hands.ts";
import { hasFailed, isShut, lampAt, stopperAt } from "../threats.ts";
import { drawMs, type Habits } from "./habits.ts";
import type { Post } from "./post.ts";

const { betweenCommandsMs, monitorFlipMs, readCameraMs } = HUMAN_LIMITS;

/** Time to finish what is in hand, and to shut all three doors should they fall due together. */
const LEAD_MS = readCameraMs + 2 * betweenCommandsMs + 50;
/** Time for a look before that. */
const LOOK_LEAD_MS = LEAD_MS + 2 * monitorFlipMs + readCameraMs + 150;
/** About how long the mask keeps it from looking. */
const MASKED_MS = 3500;
/** How often it looks again along a beam that should have done its work. */
const READ_AGAIN_MS = 500;
/** A door is not opened for less than this. */
const WORTH_OPENING_MS = 2000;

const leadMsAt = (atDesk: boolean): number => LEAD_MS + (atDesk ? 0 : monitorFlipMs);

/** What a guard does at the office's entrances. `survey` comes before the rest, each time. */
export class Defense {
  /** The soonest that anyone could come in by an entrance that is not shut. */
  exposedMs = NEVER_MS;
  private readonly kit: Kit;
  private readonly habits: Habits;
  private readonly posts: Post[];
  /** The soonest of those that must be met now, for each stopper. */
  private door: Post | null = null;
  private flash: Post | null = null;
  private mask: Post | null = null;
  /** The soonest of those that can be looked into or met now, with time to spare. */
  private early: Post | null = null;
  /** The soonest that anyone could come in, of those who need not be met yet. */
  private meetMs = NEVER_MS;
  /** When anything else next falls due. */
  private otherMs = NEVER_MS;
  private readonly openMs: Record<Door, number> = { left: 0, right: 0, vent: 0 };

  constructor(kit: Kit, habits: Habits, posts: Post[]) {
    this.kit = kit;
    this.habits = habits;
    this.posts = posts;
  }

  survey(view: PlayerView, nowMs: number): void {
    const leadMs = leadMsAt(!view.monitor && !view.mask);
    this.door = this.flash = this.mask = this.early = null;
    this.meetMs = this.otherMs = this.exposedMs = NEVER_MS;
    for (let i = 0; i < this.posts.length; i++) {
      const post = this.posts[i];
      if (post.fromMs === NEVER_MS) continue;
      const stopper = stopperAt(post.entrance, view);
      if (!stopper) {
        this.watchFor(post, view, nowMs);
        continue;
      }
      const shut = stopper === "door" && isShut(view, post.entrance.door);
      const checkable = post.grounds !== "sight" && this.canCheck(post, view);
      const earlyMs = this.earlyMs(post, stopper, checkable, shut);
      if (earlyMs <= nowMs) this.early = sooner(this.early, post);
      else this.otherMs = Math.min(this.otherMs, earlyMs);
      if (shut) continue;
      this.exposedMs = Math.min(this.exposedMs, post.fromMs);
      // A mask that is worn against one who may come at any time could never come off.
      const looksFirst = stopper === "mask" || this.habits.betweenRoundsMs !== null;
      if (post.grounds === "silence" && checkable && looksFirst) continue;
      if (post.fromMs - leadMs > nowMs) this.meetMs = Math.min(this.meetMs, post.fromMs);
      else if (stopper === "door") this.door = sooner(this.door, post);
      else if (stopper === "flash") this.flash = sooner(this.flash, post);
      else this.mask = sooner(this.mask, post);
    }
  }

  /** When something here next falls due. */
  dueMs(atDesk: boolean): number {
    const { meetMs, otherMs } = this;
    return meetMs === NEVER_MS ? otherMs : Math.min(otherMs, meetMs - leadMsAt(atDesk));
  }

  /** What cannot wait. With `boxLow`, it risks one whom it only fears. */
  meet(view: PlayerView, nowMs: number, boxLow: boolean): Move | null {
    const { door, flash, mask } = this;
    if (door) return toSetDoor(view, door.entrance.door, true);
    // The mask does not come off for a mere fear.
    const feared = flash?.grounds === "silence" && mask !== null && mask.grounds !== "silence";
    if (flash && !feared) return this.stop(flash, "flash", view, nowMs);
    if (!mask || (boxLow && mask.untilMs === NEVER_MS)) return null;
    return this.stop(mask, "mask", view, nowMs);
  }

  /** Looks into a fear, or meets it ahead of time. */
  prepare(view: PlayerView, nowMs: number): Move | null {
    const post = this.early;
    if (!post) return null;
    const { entrance, grounds } = post;
    const stopper = stopperAt(entrance, view) as Stopper;
    const flashes = stopper === "flash" && grounds !== "silence" && entrance.shownBy !== "light";
    if (grounds === "sight" || flashes || !this.canCheck(post, view)) {
      return this.stop(post, stopper, view, nowMs);
    }
    const lamp = lampAt(entrance, view);
    const { hands } = this.kit;
    if (!lamp) return hands.toRead(view, entrance.room);
    return toShine(view, lamp, entrance.door) ?? hands.readMs;
  }

  /** Opens a door that has no more work to do. */
  relax(view: PlayerView, nowMs: number): Command | null {
    for (let i = 0; i < view.shut.length; i++) {
      const door = view.shut[i];
      if (this.isNeeded(door, view, nowMs)) {
        this.openMs[door] = 0;
        continue;
      }
      this.openMs[door] ||= nowMs + drawMs(this.habits.opensLateMs, this.kit.random);
      if (this.openMs[door] <= nowMs) return toSetDoor(view, door, false);
      this.otherMs = Math.min(this.otherMs, this.openMs[door]);
    }
    return null;
  }

  /** One whom nothing stops can still be lured from an entrance, if it is found there in time. */
  private watchFor(post: Post, view: PlayerView, nowMs: number): void {
    if (post.grounds !== "silence" || !view.lureReady || !this.canCheck(post, view)) return;
    const lookMs = post.fromMs - 2 * LOOK_LEAD_MS;
    if (lookMs <= nowMs) this.early = sooner(this.early, post);
    else this.otherMs = Math.min(this.otherMs, lookMs);
  }

  private isNeeded(door: Door, view: PlayerView, nowMs: number): boolean {
    const onSight = this.habits.betweenRoundsMs !== null;
    for (let i = 0; i < this.posts.length; i++) {
      const post = this.posts[i];
      if (post.fromMs === NEVER_MS || post.entrance.door !== door) continue;
      if (stopperAt(post.entrance, view) !== "door") continue;
      if (!onSight && post.fromMs <= nowMs + LEAD_MS + WORTH_OPENING_MS) return true;
      if (onSight && (post.grounds !== "silence" || !this.canCheck(post, view))) return true;
    }
    return false;
  }

  private earlyMs(post: Post, stopper: Stopper, checkable: boolean, shut: boolean): number {
    const onSight = this.habits.betweenRoundsMs !== null;
    if (post.grounds === "silence") {
      if (!checkable || onSight) return NEVER_MS;
      return post.fromMs - LOOK_LEAD_MS - (this.expectsMask() ? MASKED_MS : 0);
    }
    const sendsAway = stopper === "flash" && !post.runs;
    return checkable || sendsAway || (onSight && !shut) ? 0 : NEVER_MS;
  }

  private expectsMask(): boolean {
    for (let i = 0; i < this.posts.length; i++) {
      const { grounds, fromMs, entrance } = this.posts[i];
      if (grounds === "sight" && fromMs !== NEVER_MS && entrance.stoppers[0] === "mask")
        return true;
    }
    return false;
  }

  private canCheck({ entrance }: Post, view: PlayerView): boolean {
    if (lampAt(entrance, view)) return true;
    return entrance.hasCamera && this.habits.sight === "all" && !hasFailed(view, "cameras");
  }

  private stop(post: Post, stopper: Stopper, view: PlayerView, nowMs: number): Move {
    const command = toStop(view, stopper, post.entrance.door);
    if (command) return command;
    const turnedMs = this.kit.hands.shoneMs + this.kit.briefing.turnMs;
    if (stopper !== "flash" || post.runs) return post.untilMs;
    // Once it has turned, only its sound is left to sink in.
    return turnedMs > nowMs ? turnedMs : nowMs + READ_AGAIN_MS;
  }
}

function sooner(one: Post | null, other: Post): Post {
  return one && one.fromMs <= other.fromMs ? one : other;
}
