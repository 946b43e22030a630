import type { Deed, Ending, Trigger } from "../building/trigger.ts";
import { mapped } from "../core/mapped.ts";
import { NEVER_MS, ticksUntil } from "../core/time.ts";
import { MAX_LEVEL } from "../core/vocabulary.ts";
import type { Mover } from "../engine/mover.ts";
import { DIFFICULTY_RULES, storyNight } from "../engine/setup.ts";
import type { World } from "../engine/world.ts";
import { Condition } from "./condition.ts";
import { inFullForm } from "./full-form.ts";

/** Something that a trigger shows or plays. `t` is the clock in seconds. */
export type Notice = { t: number } & Pick<Deed, "message" | "picture" | "sound">;

/** What a map with triggers adds to `PlayerView`. */
export interface StoryView {
  /** The last tick's. */
  notices?: Notice[];
  /** The links that triggers have cut. The plan shows them. */
  cut?: [from: string, to: string][];
  /** The one that a trigger has chosen, once the night is won. */
  ending?: Ending | null;
}

/**
 * A map's triggers during one night. Each gets one turn in a tick, in file order, so those that set
 * each other off cannot hang it.
 */
export class Story {
  private readonly world: World;
  private readonly triggers: Trigger[];
  private readonly conditions: Condition[];
  /** Those that are not spent, so that a long story costs little on a night that skips most of it. */
  private armed: Condition[] = [];
  private gauged: Condition[] = [];
  /** Those whom a trigger waits for, each with the room that it was last known in. */
  private visitors: { mover: Mover; room: number }[] = [];
  /** No turn is needed until then, unless the hour, a gauge or a visitor moves, or something fires. */
  private dueMs = 0;
  private hoursPassed = 0;
  private readonly flags: Set<string>;
  private readonly cut = new Map<number, [string, string]>();
  /** The last view's list, while it is still true. */
  private shownCut: [string, string][] | null = null;
  private notices: Notice[] = [];
  private noticedMs = -1;
  private ending: Ending | null = null;
  /** Something has fired since the first trigger's last turn. */
  private stirred = true;

  constructor(world: World) {
    const { map } = world.building;
    this.world = world;
    this.triggers = inFullForm(map.triggers);
    this.conditions = mapped(this.triggers, ({ when }, index) => new Condition(world, when, index));
    this.dropSpent();
    this.flags = new Set(map.nights[storyNight(map, world.setup) - 1].changes?.flags);
  }

  tick(): void {
    const { nowMs, hoursPassed } = this.world;
    const { gauged } = this;
    let due = this.stirred || nowMs >= this.dueMs || hoursPassed !== this.hoursPassed;
    for (let i = 0; i < gauged.length; i++) if (gauged[i].pass(1)) due = true;
    if (this.visitorHasMoved() || due) this.takeTurns();
  }

  /** Since the last call. If so, the triggers must take their turns in this tick. */
  visitorHasMoved(): boolean {
    const { visitors } = this;
    let moved = false;
    for (let i = 0; i < visitors.length; i++) {
      const visitor = visitors[i];
      if (visitor.room !== visitor.mover.room) moved = true;
      visitor.room = visitor.mover.room;
    }
    return moved;
  }

  takeTurns(): void {
    const { world } = this;
    this.stirred = false;
    this.dueMs = NEVER_MS;
    this.hoursPassed = world.hoursPassed;
    let spent = false;
    for (let i = 0; i < this.armed.length; i++) {
      const condition = this.armed[i];
      const fires = condition.take(this.flags);
      spent ||= condition.spent;
      if (condition.fromMs > world.nowMs && condition.flagsHold(this.flags)) {
        this.dueMs = Math.min(this.dueMs, condition.fromMs);
      }
      if (!fires) continue;
      const { index } = condition;
      this.stirred = true;
      world.report({ type: "trigger", index });
      for (const deed of this.triggers[index].then) {
        if (!world.panel.outcome) this.changeBuilding(deed);
        this.tell(deed);
      }
    }
    if (spent) this.dropSpent();
  }

  /** At 6 AM there is no next tick, so the turns go on until a round fires nothing. */
  finish(): void {
    do this.takeTurns();
    while (this.stirred);
  }

  ticksToDeadline(): number {
    if (this.stirred) return 1;
    const { gauged } = this;
    let ticks = ticksUntil(this.world.nowMs, this.dueMs);
    for (let i = 0; i < gauged.length; i++) ticks = Math.min(ticks, gauged[i].ticksToDeadline());
    return ticks;
  }

  pass(ticks: number): void {
    for (let i = 0; i < this.gauged.length; i++) this.gauged[i].pass(ticks);
  }

  show(view: StoryView): void {
    const { nowMs, panel } = this.world;
    if (this.noticedMs === nowMs) view.notices = this.notices.slice();
    else if (view.notices?.length !== 0) view.notices = [];
    if (view.cut !== this.shownCut) {
      view.cut = this.shownCut = [];
      for (const ends of this.cut.values()) view.cut.push([ends[0], ends[1]]);
    }
    view.ending = panel.outcome === "survived" ? this.ending : null;
  }

  state(): unknown {
    const cast = this.world.movers.map(({ asleep, forcedLevel }) => [asleep, forcedLevel]);
    const conditions = this.conditions.map((condition) => condition.state());
    const ending = this.ending && { title: this.ending.title, text: this.ending.text };
    return [conditions, [...this.flags], [...this.cut.keys()], cast, ending];
  }

  private dropSpent(): void {
    this.armed = this.conditions.filter(({ spent }) => !spent);
    this.gauged = this.armed.filter(({ gauged }) => gauged);
    this.visitors = mapped(
      this.world.movers.filter((mover) => this.armed.some(({ visitor }) => visitor === mover)),
      (mover) => ({ mover, room: mover.room }),
    );
  }

  private changeBuilding({ open, cut, level, wake, move, fail }: Deed): void {
    const { world } = this;
    if (open) this.setLink(open, false);
    if (cut) this.setLink(cut, true);
    if (level) {
      const { levelFactor } = DIFFICULTY_RULES[world.setup.difficulty];
      const mover = this.moverOf(level.who);
      mover.forcedLevel = Math.min(MAX_LEVEL, Math.round(level.to * levelFactor));
      mover.followLevel();
    }
    if (wake !== undefined) this.moverOf(wake).wake();
    if (move) this.moverOf(move.who).place?.(world.building.room(move.to));
    if (fail) world.systems?.fail(fail);
  }

  private tell({ clear, set, message, picture, sound, ending }: Deed): void {
    if (clear !== undefined) this.flags.delete(clear);
    if (set !== undefined) this.flags.add(set);
    if (ending) this.ending = ending;
    if (!message && !picture && !sound) return;
    const { nowMs } = this.world;
    const notice: Notice = { t: nowMs / 1000 };
    if (message) notice.message = message;
    if (picture) notice.picture = picture;
    if (sound) notice.sound = sound;
    if (this.noticedMs !== nowMs) this.notices = [];
    this.noticedMs = nowMs;
    this.notices.push(notice);
    this.world.news = true;
  }

  private setLink(ends: [string, string], cut: boolean): void {
    const { building, cuts } = this.world;
    const link = building.linkKey(building.room(ends[0]), building.room(ends[1]));
    if (cut === this.cut.has(link)) return;
    if (cut) {
      this.cut.set(link, ends);
      cuts.cut(link);
    } else {
      this.cut.delete(link);
      cuts.mend(link);
    }
    this.shownCut = null;
    this.world.news = true;
  }

  private moverOf(who: string): Mover {
    return this.world.movers.find(({ id }) => id === who) as Mover;
  }
}
