import type { Building } from "../building/building.ts";
import type { CutSet, CutSets } from "../building/cut-sets.ts";

/** A door is set apart because a runner runs at a shut one, and some walk through it. */
export type CutKind = "door" | "other";

/** The links that are cut in one night. One that is cut twice stays so until both are mended. */
export class Cuts {
  all: CutSet;
  butDoors: CutSet;
  private readonly sets: CutSets;
  private readonly doors: number[] = [];
  private readonly others: number[] = [];

  constructor({ cutSets }: Building) {
    this.sets = cutSets;
    this.all = this.butDoors = cutSets.none;
  }

  /** `link` is a `Building.linkKey`. */
  cut(link: number, kind: CutKind = "other"): void {
    this.toggleIfFree(link, kind);
    this.held(kind).push(link);
  }

  /** Undoes one `cut`. */
  mend(link: number, kind: CutKind = "other"): void {
    const held = this.held(kind);
    held[held.indexOf(link)] = held[held.length - 1];
    held.pop();
    this.toggleIfFree(link, kind);
  }

  private held(kind: CutKind): number[] {
    return kind === "door" ? this.doors : this.others;
  }

  private toggleIfFree(link: number, kind: CutKind): void {
    if (this.others.includes(link)) return;
    if (kind === "other") this.butDoors = this.sets.toggled(this.butDoors, link);
    if (!this.doors.includes(link)) this.all = this.sets.toggled(this.all, link);
  }
}
