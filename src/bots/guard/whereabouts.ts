import type { CutSet } from "../../building/cut-sets.ts";
import { mapped } from "../../core/mapped.ts";
import { NEVER_MS } from "../../core/time.ts";
import type { Cue, PlayerView } from "../../night/player-view.ts";
import type { LureSettings } from "../../tools/lure/lure.ts";
import type { Kit } from "../bot.ts";
import type { Roster } from "../roster.ts";
import { isSeen, stopperAt, watchedRoom } from "../threats.ts";
import type { Habits } from "./habits.ts";
import { KnownCuts } from "./known-cuts.ts";
import { Odds } from "./odds.ts";
import { Places } from "./places.ts";
import { Track } from "./track.ts";
import { waysOf } from "./ways.ts";

/** All that a guard believes about where the walkers are. */
export class Whereabouts {
  readonly places: Places;
  readonly cuts: KnownCuts;
  readonly tracks: Track[];
  /** Only for those that a seal or a lure can act on. */
  readonly odds: Odds[];
  /** For each place, when its camera was last read. */
  readonly watchedMs: number[];
  /** When there is next something to work out, if nothing is heard or seen. */
  dueMs = NEVER_MS;
  /** Goes up whenever a sound, a sight or a cut may have changed the odds. */
  version = 0;
  private followed: CutSet | null = null;
  private readonly kit: Kit;
  private readonly habits: Habits;
  /** For each animatronic in file order. */
  private readonly oddsOf: (Odds | undefined)[];

  constructor(kit: Kit, habits: Habits) {
    const { briefing } = kit;
    const { building, map, threats } = briefing;
    this.kit = kit;
    this.habits = habits;
    this.places = Places.of(building);
    this.cuts = new KnownCuts(building);
    this.tracks = mapped(
      threats.walkers,
      (each) => new Track(briefing, each, habits.missedCues === 0),
    );
    this.odds = mapped(
      this.tracks.filter(
        ({ threat }) => map.tools.seal || (map.tools.lure && threat.settings.lured),
      ),
      (track) =>
        new Odds(track, waysOf(building, track.threat.index, this.cuts.all), habits.missedCues),
    );
    this.oddsOf = mapped(map.animatronics, (_, index) =>
      this.odds.find(({ track }) => track.threat.index === index),
    );
    this.watchedMs = Array<number>(this.places.count).fill(-NEVER_MS);
    this.followCuts(0);
  }

  setLevels(roster: Roster): void {
    for (const track of this.tracks) track.setPace(roster);
    for (const odds of this.odds) odds.setPace(roster);
  }

  /** A shelved walker's odds follow no sound, sight or cut. */
  shelve(odds: Odds, shelved: boolean): void {
    if (odds.shelved && !shelved) this.findWays(odds);
    odds.shelved = shelved;
  }

  /** True if they have changed. */
  noteCuts(view: PlayerView, nowMs: number): boolean {
    const changed = this.cuts.update(view);
    if (changed) this.followCuts(nowMs);
    return changed;
  }

  /** A cue is on its way from the ears. */
  expect({ who }: Cue): void {
    for (let i = 0; i < this.tracks.length; i++) {
      const track = this.tracks[i];
      if (track.threat.id === who) track.unheeded++;
    }
  }

  hear(cue: Cue, nowMs: number): void {
    for (let i = 0; i < this.tracks.length; i++) {
      const track = this.tracks[i];
      if (track.threat.id !== cue.who) continue;
      track.unheeded--;
      track.hear(cue, nowMs);
    }
    for (let i = 0; i < this.odds.length; i++) {
      const odds = this.odds[i];
      if (!odds.shelved && odds.track.threat.id === cue.who) odds.hear(cue);
    }
    this.version++;
  }

  /** Whether that walker, where it was last heard, calls for nothing at an entrance or in the building. */
  isHarmless(who: string): boolean {
    for (let i = 0; i < this.tracks.length; i++) {
      const { threat, quiet, where, haunts } = this.tracks[i];
      if (threat.id !== who) continue;
      return !quiet && !threat.unstoppable && !threat.settings.lured && !(where & haunts.entrances);
    }
    return false;
  }

  /** Takes in a camera or a lit entrance that has been in sight for long enough to be read. */
  look(view: PlayerView, nowMs: number): void {
    if (!view.monitor) return this.lookOutside(view, nowMs);
    const room = this.habits.sight === "all" ? watchedRoom(view) : null;
    const place = room === null ? this.places.beyond : this.places.ofId(room);
    if (place === this.places.beyond) return;
    this.watchedMs[place] = nowMs;
    for (let i = 0; i < this.tracks.length; i++) {
      const track = this.tracks[i];
      this.note(track, place, isSeen(view, track.threat.id), nowMs);
    }
  }

  lureTo(place: number, nowMs: number): void {
    const { failsOneIn } = this.kit.briefing.map.tools.lure as LureSettings;
    for (const odds of this.odds) {
      if (!odds.track.threat.settings.lured) continue;
      odds.track.lureTo(place, nowMs);
      odds.lureTo(place, failsOneIn === 0 ? 0 : 1 / failsOneIn, nowMs);
    }
    this.version++;
  }

  advance(nowMs: number): void {
    this.dueMs = NEVER_MS;
    for (let i = 0; i < this.tracks.length; i++) {
      const track = this.tracks[i];
      if (track.dueMs <= nowMs) track.advance(nowMs);
      if (track.dueMs < this.dueMs) this.dueMs = track.dueMs;
    }
  }

  private lookOutside(view: PlayerView, nowMs: number): void {
    if (!view.light && !view.flash) return;
    const turned = nowMs >= this.kit.hands.shoneMs + this.kit.briefing.turnMs;
    for (let i = 0; i < this.tracks.length; i++) {
      const track = this.tracks[i];
      for (let k = 0; k < track.posts.length; k++) {
        const { entrance, place } = track.posts[k];
        const flashed = view.flash === entrance.door;
        if (!flashed && view.light !== entrance.door) continue;
        if (flashed && turned && stopperAt(entrance, view) === "flash") {
          this.note(track, place, false, nowMs);
        } else if (!track.threat.settings.hidesFromLight) {
          this.note(track, place, isSeen(view, track.threat.id), nowMs);
        }
      }
    }
  }

  private note(track: Track, place: number, there: boolean, nowMs: number): void {
    if (there) track.seenIn(place, nowMs);
    else track.notIn(place, nowMs);
    const odds = this.oddsOf[track.threat.index];
    if (!odds || odds.shelved || (!there && odds.chances[place] === 0)) return;
    this.version++;
    if (there) odds.seenIn(place, nowMs);
    else odds.notIn(place);
  }

  private findWays(odds: Odds): void {
    odds.ways = waysOf(this.places.building, odds.track.threat.index, this.cuts.butDoors);
  }

  private followCuts(nowMs: number): void {
    const { building } = this.places;
    const { all, butDoors } = this.cuts;
    for (const track of this.tracks) {
      if (!track.quiet) continue;
      const { index, settings } = track.threat;
      track.setWays(
        waysOf(building, index, settings.stoppedBy.includes("door") ? all : butDoors),
        nowMs,
      );
    }
    // A door is shut only for moments, so it says little of the way that someone will take.
    if (butDoors === this.followed) return;
    this.followed = butDoors;
    for (const odds of this.odds) if (!odds.shelved) this.findWays(odds);
    this.version++;
  }
}
