import type { Deed, Ending } from "../building/trigger.ts";
import { NEVER_MS, ticksUntil } from "../core/time.ts";
import { MAX_LEVEL } from "../core/vocabulary.ts";
import type { Mover } from "../engine/mover.ts";
import { DIFFICULTY_RULES, storyNight } from "../engine/setup.ts";
import type { Timer } from "../engine/tool.ts";
import type { World } from "../engine/world.ts";
import { Condition } from "./condition.ts";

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
export class Story implements Timer {
  private readonly world: World;
  private readonly conditions: Condition[];
  /** Those that are not spent, so that a long story costs little on a night that skips most of it. */
  private armed: Condition[] = [];
  private restless: Condition[] = [];
  /** The others need no turn until then, unless the hour strikes or something fires. */
  private dueMs = 0;
  private hoursPassed = 0;
  private readonly flags: Set<string>;
  private readonly cut = new Map<number, [string, string]>();
  /** The last view's list, while it is still true. */
  private shownCut: [string, string][] | null = null;
  private notices: Notice[] = [];
  private ending: Ending | null = null;
  /** Something has fired since the first trigger's last turn. */
  private stirred = true;

  constructor(world: World) {
    const { map } = world.building;
    this.world = world;
    this.conditions = map.triggers.map(({ when }, index) => new Condition(world, when, index));
    this.dropSpent();
    this.flags = new Set(map.nights[storyNight(map, world.setup) - 1].changes?.flags);
  }

  tick(): void {
    const { nowMs, hoursPassed } = this.world;
    const due = this.stirred || nowMs >= this.dueMs || hoursPassed !== this.hoursPassed;
    if (!due && this.restless.length === 0) return;
    this.pass(1);
    this.takeTurns();
  }

  /** At 6 AM there is no next tick, so the turns go on until a round fires nothing. */
  finish(): void {
    do this.takeTurns();
    while (this.stirred);
  }

  ticksToDeadline(): number {
    if (this.stirred) return 1;
    const { restless } = this;
    let ticks = ticksUntil(this.world.nowMs, this.dueMs);
    for (let i = 0; i < restless.length; i++)
      ticks = Math.min(ticks, restless[i].ticksToDeadline());
    return ticks;
  }

  pass(ticks: number): void {
    for (let i = 0; i < this.restless.length; i++) this.restless[i].pass(ticks);
  }

  show(view: StoryView): void {
    const { nowMs, panel } = this.world;
    const { notices } = this;
    if (notices.length > 0 && notices[0].t === nowMs / 1000) view.notices = notices.slice();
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

  private takeTurns(): void {
    const { world } = this;
    this.stirred = false;
    this.dueMs = NEVER_MS;
    this.hoursPassed = world.hoursPassed;
    for (const condition of this.armed) {
      const fires = condition.take(this.flags);
      if (condition.spent) this.dropSpent();
      if (condition.fromMs > world.nowMs) this.dueMs = Math.min(this.dueMs, condition.fromMs);
      if (!fires) continue;
      const index = this.conditions.indexOf(condition);
      this.stirred = true;
      world.report({ type: "trigger", index });
      for (const deed of world.building.map.triggers[index].then) {
        if (!world.panel.outcome) this.changeBuilding(deed);
        this.tell(deed);
      }
    }
  }

  private dropSpent(): void {
    this.armed = this.conditions.filter(({ spent }) => !spent);
    this.restless = this.armed.filter(({ restless }) => restless);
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
    const t = this.world.nowMs / 1000;
    if (this.notices[0]?.t !== t) this.notices = [];
    this.notices.push({
      t,
      ...(message && { message }),
      ...(picture && { picture }),
      ...(sound && { sound }),
    });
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
