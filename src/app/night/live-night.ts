import { signal, type Signal } from "@preact/signals";
import { TICK_MS } from "../../core/time.ts";
import type { NightRequest } from "../../modes/night-request.ts";
import type { Command } from "../../night/command.ts";
import { NightLog } from "../../night/log.ts";
import { Night } from "../../night/night.ts";
import type { Cue, PlayerView } from "../../night/player-view.ts";
import type { NightSetup } from "../../engine/setup.ts";
import { makeTape, playTape, type Tape } from "../../replay/tape.ts";

/** The most game time that one frame may use up, so that a stall never costs a warning. */
const LONGEST_FRAME_MS = 200;

/** A night being played live, with its recording. */
export class LiveNight {
  readonly request: NightRequest;
  readonly night: Night;
  readonly log = new NightLog();
  readonly view: Signal<PlayerView>;
  readonly xray: Signal<boolean>;
  /** The slowest speed, and whether the x-ray was ever on. */
  readonly used: Tape["options"];
  /** Each hears of every tick and every command, even when many fall in one frame. */
  readonly listeners: ((view: PlayerView) => void)[] = [];
  private owedMs = 0;

  /** `drawn` supplies what the request leaves open. */
  constructor(
    request: NightRequest,
    drawn: Pick<NightSetup, "seed" | "difficulty">,
    speed: number,
  ) {
    const options = { live: true, log: this.log };
    this.request = request;
    this.night = request.resume
      ? playTape(request.resume, options)
      : new Night(request.place.map, { ...drawn, ...request.setup }, options);
    this.used = { speed, xray: request.xray ?? false, ...request.resume?.options };
    this.view = signal(this.night.view());
    this.xray = signal(request.xray ?? false);
  }

  send(command: Command): void {
    if (this.night.outcome) return;
    this.night.send(command);
    this.publish();
  }

  /** Plays one frame's worth of real time. It stops early if `mayGoOn` says so. */
  play(elapsedMs: number, speed: number, mayGoOn: () => boolean): void {
    this.used.speed = Math.min(this.used.speed, speed);
    this.owedMs += Math.min(elapsedMs, LONGEST_FRAME_MS) * speed;
    for (; this.owedMs >= TICK_MS; this.owedMs -= TICK_MS) if (mayGoOn()) this.tick();
  }

  tick(): void {
    if (this.night.outcome) return;
    this.night.tick();
    this.publish();
  }

  showXray(on: boolean): void {
    this.xray.value = on;
    if (on && !this.night.outcome) this.used.xray = true;
  }

  /** From the start of the night. */
  cuesHeard(): Cue[] {
    return this.log.events.filter((event) => event.type === "cue");
  }

  tape(): Tape {
    const { place, mode } = this.request;
    const commands = this.log.commands();
    const options = { ...this.used };
    return makeTape(this.night, { mapId: place.id, mapText: place.text, mode, options, commands });
  }

  private publish(): void {
    const view = this.night.view();
    for (const loop of this.listeners) loop(view);
    this.view.value = view;
  }
}
