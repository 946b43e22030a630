import { NEVER_MS, TICK_MS, toMs } from "../core/time.ts";
import type { Stopper } from "../core/vocabulary.ts";
import type { Command } from "../night/command.ts";
import type { Cue, PlayerView } from "../night/player-view.ts";
import type { RebootSettings } from "../tools/reboot/reboot.ts";
import type { Bot, Kit, Move } from "./bot.ts";
import { Boxes } from "./boxes.ts";
import { Ears } from "./ears.ts";
import { EXPERT_REACTION_MS } from "./expert.ts";
import { toMonitor, toSavePower, toSetDoor, toShine, toStop, toWatch } from "./hands.ts";
import { Roster } from "./roster.ts";
import { type Entrance, isSeen, lampAt, stopperAt } from "./threats.ts";

const GLANCE_EVERY_MS = 4000;
/** Five seconds after the cue, for one who waits six. */
const LEAD_MS = 1000;
/** A monitor that is up takes this much longer to leave. */
const MONITOR_MS = 900;
const WINDS_AT = 0.5;
const BOX_COMES_FIRST_AT = 0.2;

/** What it may add to its routine, without a look at the building. */
export interface Fixtures {
  /** It keeps this link sealed. */
  seal?: [from: string, to: string];
  /** It plays the lure here whenever that is ready, and this long has passed. */
  lure?: { room: string; everyMs: number };
}

interface Visit {
  who: string;
  entrance: Entrance;
  fromMs: number;
  untilMs: number;
  checked: boolean;
  /** A flashlight turns a walker away at once, but must be held until a runner arrives. */
  runs: boolean;
}

/**
 * On near footsteps it lights that entrance. It shuts the door just in time if someone is there or
 * hides from the light, and opens it at the next sound. It glances at a runner every four seconds,
 * and uses no other camera. It also masks, flashes, winds and reboots when it should.
 */
export class Routine implements Bot {
  private readonly kit: Kit;
  private readonly fixtures: Fixtures;
  private readonly ears = new Ears();
  private readonly roster: Roster;
  private readonly boxes: Boxes;
  private visits: Visit[] = [];
  private glances: string[] = [];
  private glanceMs = GLANCE_EVERY_MS;
  private lureMs = 0;
  private haunted: string | null = null;

  constructor(kit: Kit, fixtures: Fixtures = {}) {
    this.kit = kit;
    this.fixtures = fixtures;
    this.roster = new Roster(kit.briefing);
    this.boxes = new Boxes(kit);
  }

  notice(view: PlayerView, nowMs: number): void {
    for (const cue of view.cues) this.ears.hear(cue, nowMs + EXPERT_REACTION_MS);
    this.boxes.reckon(view, nowMs);
    if (this.roster.update(view)) this.boxes.setLevels(this.roster);
  }

  decide(view: PlayerView, nowMs: number): Move {
    if (view.rebooting) return NEVER_MS;
    for (let cue = this.ears.take(nowMs); cue; cue = this.ears.take(nowMs)) this.hear(cue, view);
    this.look(view, nowMs);
    const move = this.guard(view, nowMs) ?? this.doChores(view, nowMs);
    if (typeof move !== "number") return move;
    let wakeMs = Math.min(move, this.ears.nextMs);
    for (const visit of this.visits) {
      const dueMs = this.dueMs(visit, view);
      wakeMs = Math.min(wakeMs, dueMs > nowMs ? dueMs : visit.untilMs);
    }
    return wakeMs;
  }

  protected rest(view: PlayerView, nowMs: number): Move {
    const lureMs = this.lureMs > nowMs ? this.lureMs : NEVER_MS;
    return toSavePower(view) ?? Math.min(this.glanceMs, lureMs, this.boxes.dueMs(WINDS_AT));
  }

  private hear(cue: Cue, view: PlayerView): void {
    const { briefing } = this.kit;
    const { who, kind, door } = cue;
    const atMs = toMs(cue.t);
    if (kind === "whisper") this.haunted = view.camera;
    if (kind === "unwinding") this.boxes.hear(cue);
    this.visits = this.visits.filter((visit) => visit.who !== who);
    const expect = (entrances: Entrance[], leastMs: number, mostMs: number): void => {
      const runs = kind === "running";
      const times = { fromMs: atMs + leastMs, untilMs: atMs + mostMs + TICK_MS };
      for (const entrance of entrances.filter((each) => !door || each.door === door)) {
        this.visits.push({ who, entrance, ...times, runs, checked: runs });
      }
    };
    const runner = briefing.threats.runners.find(({ id }) => id === who);
    if (runner && kind === "running") {
      const detours = !!(view.sealed?.length || view.cut?.length);
      expect(runner.entrances, runner.leastRunMs, detours ? NEVER_MS : runner.mostRunMs);
    }
    const walker = briefing.threats.walkers.find(({ id }) => id === who);
    if (!walker || kind === "retreat" || cue.distance === "far") return;
    const { settings } = walker;
    const mostMs = settings.tell === "quiet" ? NEVER_MS : briefing.mostWaitMs(settings);
    expect(walker.entrances, briefing.leastWaitMs(settings), mostMs);
  }

  private look(view: PlayerView, nowMs: number): void {
    if (this.visits.length === 0) return;
    const read = nowMs >= this.kit.hands.readMs;
    for (const visit of this.visits) {
      const { door, shownBy } = visit.entrance;
      if (visit.runs || !read || (view.light !== door && view.flash !== door)) continue;
      const flashed = view.flash === door && stopperAt(visit.entrance, view) === "flash";
      if (flashed && nowMs >= this.kit.hands.shoneMs + this.kit.briefing.turnMs) visit.untilMs = 0;
      if (shownBy && !visit.checked && !isSeen(view, visit.who)) visit.untilMs = 0;
      visit.checked = true;
    }
    this.visits = this.visits.filter(({ untilMs }) => untilMs > nowMs);
  }

  private dueMs(visit: Visit, view: PlayerView): number {
    return visit.fromMs - LEAD_MS - (view.monitor ? MONITOR_MS : 0);
  }

  private guard(view: PlayerView, nowMs: number): Move | null {
    const due = (stopper: Stopper, soonMs = 0): Visit[] =>
      this.visits.filter(
        (visit) =>
          stopperAt(visit.entrance, view) === stopper && this.dueMs(visit, view) <= nowMs + soonMs,
      );
    const open = due("door").find(({ entrance }) => !view.shut.includes(entrance.door));
    if (open) return toSetDoor(view, open.entrance.door, true);
    const boxMs = this.boxes.dueMs(BOX_COMES_FIRST_AT);
    // One who gives no further sound may keep it waiting for longer than the box plays.
    const masks = due("mask").some(({ untilMs }) => untilMs < NEVER_MS || boxMs > nowMs);
    const shine = due("flash")[0] ?? (masks ? null : due("flash", NEVER_MS).find((v) => !v.runs));
    if (shine) return toStop(view, "flash", shine.entrance.door) ?? nowMs + 2 * TICK_MS;
    if (masks && !view.winding) return toStop(view, "mask", "left") ?? Math.max(boxMs, nowMs + 500);
    const sure = due("mask").find(({ untilMs }) => untilMs < NEVER_MS);
    if (sure) return toStop(view, "mask", sure.entrance.door);
    for (const { entrance, checked } of this.visits) {
      const lamp = checked ? null : lampAt(entrance, view);
      if (lamp) return toShine(view, lamp, entrance.door) ?? this.kit.hands.readMs;
    }
    const needed = due("door", MONITOR_MS);
    const needless = view.shut.find((door) => needed.every((v) => v.entrance.door !== door));
    return needless ? toSetDoor(view, needless, false) : null;
  }

  private doChores(view: PlayerView, nowMs: number): Move {
    const { haunted } = this;
    this.haunted = null;
    if (view.monitor && view.camera === haunted) return { type: "monitor", up: false };
    const move =
      this.boxes.wind(view, nowMs, WINDS_AT) ??
      this.reboot(view, nowMs) ??
      this.useFixtures(view, nowMs) ??
      this.glance(view, nowMs);
    return move ?? this.rest(view, nowMs);
  }

  private reboot(view: PlayerView, nowMs: number): Command | null {
    const system = view.failed?.[0];
    if (!system) return null;
    const { seconds } = this.kit.briefing.map.tools.reboot as RebootSettings;
    const backMs = nowMs + toMs(seconds) + LEAD_MS;
    const safe = this.visits.every(
      ({ entrance, fromMs }) =>
        fromMs > backMs || view.shut.includes(entrance.door) || !stopperAt(entrance, view),
    );
    return safe && this.boxes.dueMs(0) > backMs + MONITOR_MS ? { type: "reboot", system } : null;
  }

  private useFixtures(view: PlayerView, nowMs: number): Move | null {
    const { seal, lure } = this.fixtures;
    if (view.sealing) return NEVER_MS;
    if (seal && view.sealed?.length === 0) {
      return toMonitor(view) ?? { type: "seal", from: seal[0], to: seal[1], shut: true };
    }
    if (!lure || !view.lureReady || nowMs < this.lureMs) return null;
    const command = toWatch(view, lure.room);
    if (!command) this.lureMs = nowMs + lure.everyMs;
    return command ?? { type: "lure", room: lure.room };
  }

  private glance(view: PlayerView, nowMs: number): Move | null {
    if (nowMs >= this.glanceMs) {
      const { levels } = this.roster;
      const { runners } = this.kit.briefing.threats;
      this.glances = runners.flatMap(({ index, lairs }) => (levels[index] > 0 ? lairs : []));
      this.glanceMs = nowMs + GLANCE_EVERY_MS;
    }
    const read = view.monitor && nowMs >= this.kit.hands.readMs;
    if (read && view.camera === this.glances[0]) this.glances.shift();
    if (this.glances.length === 0) return null;
    return toWatch(view, this.glances[0]) ?? this.kit.hands.readMs;
  }
}
