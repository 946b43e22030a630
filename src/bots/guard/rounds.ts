import { NEVER_MS } from "../../core/time.ts";
import { type Door, HOURS_IN_NIGHT } from "../../core/vocabulary.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { entrancesWith } from "../../tools/entrances.ts";
import type { Kit, Move } from "../bot.ts";
import { toShine, toWatch } from "../hands.ts";
import type { Roster } from "../roster.ts";
import { drawMs } from "./habits.ts";
import type { Chase } from "./runners.ts";
import type { Track } from "./track.ts";

/** An entrance's light, or a room's camera. */
type Stop = { lamp: "light" | "flash"; door: Door } | { lamp: null; room: string };

/** The casual guard's rounds: each entrance, each runner, and wherever one who hides may be. */
export class Rounds {
  /** When the next begins. */
  dueMs: number;
  private readonly kit: Kit;
  private readonly betweenMs: readonly [number, number];
  private readonly roster: Roster;
  private readonly tracks: Track[];
  private readonly chases: Chase[];
  private readonly lights: Door[];
  private stops: Stop[] = [];
  private made = 0;

  constructor(
    kit: Kit,
    betweenMs: readonly [number, number],
    roster: Roster,
    tracks: Track[],
    chases: Chase[],
  ) {
    this.kit = kit;
    this.betweenMs = betweenMs;
    this.roster = roster;
    this.tracks = tracks;
    this.chases = chases;
    this.lights = entrancesWith(kit.briefing.map, "lights");
    this.dueMs = drawMs(betweenMs, kit.random);
  }

  /** Strikes off what is in sight and has been read, whatever brought it there. */
  look(view: PlayerView): void {
    const at = this.stops.findIndex((stop) =>
      stop.lamp ? view[stop.lamp] === stop.door : view.monitor && view.camera === stop.room,
    );
    if (at >= 0) this.stops.splice(at, 1);
  }

  decide(view: PlayerView, nowMs: number): Move | null {
    if (nowMs >= this.dueMs) this.begin(view);
    if (view.battery === 0) this.stops = this.stops.filter(({ lamp }) => lamp !== "flash");
    const stop = this.stops.at(0);
    if (!stop) {
      if (this.dueMs === NEVER_MS) this.dueMs = nowMs + drawMs(this.betweenMs, this.kit.random);
      return null;
    }
    const command = stop.lamp ? toShine(view, stop.lamp, stop.door) : toWatch(view, stop.room);
    return command ?? this.kit.hands.readMs;
  }

  private begin(view: PlayerView): void {
    const { levels } = this.roster;
    // It keeps back enough of the battery for the hours that are left.
    const spare = (view.battery ?? 0) > 100 - (100 * (1 + (view.hour % HOURS_IN_NIGHT))) / 7;
    const rooms = new Set<string>();
    this.dueMs = NEVER_MS;
    this.made++;
    this.stops = this.kit.briefing.doors.flatMap((door): Stop[] => {
      if (this.lights.includes(door)) return [{ lamp: "light", door }];
      return spare ? [{ lamp: "flash", door }] : [];
    });
    for (const { threat, posts, creeping, lastDoor } of this.tracks) {
      if (levels[threat.index] === 0) continue;
      const hidden = posts.filter(({ entrance }) => entrance.hasCamera && !entrance.shownBy);
      const feared = hidden.filter(
        ({ fromMs, grounds }) => fromMs < NEVER_MS && grounds !== "sight",
      );
      for (const { entrance } of feared) rooms.add(entrance.room);
      if (creeping || hidden.length === 0) continue;
      const lastHeard = hidden.find(({ entrance }) => entrance.door === lastDoor);
      const guess = threat.settings.tell === "door" ? lastHeard : hidden[this.made % hidden.length];
      if (guess) rooms.add(guess.entrance.room);
    }
    for (const { watch } of this.chases) if (watch && watch.level > 0) rooms.add(watch.lair);
    for (const room of rooms) this.stops.push({ lamp: null, room });
  }
}
