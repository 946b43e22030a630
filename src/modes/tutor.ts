import type { Door } from "../core/vocabulary.ts";
import type { Cue, PlayerView } from "../night/player-view.ts";

export type Lesson =
  | { teach: "raise" | "camera" | "lower"; holds: false }
  /** `holds`: the clock waits until the player has done it. */
  | {
      teach: "light" | "shut" | "open" | "hidden" | "run";
      door: Door;
      who: string;
      holds: boolean;
    };

const FIRST_HINT_SECONDS = 4;

/** Teaches each control when it is first needed, from nothing but what the player can know. */
export class Tutor {
  private readonly tour: ("raise" | "camera" | "lower")[];
  private readonly learned = new Set<Lesson["teach"]>();
  private urgent: (Lesson & { door: Door }) | null = null;
  private urgentSince = 0;
  private firstCamera: string | null = null;
  private heardUntil = -1;

  constructor(cameras: number) {
    this.tour = cameras > 1 ? ["raise", "camera", "lower"] : cameras > 0 ? ["raise", "lower"] : [];
  }

  /** Call it with every view. */
  lessonFor(view: PlayerView): Lesson | null {
    if (view.outcome || view.blackout) return null;
    this.followTour(view);
    if (this.urgent && isDone(this.urgent, view)) {
      this.learned.add(this.urgent.teach);
      this.urgent = null;
    }
    for (const cue of view.cues) if (cue.t > this.heardUntil) this.hear(cue, view);
    this.heardUntil = view.seconds;
    const [visitor] = view.seen;
    if (view.light && visitor) this.need("shut", view.light, visitor.who, view);
    if (this.urgent) return this.urgent;
    const [teach] = this.tour;
    return teach && view.seconds >= FIRST_HINT_SECONDS ? { teach, holds: false } : null;
  }

  private followTour({ monitor, camera }: PlayerView): void {
    this.firstCamera ??= camera;
    const [step] = this.tour;
    if (
      step === "raise" ? monitor : !monitor || (step === "camera" && camera !== this.firstCamera)
    ) {
      this.tour.shift();
    }
  }

  private hear({ kind, door, who, distance }: Cue, view: PlayerView): void {
    if (!door) return;
    // Advice to open a door must not outlast the next approach. A retreat's own step comes with it.
    const approach = kind !== "retreat" && kind !== "bang" && view.seconds > this.urgentSince;
    if (approach && this.urgent?.teach === "open" && this.urgent.door === door) this.urgent = null;
    // Footsteps keep asking for the light until it has once shown someone.
    if (kind === "footsteps" && !this.learned.has("shut")) this.learned.delete("light");
    if (kind === "footsteps") this.need("light", door, who, view);
    else if (kind === "running") this.need("run", door, who, view);
    else if (kind === "laugh" && distance === "near") this.need("hidden", door, who, view);
    else if (kind === "retreat" || kind === "bang") this.need("open", door, who, view);
  }

  private need(
    teach: "light" | "shut" | "open" | "hidden" | "run",
    door: Door,
    who: string,
    view: PlayerView,
  ): void {
    const lesson = { teach, door, who, holds: teach !== "open" };
    if (this.learned.has(teach) || this.urgent?.holds || isDone(lesson, view)) return;
    if (teach === "light" && view.shut.includes(door)) return;
    // The step away from a door has footsteps too, which must not hide the lesson to open it.
    if (teach === "light" && this.urgent?.door === door) return;
    this.urgent = lesson;
    this.urgentSince = view.seconds;
  }
}

function isDone({ teach, door }: Lesson & { door: Door }, { light, shut }: PlayerView): boolean {
  if (teach === "open") return !shut.includes(door);
  return shut.includes(door) || (teach === "light" && light === door);
}
