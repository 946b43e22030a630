import { type Door, HOURS_IN_NIGHT } from "../core/vocabulary.ts";
import type { GameMap } from "../building/game-map.ts";
import { Building } from "../building/building.ts";
import { TableDriver } from "../engine/chart-drivers.ts";
import { type Command, eventFor } from "../night/command.ts";
import type { NightEvent } from "../night/events.ts";

export type DeskUse =
  | { kind: "door"; door: Door }
  | { kind: "light"; door: Door }
  | { kind: "monitor"; room: string | null };

/** A stretch of the night, in seconds, with one door shut, one light on or one camera watched. */
export type DeskSpan = DeskUse & { from: number; to: number };

/** The office's controls alone. The night's own chart decides which commands count. */
class Desk {
  private readonly building: Building;
  private chart = Desk.poweredChart();
  private camera: string | null;

  constructor(map: GameMap) {
    this.building = Building.of(map);
    this.camera = map.rooms.find((room) => room.camera !== null)?.id ?? null;
  }

  private static poweredChart(): TableDriver {
    return new TableDriver({ blackout: "grace", endless: false });
  }

  follow(event: NightEvent): void {
    const recharged = event.type === "hour" && event.hour % HOURS_IN_NIGHT === 0;
    if (event.type === "command") this.obey(event.command);
    else if (event.type === "blackout") this.chart.send("drained");
    else if (recharged && !this.chart.panel.powered) this.chart = Desk.poweredChart();
  }

  uses(): DeskUse[] {
    const { shut, light, monitor } = this.chart.panel;
    const uses: DeskUse[] = shut.map((door) => ({ kind: "door", door }));
    if (light) uses.push({ kind: "light", door: light });
    if (monitor) uses.push({ kind: "monitor", room: this.camera });
    return uses;
  }

  private obey(command: Command): void {
    const { building, chart } = this;
    if (command.type === "camera") {
      const counts = chart.panel.powered && building.hasCamera(building.room(command.room));
      if (counts) this.camera = command.room;
    } else if (command.type === "monitor" || building.doors.includes(command.door)) {
      chart.send(eventFor(command));
    }
  }
}

function keyOf(use: DeskUse): string {
  return `${use.kind} ${use.kind === "monitor" ? use.room : use.door}`;
}

/** What the player had shut, lit and watched, in order of starting. */
export function deskSpans(
  map: GameMap,
  events: readonly NightEvent[],
  endSeconds: number,
): DeskSpan[] {
  const desk = new Desk(map);
  const spans: DeskSpan[] = [];
  const open = new Map<string, DeskSpan>();
  for (const event of events) {
    desk.follow(event);
    const uses = new Map(desk.uses().map((use) => [keyOf(use), use]));
    for (const [key, span] of open) {
      if (uses.delete(key)) continue;
      span.to = event.t;
      open.delete(key);
    }
    for (const [key, use] of uses) {
      const span = { ...use, from: event.t, to: endSeconds };
      spans.push(span);
      open.set(key, span);
    }
  }
  return spans.filter(({ from, to }) => to > from);
}
