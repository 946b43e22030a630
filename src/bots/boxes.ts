import { boxMs } from "../behaviors/sleeper.ts";
import { mapped } from "../core/mapped.ts";
import { NEVER_MS, toMs } from "../core/time.ts";
import type { Cue, PlayerView } from "../night/player-view.ts";
import type { WindSettings } from "../tools/wind/wind.ts";
import type { Kit, Move } from "./bot.ts";
import type { Roster } from "./roster.ts";
import { type SleeperThreat, watchedRoom } from "./threats.ts";

/** Nobody winds a box that has longer than this left. */
const AMPLE_MS = 25_000;

const FULL = 0.97;

interface Box {
  threat: SleeperThreat;
  /** The rooms that it may be in. It is looked for in the first. */
  rooms: string[];
  /** From 0 to 1. */
  charge: number;
  fullMs: number;
}

/** A bot's reckoning of the music boxes, and its winding of them. */
export class Boxes {
  private readonly kit: Kit;
  private readonly boxes: Box[];
  private readonly fillMs: number;
  private reckonedMs = NEVER_MS;
  /** The one that it has set out to wind, until that is full. */
  private chosen: Box | null = null;
  private cranked = false;

  constructor(kit: Kit, usesCameras = true) {
    const wind = kit.briefing.map.tools.wind as WindSettings | undefined;
    const sleepers = wind && usesCameras ? kit.briefing.threats.sleepers : [];
    this.kit = kit;
    this.fillMs = toMs(wind?.seconds ?? 0);
    this.boxes = mapped(sleepers, (threat) => ({
      threat,
      rooms: threat.lairs,
      charge: 1,
      fullMs: Infinity,
    }));
  }

  setLevels(roster: Roster): void {
    for (const box of this.boxes) {
      box.fullMs = roster.hurried(boxMs(box.threat.settings, roster.levels[box.threat.index]));
    }
  }

  /** The crank has been as `view` shows it since the last call. */
  reckon(view: PlayerView, nowMs: number): void {
    const elapsedMs = Math.max(0, nowMs - this.reckonedMs);
    this.reckonedMs = nowMs;
    for (let i = 0; i < this.boxes.length; i++) {
      const box = this.boxes[i];
      const wound = view.winding && view.camera === box.rooms[0];
      const change = elapsedMs / (wound ? this.fillMs : -box.fullMs);
      box.charge = Math.max(0, Math.min(1, box.charge + change));
    }
    if (this.cranked && this.chosen && !view.winding) this.strikeOff(this.chosen);
    this.cranked = false;
  }

  hear({ who }: Cue): void {
    const box = this.boxes.find(({ threat }) => threat.id === who);
    if (!box) return;
    if (box.rooms.length === 0) box.rooms = box.threat.lairs;
    const leftMs = toMs(box.threat.settings.warningSeconds);
    if (box !== this.chosen) box.charge = Math.min(box.charge, leftMs / box.fullMs);
  }

  /** When the first of them will be down to that share of its charge. */
  dueMs(share: number): number {
    let dueMs = NEVER_MS;
    for (let i = 0; i < this.boxes.length; i++) {
      const box = this.boxes[i];
      dueMs = Math.min(dueMs, this.downToMs(box, share));
    }
    return dueMs;
  }

  /** The next step in winding one that is down to `share`. Null if none is. */
  wind(view: PlayerView, nowMs: number, share: number): Move | null {
    if (this.chosen && (this.chosen.charge >= FULL || this.chosen.rooms.length === 0)) {
      this.chosen = null;
    }
    if (!this.chosen) {
      for (let k = 0; k < this.boxes.length; k++) {
        const box = this.boxes[k];
        if (this.downToMs(box, share) <= nowMs) this.chosen = box;
      }
    }
    const box = this.chosen;
    if (!box) return null;
    const step = this.kit.hands.toRead(view, box.rooms[0]);
    if (typeof step !== "number") return step;
    if (view.winding) return this.woundMs(nowMs);
    if (watchedRoom(view) !== null) {
      if (nowMs < this.kit.hands.readMs) return this.kit.hands.readMs;
      const wound = view.seen.find(({ who }) => who === box.threat.id)?.wound;
      if (wound === undefined) this.strikeOff(box);
      else box.charge = wound / 100;
      if (wound === undefined || box.charge >= FULL) return nowMs;
    }
    this.cranked = true;
    return { type: "wind", on: true };
  }

  /** When the one that it has set out to wind will be full, if it is wound from now on. */
  woundMs(nowMs: number): number {
    return nowMs + Math.ceil((FULL - (this.chosen?.charge ?? FULL)) * this.fillMs) + 1;
  }

  /** Something else has come up, and a box that is nearly full can wait its turn again. */
  leave(): void {
    if (this.chosen && this.chosen.charge > 0.75) this.chosen = null;
  }

  private strikeOff(box: Box): void {
    box.rooms = box.rooms.slice(1);
  }

  private downToMs({ rooms, charge, fullMs }: Box, share: number): number {
    if (rooms.length === 0 || fullMs === Infinity) return NEVER_MS;
    return this.reckonedMs + Math.floor(charge * fullMs - Math.min(AMPLE_MS, share * fullMs));
  }
}
