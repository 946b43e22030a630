import type { Door } from "../core/vocabulary.ts";
import { hopsTo } from "../graph/breadth-first.ts";
import { type Graph, NONE } from "../graph/graph.ts";
import type { Animatronic, Room } from "./game-map.ts";
import type { Building } from "./building.ts";
import { type DoorSet, doorsIn, NO_DOORS } from "./door-set.ts";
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
  private readonly whole: Graph;
  /** For each room, the door that leads from it into the office. */
  private readonly doorsOut: (Door | null)[];
  private readonly liveGraphs: (LiveGraph | undefined)[] = [];
  private nearestDoors: (Door | undefined)[] | null = null;

  constructor(building: Building, animatronic: Animatronic) {
    const { map, office } = building;
    const allowed = map.rooms.map((room) => mayEnter(animatronic, room));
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
      if (this.whole.has(room, office)) this.doorsOut[room] = door;
    }
  }

  /** The rule for a door: shutting it removes its link to the office, and does nothing else. */
  live(shut: DoorSet): LiveGraph {
    const known = this.liveGraphs[shut];
    if (known) return known;
    const { office } = this.building;
    const shutDoors: (Door | null)[] = doorsIn(shut);
    const graph = this.whole.keeping(
      ({ from, to }) => to !== office || !shutDoors.includes(this.doorsOut[from]),
    );
    return (this.liveGraphs[shut] = new LiveGraph(graph, office));
  }

  /** Its graph with every door open. */
  open(): LiveGraph {
    return this.live(NO_DOORS);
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
