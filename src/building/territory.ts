import { intern } from "../core/intern.ts";
import type { Door } from "../core/vocabulary.ts";
import { hopsFrom, hopsTo } from "../graph/breadth-first.ts";
import { type Graph, NONE } from "../graph/graph.ts";
import type { Animatronic, Room } from "./game-map.ts";
import type { Building } from "./building.ts";
import type { CutSet } from "./cut-sets.ts";
import { LiveGraph } from "./live-graph.ts";

export function mayEnter(animatronic: Pick<Animatronic, "side" | "avoid">, room: Room): boolean {
  const wrongSide =
    animatronic.side !== null && room.side !== null && animatronic.side !== room.side;
  return !wrongSide && !animatronic.avoid.includes(room.id);
}

/** The part of a building where one animatronic may go. */
export class Territory {
  readonly allowed: readonly boolean[];
  private readonly building: Building;
  private readonly index: number;
  private readonly whole: Graph;
  /** For each room, the door that leads from it into the office. */
  private readonly doorsOut: (Door | null)[];
  private nearestDoors: (Door | undefined)[] | null = null;

  constructor(building: Building, index: number) {
    const { map, office } = building;
    const allowed = map.rooms.map((room) => mayEnter(map.animatronics[index], room));
    this.index = index;
    this.building = building;
    this.allowed = allowed;
    // No path leads through the office: whoever gets in has ended the night.
    this.whole = building.graph.keeping(
      ({ from, to }) => allowed[from] && allowed[to] && from !== office,
    );
    this.doorsOut = map.rooms.map(() => null);
    for (const { from, door, oneWay } of map.links) {
      if (door === null || (oneWay && from === map.office)) continue;
      const room = building.doorRooms[door];
      if (this.whole.has(room, office)) this.doorsOut[room] = intern(door);
    }
  }

  /** Its graph without the cut links. */
  live(cuts: CutSet): LiveGraph {
    return cuts.liveGraphs[this.index] ?? this.makeLive(cuts);
  }

  /** Its graph with nothing cut. */
  open(): LiveGraph {
    return this.live(this.building.cutSets.none);
  }

  /** For each room, whether it can get there from any of its starts, with nothing cut. */
  reach(): boolean[] {
    const { building } = this;
    const reached = building.map.rooms.map(() => false);
    for (const start of building.map.animatronics[this.index].starts) {
      if (reached[building.room(start)]) continue;
      hopsFrom(this.whole, building.room(start)).forEach((hops, room) => {
        if (hops !== NONE) reached[room] = true;
      });
    }
    return reached;
  }

  /** Those that it can get to, and come in by. */
  entrances(): Door[] {
    const { doors, doorRooms } = this.building;
    const reached = this.reach();
    return doors.filter((door) => reached[doorRooms[door]] && this.doorFrom(doorRooms[door]));
  }

  /** Null unless it can come into the office from this room. */
  doorFrom(room: number): Door | null {
    return this.doorsOut[room];
  }

  /** The door that a sound from this room comes through: by its own way in, if it has one. */
  nearestDoor(room: number): Door | undefined {
    this.nearestDoors ??= this.findNearestDoors();
    return this.nearestDoors[room];
  }

  private makeLive({ links, liveGraphs }: CutSet): LiveGraph {
    const { building } = this;
    const cut = new Set(links);
    const graph = this.whole.keeping(({ from, to }) => !cut.has(building.linkKey(from, to)));
    return (liveGraphs[this.index] = new LiveGraph(graph, building.office));
  }

  private findNearestDoors(): (Door | undefined)[] {
    const { doors, doorRooms, soundGraph, map } = this.building;
    const ways = (graph: Graph, among: Door[]): { door: Door; hops: Int32Array }[] =>
      among.map((door) => ({ door, hops: hopsTo(graph, doorRooms[door]) }));
    const ownDoors = doors.filter((door) => this.doorsOut[doorRooms[door]] === door);
    const choices = [ways(this.whole, ownDoors), ways(soundGraph, doors)];
    return map.rooms.map(({ side }, room) => {
      const rank = ({ door, hops }: { door: Door; hops: Int32Array }): number =>
        hops[room] * 2 + (door === side ? 0 : 1);
      return choices.flatMap((choice) =>
        choice.filter(({ hops }) => hops[room] !== NONE).sort((a, b) => rank(a) - rank(b)),
      )[0]?.door;
    });
  }
}
