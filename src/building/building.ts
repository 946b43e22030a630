import { intern } from "../core/intern.ts";
import { type Door, DOORS } from "../core/vocabulary.ts";
import { hopsFrom } from "../graph/breadth-first.ts";
import { bothWays, Graph, NONE } from "../graph/graph.ts";
import type { GameMap } from "./game-map.ts";
import { CutSets } from "./cut-sets.ts";
import { Territory } from "./territory.ts";

const buildings = new WeakMap<GameMap, Building>();

/** A map with its rooms numbered in file order. Every night on that map shares it. */
export class Building {
  readonly map: GameMap;
  readonly office: number;
  /** Every link, with every door open. */
  readonly graph: Graph;
  /** The room behind each door, or NONE where the map lacks that door. */
  readonly doorRooms: Record<Door, number> = { left: NONE, right: NONE, vent: NONE };
  /** The office's entrances, whether or not each has a door in it. */
  readonly doors: Door[];
  /** Sound ignores the direction of a link. */
  readonly soundGraph: Graph;
  readonly linksFromOffice: Int32Array;
  /** One for each animatronic, in file order. */
  readonly territories: Territory[];
  readonly cutSets: CutSets;
  /** The animatronics' ids, in file order. Like the rooms' from `id`, they compare quickly. */
  readonly cast: readonly string[];
  private readonly ids: readonly string[];
  private readonly numbers: Map<string, number>;
  /** One command asks after the same room several times. An id is never empty. */
  private lastId = "";
  private lastRoom = NONE;

  /** A map must not change after this call. */
  static of(map: GameMap): Building {
    let building = buildings.get(map);
    if (!building) buildings.set(map, (building = new Building(map)));
    return building;
  }

  private constructor(map: GameMap) {
    this.map = map;
    this.cast = map.animatronics.map(({ id }) => intern(id));
    this.ids = map.rooms.map(({ id }) => intern(id));
    this.numbers = new Map(this.ids.map((id, number) => [id, number]));
    this.office = this.room(map.office);
    const edges = map.links.flatMap((link) => {
      const edge = { from: this.room(link.from), to: this.room(link.to), cost: link.cost };
      if (link.door) this.doorRooms[link.door] = edge.to === this.office ? edge.from : edge.to;
      return link.oneWay ? [edge] : bothWays(edge);
    });
    this.doors = DOORS.filter((door) => this.doorRooms[door] !== NONE);
    this.graph = new Graph(map.rooms.length, edges);
    this.soundGraph = new Graph(map.rooms.length, edges.flatMap(bothWays));
    this.linksFromOffice = hopsFrom(this.soundGraph, this.office);
    this.cutSets = new CutSets((map.rooms.length + edges.length) * map.animatronics.length);
    this.territories = map.animatronics.map((_, index) => new Territory(this, index));
  }

  /** NONE for an id that the map lacks. */
  room(id: string): number {
    if (id !== this.lastId) {
      this.lastId = id;
      this.lastRoom = this.numbers.get(id) ?? NONE;
    }
    return this.lastRoom;
  }

  id(room: number): string {
    return this.ids[room];
  }

  /** One number for the link between two rooms, whichever is named first. */
  linkKey(from: number, to: number): number {
    return Math.min(from, to) * this.map.rooms.length + Math.max(from, to);
  }

  hasCamera(room: number): boolean {
    return room !== NONE && this.map.rooms[room].camera !== null;
  }

  /** Within two links of the office, where footsteps carry. */
  isNear(room: number): boolean {
    const links = this.linksFromOffice[room];
    return links !== NONE && links <= 2;
  }

  /** The straight line between two rooms' centers. `Math.hypot` differs between engines. */
  distance(from: number, to: number): number {
    const [x1, y1] = this.map.rooms[from].at;
    const [x2, y2] = this.map.rooms[to].at;
    return Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
  }
}
