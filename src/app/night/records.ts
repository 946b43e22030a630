/** Writes a night into the player's save: as it goes, when it is left, and when it ends. */
import { isBarelyBegun, isSameNight } from "../../modes/night-request.ts";
import type { FinishedNight } from "../../modes/results.ts";
import { CANNOT_SAVE } from "../../save/save-slot.ts";
import {
  amendNote,
  dropUnfinished,
  keepUnfinished,
  markFinished,
  noteOn,
  type Unfinished,
} from "../../save/unfinished.ts";
import { browserStore } from "../../ui/browser-store.ts";
import { notify } from "../../ui/kit/notices.tsx";
import { type Result, scoreNight, scoreShiftSoFar } from "../score-night.ts";
import { noticeUnfinishedChange, requestOf, unfinishedNights } from "../unfinished-nights.ts";
import type { LiveNight } from "./live-night.ts";

const FINISHED_ELSEWHERE = "This night is not ranked: it was finished in another tab.";

let toldOfRefusal = false;

export class Records {
  result: Result | null = null;
  /** One that the address or the editor starts cannot be resumed. */
  readonly resumable: boolean;
  private readonly live: LiveNight;
  private readonly id: number;
  /** How far the night had got when it was last stored. */
  private keptAt: string | null = null;
  /** It has been finished, left or given up. */
  private closed = false;
  private finishedElsewhere = false;

  constructor(live: LiveNight) {
    const { keptAs, mode } = live.request;
    this.live = live;
    this.id = keptAs ?? Date.now();
    this.resumable = mode !== "direct" && mode !== "playtest";
    if (keptAs === undefined) return;
    this.keptAt = this.position();
    amendNote(browserStore, this.id, { state: "playing" });
  }

  /** Why a night of a ranked mode will get no score, or got none. */
  get whyUnranked(): string | null {
    if (this.finishedElsewhere) return FINISHED_ELSEWHERE;
    return this.live.used.xray ? "This night is not ranked: the x-ray was on." : null;
  }

  /** Stores it only if it has moved, so that an idle tab never undoes what another has played. */
  keep(): void {
    const { request, night } = this.live;
    if (this.closed || night.outcome || !this.resumable) return;
    this.checkOtherTabs();
    if (this.keptAt === this.position()) return;
    if (keepUnfinished(browserStore, this.id, this.live.tape())) {
      this.keptAt = this.position();
      const seedDrawn = request.setup.seed === undefined;
      amendNote(browserStore, this.id, { state: "playing", seedDrawn });
    } else if (!toldOfRefusal) {
      toldOfRefusal = true;
      notify(CANNOT_SAVE, "trouble");
    }
  }

  /** The night stays on offer. */
  leave(): void {
    if (this.closed || !this.resumable) return;
    if (this.live.night.nowMs === 0) return this.giveUp();
    this.keep();
    amendNote(browserStore, this.id, { state: "left" });
    this.dropOthers(
      ({ id, tape }) => isBarelyBegun(tape.endSeconds) && noteOn(browserStore, id).state === "left",
    );
    this.closeEarly();
  }

  giveUp(): void {
    if (this.closed) return;
    dropUnfinished(browserStore, this.id);
    this.closeEarly();
  }

  /** At the moment of the outcome, so that leaving during the ending loses nothing. */
  finish(): void {
    if (this.closed) return;
    const { request, night } = this.live;
    this.closed = true;
    this.checkOtherTabs();
    if (this.resumable) markFinished(browserStore, this.id);
    if (night.outcome === "survived") {
      this.dropOthers((other) => isSameNight(request, requestOf(other)));
    }
    this.result = scoreNight(this.id, request.place.id, this.soFar());
  }

  private closeEarly(): void {
    this.closed = true;
    this.checkOtherTabs();
    scoreShiftSoFar(this.id, this.live.request.place.id, this.soFar());
    noticeUnfinishedChange();
  }

  private soFar(): FinishedNight {
    const { request, night, used } = this.live;
    const { map, setup } = night;
    // A second go at a night is worth what one with the x-ray is.
    const xray = used.xray || this.finishedElsewhere;
    return { map, mode: request.mode, setup, view: night.view(), speed: used.speed, xray };
  }

  private position(): string {
    const { night, log, used } = this.live;
    return [night.nowMs, log.events.length, used.xray].join();
  }

  private checkOtherTabs(): void {
    if (this.finishedElsewhere || noteOn(browserStore, this.id).state !== "finished") return;
    this.finishedElsewhere = true;
    if (!this.closed) notify(FINISHED_ELSEWHERE);
  }

  private dropOthers(isNeedless: (night: Unfinished) => boolean): void {
    for (const other of unfinishedNights()) {
      if (other.id !== this.id && isNeedless(other)) dropUnfinished(browserStore, other.id);
    }
  }
}
