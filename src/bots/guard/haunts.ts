/** What one walker's sounds say of where it is. */
import { behaviorOf } from "../../behaviors/registry.ts";
import type { Building } from "../../building/building.ts";
import { type Door, DOORS, type Side } from "../../core/vocabulary.ts";
import type { Cue } from "../../night/player-view.ts";
import type { WalkerThreat } from "../threats.ts";
import { type PlaceSet, Places, spread } from "./places.ts";
import { waysOf } from "./ways.ts";

const known = new WeakMap<WalkerThreat, Haunts>();

export class Haunts {
  readonly starts: PlaceSet;
  /** Those that it can come into the office from. */
  readonly entrances: PlaceSet;
  readonly near: PlaceSet = 0;
  readonly far: PlaceSet = 0;
  /** For each place, where its next step may lead, whatever is cut. */
  readonly next: Int32Array;
  /** For each place, all that it can get to from there before it next comes near. */
  readonly unheard: Int32Array;
  /** Where it may be put back when it is turned away, beside the neighbors. */
  readonly homes: PlaceSet;
  /** Every one of its steps makes a sound. */
  readonly loud: boolean;
  private readonly doors: Record<Door, PlaceSet> = { left: 0, right: 0, vent: 0 };
  private readonly sides: Record<Side | "none", PlaceSet> = { left: 0, right: 0, none: 0 };
  private readonly vague: boolean;

  static of(building: Building, threat: WalkerThreat): Haunts {
    let haunts = known.get(threat);
    if (!haunts) known.set(threat, (haunts = new Haunts(building, threat)));
    return haunts;
  }

  private constructor(building: Building, { index, settings, laughs, entrances }: WalkerThreat) {
    const places = Places.of(building);
    const animatronic = building.map.animatronics[index];
    const territory = building.territories[index];
    const setOf = (ids: string[]): PlaceSet => places.setOf(ids.map((id) => building.room(id)));
    for (const [room, { side }] of building.map.rooms.entries()) {
      if (room === building.office || !territory.allowed[room]) continue;
      const bit = 1 << places.ofRoom[room];
      const door = territory.doorFrom(room) ?? territory.nearestDoor(room);
      for (const each of door ? [door] : DOORS) this.doors[each] |= bit;
      this.sides[side ?? "none"] |= bit;
      if (building.isNear(room)) this.near |= bit;
      else this.far |= bit;
    }
    const homes = behaviorOf(animatronic).returnsTo?.(animatronic.settings);
    this.starts = setOf(animatronic.starts);
    this.homes = homes ? setOf(homes.length > 0 ? homes : animatronic.starts) : 0;
    this.entrances = setOf(entrances.map(({ room }) => room));
    this.vague = settings.tell === "vague";
    this.loud = this.vague || (laughs && settings.tell === "door");
    this.next = waysOf(building, index, building.cutSets.none).linked;
    this.unheard = this.next.map((_, place) => {
      let reached = 1 << place;
      for (let before = 0; reached !== before && !this.loud;) {
        before = reached;
        reached |= spread(reached & ~this.entrances, this.next) & this.far;
      }
      return reached;
    });
  }

  /** The places that it could have stepped into with that sound. */
  matching({ kind, door, side, distance }: Cue): PlaceSet {
    const { doors } = this;
    let set = distance === "near" ? this.near : this.far;
    if (door) set &= door === "left" ? doors.left : door === "right" ? doors.right : doors.vent;
    return kind === "laugh" && !this.vague ? set & this.sides[side ?? "none"] : set;
  }
}
