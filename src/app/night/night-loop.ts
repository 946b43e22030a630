import { signal } from "@preact/signals";
import { type Caption, captionsFor, captionsShown } from "../../audio/captions.ts";
import { NightAudio } from "../../audio/night-audio.ts";
import type { Action } from "../../input/actions.ts";
import type { Lesson } from "../../modes/tutor/lesson.ts";
import { Tutor } from "../../modes/tutor/tutor.ts";
import type { Cue, PlayerView } from "../../night/player-view.ts";
import { narrate } from "../../ui/hud/narration.ts";
import { announce, dismissTrouble } from "../../ui/kit/notices.tsx";
import { comfort, options } from "../../ui/player.ts";
import { occasionOf } from "../../view/rare/schedule.ts";
import { rareSights } from "../../view/rare/sights.ts";
import type { Stage } from "../../view/stage.ts";
import { debug } from "../address.ts";
import { go } from "../flow.ts";
import { OfficeControls } from "../../tool-ui/office-controls.ts";
import { screensOf } from "../../tool-ui/screens.ts";
import type { ToolScreen } from "../../tool-ui/tool-screen.ts";
import { RareSounds } from "./rare-sounds.ts";
import { Records } from "./records.ts";
import type { LiveNight } from "./live-night.ts";
import { Telephone } from "./telephone.ts";
import { StoryLines } from "./story-lines.ts";

const KEEP_EVERY_MS = 2000;

/** Joins a live night to the picture, the sound and the save, frame by frame. */
export class NightLoop {
  readonly live: LiveNight;
  readonly stage: Stage;
  readonly controls: OfficeControls;
  readonly telephone: Telephone;
  readonly records: Records;
  readonly story: StoryLines;
  readonly captions = signal<readonly Caption[]>([]);
  readonly lesson = signal<Lesson | null>(null);
  /** What the clock is held for, while it is still loading. */
  readonly buffering = signal<"picture" | "sound" | null>(null);
  readonly unseen = signal(0);
  private readonly screens: ToolScreen[];
  private readonly audio: NightAudio;
  private readonly rareSounds: RareSounds;
  private tutor: Tutor | null;
  private last: PlayerView;
  private frameRequest = 0;
  private sinceKeptMs = 0;

  constructor(live: LiveNight, stage: Stage) {
    const { request, night } = live;
    const { map, setup } = night;
    const plainNight =
      setup.levels === null && !setup.challenge && !setup.endless && request.mode !== "nightly";
    this.live = live;
    this.stage = stage;
    this.controls = new OfficeControls({
      map,
      view: () => live.view.peek(),
      send: (command) => live.send(command),
      facing: () => stage.turn,
      turnTo: (facing) => stage.turnTo(facing),
    });
    this.screens = screensOf(map);
    this.records = new Records(live);
    this.story = new StoryLines(map);
    this.audio = new NightAudio(map, comfort, this.screens);
    this.telephone = new Telephone(this.audio, map, plainNight ? setup.night : null);
    this.tutor = request.mode === "campaign" ? new Tutor(request.place.map, setup) : null;
    this.lesson.value = this.tutor?.catchUp(live.log.commands(), night.nowMs / 1000) ?? null;
    this.last = live.view.value;
    // A resumed night shows again what the player last heard.
    this.caption(live.cuesHeard(), this.last);
    live.listeners.push((view) => this.notice(view));
    const occasion = occasionOf(map, setup);
    this.rareSounds = new RareSounds(occasion, this.last.seconds);
    stage.begin(map, [rareSights(occasion), ...this.screens]);
    stage.followNight({ setup, log: live.log });
    this.audio.setPaused(true);
  }

  /** Runs the clock, the picture and the sound until the returned function is called. */
  run(): () => void {
    let lastMs: number | null = null;
    const onFrame = (nowMs: number): void => {
      this.frameRequest = requestAnimationFrame(onFrame);
      this.frame(nowMs - (lastMs ?? nowMs));
      lastMs = nowMs;
    };
    this.frameRequest = requestAnimationFrame(onFrame);
    this.audio.setPaused(false);
    this.audio.update(this.last);
    this.records.keep();
    return () => {
      cancelAnimationFrame(this.frameRequest);
      // An ending's last sound rings on under the result.
      if (!this.stage.endingDone) this.audio.setPaused(true);
      this.records.keep();
    };
  }

  press(action: Action): void {
    if (action === "pause") go({ type: "pause" });
    else if (action === "cheat-on" || action === "cheat-off")
      this.live.showXray(action === "cheat-on");
    else if (action === "hang-up") this.dismissOne();
    else {
      this.audio.press(action);
      this.controls.press(action);
    }
  }

  /** Whether captions show even for a player who has turned them off. */
  needsCaptions(): boolean {
    return this.captions.value.some(({ cue }) => this.audio.needsCaption(cue));
  }

  dismissTutor(): void {
    this.tutor = null;
    this.lesson.value = null;
  }

  dispose(): void {
    this.audio.dispose();
    this.records.leave();
  }

  /** Tips that are not showing are kept, so that one press too many does not end the lessons. */
  private dismissOne(): void {
    if (this.telephone.subtitle.value !== null) this.telephone.hangUp();
    else if (!dismissTrouble() && this.lesson.value) this.dismissTutor();
  }

  private awaited(): "picture" | "sound" | null {
    if (!this.stage.isReady(this.last)) return "picture";
    return this.audio.isReady() ? null : "sound";
  }

  private frame(elapsedMs: number): void {
    const { live, stage } = this;
    const mayGoOn = (): boolean => !this.awaited() && !this.lesson.value?.holds;
    if (debug !== "manual") live.play(elapsedMs, options.value.speed, mayGoOn);
    stage.draw(this.last, elapsedMs, comfort.value);
    this.buffering.value = this.awaited();
    this.unseen.value = stage.unseen;
    this.telephone.follow(this.last, elapsedMs);
    this.story.pass(elapsedMs);
    this.sinceKeptMs += elapsedMs;
    if (this.sinceKeptMs >= KEEP_EVERY_MS) {
      this.sinceKeptMs = 0;
      this.records.keep();
    }
    if (stage.endingDone) go({ type: "over" });
  }

  private notice(view: PlayerView): void {
    this.audio.update(view);
    this.stage.notice(view);
    this.controls.lendButtons(view);
    this.caption(view.seconds > this.last.seconds ? view.cues : [], view);
    if (this.tutor) this.lesson.value = this.tutor.lessonFor(view);
    for (const line of narrate(this.live.night.map, this.last, view, this.screens)) announce(line);
    this.story.follow(this.last, view);
    this.playRareSound(view);
    this.last = view;
    if (view.outcome) this.records.finish();
  }

  private playRareSound(view: PlayerView): void {
    const onThePhone = this.telephone.subtitle.peek() !== null;
    const { gentleScares } = comfort.peek();
    const sound = this.rareSounds.next(view, { onThePhone, gentleScares });
    if (sound) this.story.caption(this.audio.playRare(sound));
  }

  private caption(cues: readonly Cue[], { seconds }: PlayerView): void {
    const fresh = captionsFor(cues, this.live.night.map);
    this.captions.value = captionsShown(this.captions.value, fresh, seconds, options.value.speed);
  }
}
