/** Who has turned to the lens. It follows from the seed and the night's log, and changes neither. */
import { clamp } from "../../core/clamp.ts";
import { Random } from "../../core/random.ts";
import type { NightSetup } from "../../engine/setup.ts";
import type { NightLog } from "../../night/log.ts";
import type { PlayerView } from "../../night/player-view.ts";
import type { MapArt } from "../art/map-art.ts";

export interface NightSoFar {
  setup: Pick<NightSetup, "seed" | "night">;
  log: NightLog;
}

/** Of a visit to a room near the office, on the first night and from the sixth. */
const CHANCE = { first: 0.15, last: 0.65, nights: 5 };
/** Of those, the share that are at the lens before the player first looks. */
const WAITING_CHANCE = 0.25;
/** The rest come this long after the player has first seen them. */
const DELAY_SECONDS = { least: 0.9, most: 2.2 };

interface Visit {
  /** How many moves came before it. */
  number: number;
  sinceSeconds: number;
  firstSeenSeconds?: number;
}

export function stareChance(night: number): number {
  return CHANCE.first + (CHANCE.last - CHANCE.first) * clamp((night - 1) / CHANCE.nights);
}

export class Stares {
  private readonly mapArt: MapArt;
  private readonly night: NightSoFar;
  private readonly visits = new Map<string, Visit>();
  private eventsRead = 0;

  constructor(mapArt: MapArt, night: NightSoFar) {
    this.mapArt = mapArt;
    this.night = night;
  }

  /** The ids of those on the watched camera whose moment has come, the earliest first. */
  due({ monitor, camera, seen, seconds }: PlayerView): string[] {
    if (!monitor || camera === null || !this.mapArt.settings.get(camera)?.nearOffice) return [];
    this.readMoves();
    // A stage, a box, a run and a phantom each tell the player something, and keep their pictures.
    return seen
      .filter(
        ({ stage, wound, running, phantom }) =>
          (stage ?? wound ?? running ?? phantom) === undefined,
      )
      .map(({ who }) => ({ who, dueSeconds: this.dueSeconds(who, camera, seconds) }))
      .filter(({ dueSeconds }) => dueSeconds <= seconds)
      .sort((a, b) => a.dueSeconds - b.dueSeconds)
      .map(({ who }) => who);
  }

  private readMoves(): void {
    const { events } = this.night.log;
    for (; this.eventsRead < events.length; this.eventsRead++) {
      const event = events[this.eventsRead];
      if (event.type !== "moved") continue;
      this.visits.set(event.who, {
        number: this.visitOf(event.who).number + 1,
        sinceSeconds: event.t,
      });
    }
  }

  private visitOf(who: string): Visit {
    const visit = this.visits.get(who) ?? { number: 0, sinceSeconds: 0 };
    this.visits.set(who, visit);
    return visit;
  }

  private dueSeconds(who: string, room: string, nowSeconds: number): number {
    const { setup, log } = this.night;
    const visit = this.visitOf(who);
    const random = new Random(setup.seed, `stare/${setup.night}/${who}/${visit.number}`);
    if (!random.chance(stareChance(setup.night))) return Infinity;
    if (random.chance(WAITING_CHANCE)) return visit.sinceSeconds;
    if (visit.firstSeenSeconds === undefined) {
      const look = log
        .spans(nowSeconds)
        .find(({ tool, on, to }) => tool === "monitor" && on === room && to > visit.sinceSeconds);
      if (!look) return Infinity;
      visit.firstSeenSeconds = Math.max(look.from, visit.sinceSeconds);
    }
    const { least, most } = DELAY_SECONDS;
    return visit.firstSeenSeconds + least + (most - least) * random.fraction();
  }
}
