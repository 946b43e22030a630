import type { Building } from "../../building/building.ts";
import type { CutSet } from "../../building/cut-sets.ts";
import type { Door } from "../../core/vocabulary.ts";
import type { PlayerView } from "../../night/player-view.ts";

type Links = readonly (readonly [string, string])[];

const NO_LINKS: Links = [];

function sameLinks(some: Links, others: Links): boolean {
  if (some === others) return true;
  if (some.length !== others.length) return false;
  for (let i = 0; i < some.length; i++) {
    if (some[i][0] !== others[i][0] || some[i][1] !== others[i][1]) return false;
  }
  return true;
}

/** The links that the view shows to be cut. */
export class KnownCuts {
  /** By triggers and seals. */
  butDoors: CutSet;
  all: CutSet;
  /** By triggers, and by the seals that one more would leave shut. */
  lasting: CutSet;
  private byTriggers: CutSet;
  private readonly building: Building;
  private readonly sealsAtOnce: number;
  private shut: readonly Door[] = [];
  private sealed = NO_LINKS;
  private cut = NO_LINKS;

  constructor(building: Building) {
    this.building = building;
    this.sealsAtOnce = (building.map.tools.seal?.atOnce as number | undefined) ?? 1;
    this.all = this.butDoors = this.lasting = this.byTriggers = building.cutSets.none;
  }

  /** True if they have changed. */
  update({ shut, sealed = this.sealed as never, cut = this.cut as never }: PlayerView): boolean {
    const { building } = this;
    const sameCut = sameLinks(cut, this.cut);
    const same = sameCut && sameLinks(sealed, this.sealed);
    // One command moves one door.
    if (same && shut.length === this.shut.length) return false;
    if (!sameCut) this.byTriggers = this.withLinks(building.cutSets.none, cut);
    if (!same) {
      const kept = sealed.length < this.sealsAtOnce ? sealed : sealed.slice(1);
      this.lasting = this.withLinks(this.byTriggers, kept);
      this.butDoors = this.withLinks(this.lasting, sealed);
    }
    this.shut = shut;
    this.sealed = sealed;
    this.cut = cut;
    this.all = this.butDoors;
    for (const door of shut) {
      this.all = withLink(building, this.all, building.doorRooms[door], building.office);
    }
    return true;
  }

  private withLinks(cuts: CutSet, links: Links): CutSet {
    const { building } = this;
    let all = cuts;
    for (let i = 0; i < links.length; i++) {
      all = withLink(building, all, building.room(links[i][0]), building.room(links[i][1]));
    }
    return all;
  }
}

export function withLink(building: Building, cuts: CutSet, from: number, to: number): CutSet {
  const link = building.linkKey(from, to);
  return cuts.links.includes(link) ? cuts : building.cutSets.toggled(cuts, link);
}
