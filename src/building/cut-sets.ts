import type { LiveGraph } from "./live-graph.ts";

/** Some links, cut in both directions. It never changes, so it keeps the live graphs made from it. */
export interface CutSet {
  /** In order, each as `Building.linkKey` gives it. */
  readonly links: readonly number[];
  /** For each animatronic in file order, once it has asked. */
  readonly liveGraphs: (LiveGraph | undefined)[];
  /** The sets that differ from this one by a single link. */
  readonly neighbors: Map<number, CutSet>;
}

/** How many rooms and edges the kept live graphs may hold in all: some tens of megabytes. */
const MOST_KEPT_SIZE = 400_000;
const FEWEST_KEPT_SETS = 16;

/** Gives every night in one building the same object for the same cuts, so they share its searches. */
export class CutSets {
  readonly none: CutSet;
  private readonly kept = new Map<string, CutSet>();
  private readonly mostKept: number;

  /** `graphsSize` counts the rooms and edges of one set's live graphs. */
  constructor(graphsSize: number) {
    this.mostKept = Math.max(FEWEST_KEPT_SETS, MOST_KEPT_SIZE / Math.max(100, graphsSize));
    this.none = this.setOf([]);
  }

  /** The set with that link cut if it was whole, or whole if it was cut. */
  toggled(set: CutSet, link: number): CutSet {
    let next = set.neighbors.get(link);
    if (!next) {
      const others = set.links.filter((other) => other !== link);
      if (others.length === set.links.length) others.push(link);
      set.neighbors.set(link, (next = this.setOf(others.sort((a, b) => a - b))));
    }
    return next;
  }

  private setOf(links: number[]): CutSet {
    const key = links.join();
    let set = this.kept.get(key);
    if (set) return set;
    if (this.kept.size >= this.mostKept) this.forget();
    this.kept.set(key, (set = { links, liveGraphs: [], neighbors: new Map() }));
    return set;
  }

  private forget(): void {
    for (const set of this.kept.values()) set.neighbors.clear();
    this.kept.clear();
    this.kept.set("", this.none);
  }
}
