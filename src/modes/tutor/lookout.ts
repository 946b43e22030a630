import { Building } from "../../building/building.ts";
import type { GameMap } from "../../building/game-map.ts";
import type { Door } from "../../core/vocabulary.ts";
import type { NightSetup } from "../../engine/setup.ts";
import { hopsFrom } from "../../graph/breadth-first.ts";
import { NONE } from "../../graph/graph.ts";
import type { PlayerView } from "../../night/player-view.ts";
import type { FlashSettings } from "../../tools/flash/flash.ts";
import type { WindSettings } from "../../tools/wind/wind.ts";
import { foesOf } from "./foe.ts";
import { Trail } from "./trail.ts";

const MOST_CAMERAS_TRIED = 6;

/** All that an attentive player knows of a night, from the map and each view in turn. */
export class Lookout {
  readonly map: GameMap;
  readonly building: Building;
  readonly trails: Trail[];
  /** When each room was last on a working camera. */
  readonly watchedAt = new Map<number, number>();
  /** Who last left each door, since it was shut. */
  readonly leftBy = new Map<Door, string>();
  /** The `linkKey` of each link that this office can seal. */
  readonly shutters: Set<number>;
  /** When no link was last sealed. */
  unsealedAt = 0;
  private last: PlayerView | null = null;
  private flashedSince = 0;

  constructor(map: GameMap, setup: NightSetup) {
    this.map = map;
    this.building = Building.of(map);
    const { building } = this;
    const sealable = map.tools.seal ? map.links.filter((link) => link.sealable) : [];
    this.shutters = new Set(
      sealable.map(({ from, to }) => building.linkKey(building.room(from), building.room(to))),
    );
    this.trails = foesOf(map, setup).map((foe) => new Trail(foe, this.building));
  }

  follow(view: PlayerView): void {
    const { seconds, flash } = view;
    const cues = seconds > (this.last?.seconds ?? -1) ? view.cues : [];
    const watched = view.monitor && this.camerasWork(view) ? view.camera : null;
    if (watched !== null) this.watchedAt.set(this.building.room(watched), seconds);
    if (flash !== this.last?.flash) this.flashedSince = seconds;
    const seeking = watched !== null && (this.shutters.size > 0 || view.lureReady);
    if (!view.sealed?.length) this.unsealedAt = seconds;
    for (const trail of this.trails) {
      const { id } = trail.foe;
      trail.passTo(seconds, this.woundInto(trail, seconds));
      for (const cue of cues) if (cue.who === id) trail.hear(cue);
      const sighting = view.seen.find(({ who }) => who === id);
      if (sighting) trail.see(sighting);
      this.clearEntrances(trail, view, sighting !== undefined);
      if (seeking && this.nextCamera(trail, seconds) === null) trail.soughtAt = seconds;
      const left = trail.justLeft();
      if (left) this.leftBy.set(left, id);
    }
    for (const door of this.leftBy.keys()) if (!view.shut.includes(door)) this.leftBy.delete(door);
    this.last = view;
  }

  camerasWork({ failed }: PlayerView): boolean {
    return !failed?.includes("cameras");
  }

  /** The likeliest camera to show it, of those not tried since the clock last moved. */
  nextCamera({ foe, room, near, heardAt, seenAt }: Trail, seconds: number): number | null {
    const { building } = this;
    const { graph } = foe.territory.open();
    const origins = room === null ? foe.animatronic.starts.map((id) => building.room(id)) : [room];
    const hops = hopsFrom(graph, origins[0]);
    const rank = (each: number): number =>
      (near && heardAt > seenAt && !building.isNear(each) ? hops.length : 0) +
      (origins.includes(each) ? 0 : hops[each]);
    const rooms = [...hops.keys()]
      .filter((each) => building.hasCamera(each) && (hops[each] !== NONE || origins.includes(each)))
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, MOST_CAMERAS_TRIED);
    return rooms.find((each) => this.watchedAt.get(each) !== seconds) ?? null;
  }

  private woundInto({ room, foe }: Trail, seconds: number): number {
    const { last, building, map } = this;
    const boxRoom = room === null ? foe.animatronic.start : building.id(room);
    if (!last?.winding || last.camera !== boxRoom) return 0;
    return (100 * (seconds - last.seconds)) / (map.tools.wind as WindSettings).seconds;
  }

  private clearEntrances(trail: Trail, view: PlayerView, inSight: boolean): void {
    const { walks, stoppers } = trail.foe;
    if (!walks) return;
    for (const [door, stopping] of stoppers) {
      const lit = (view.light === door || view.flash === door) && !walks.hidesFromLight;
      const watched = this.watchedAt.get(this.building.doorRooms[door]) === view.seconds;
      const onScreen = watched && view.camera === this.building.id(this.building.doorRooms[door]);
      const turnedAway =
        view.flash === door &&
        stopping.includes("flash") &&
        view.seconds - this.flashedSince > (this.map.tools.flash as FlashSettings).turnSeconds &&
        view.seconds > trail.heardAt;
      if (turnedAway || (!inSight && (lit || (onScreen && view.monitor)))) trail.clear(door);
    }
  }
}
