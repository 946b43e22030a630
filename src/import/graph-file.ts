/** A graph as another tool wrote it. Every reader gives one, or throws a Refusal. */
import type { Span } from "../json/diagnostic.ts";
import type { Problem } from "../json/report.ts";
import { amount } from "../json/shape.ts";
import { LIMITS } from "../map/limits.ts";
import type { Heading } from "./headings.ts";

/** `listed` is a link of which the file does not say whether it can be walked back. */
export type Way = "one" | "both" | "listed";

export interface FileEdge {
  from: string;
  to: string;
  way: Way;
  weight?: number;
  heading?: Heading;
  at: Span;
}

export interface GraphFile {
  /** "an adjacency list" */
  kind: string;
  name?: string;
  /** Each room's name, if it has one, by its id. */
  rooms: Map<string, string | undefined>;
  edges: FileEdge[];
  /** Each room lists its own neighbors, so a link that only one end lists deserves a word. */
  listsByRoom?: boolean;
  /** What the reader decided, a sentence each. */
  choices?: string[];
}

/** The one cause for which a file cannot be imported. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

export function refuse(code: string, message: string, at?: Span, hint?: string): never {
  throw new Refusal({ code, message, hint, at });
}

export function checkRoomCount(rooms: number, at: Span): void {
  if (rooms <= LIMITS.rooms) return;
  const message = `The graph is past the limit of ${amount(LIMITS.rooms)} rooms.`;
  refuse("limit", message, { offset: at.offset, length: 1 });
}

/** As many as a full matrix of the most rooms has. `a & b --> c & d` multiplies them. */
const MOST_MENTIONS = LIMITS.rooms ** 2;

/** Keeps an earlier name unless it is given another. */
export function addRoom(graph: GraphFile, id: string, at: Span, name?: string): void {
  graph.rooms.set(id, name && name !== id ? name : graph.rooms.get(id));
  checkRoomCount(graph.rooms.size, at);
}

export function addEdge(graph: GraphFile, edge: FileEdge): void {
  if (graph.edges.push(edge) <= MOST_MENTIONS) return;
  refuse("limit", `The graph is past the limit of ${amount(LIMITS.links)} links.`, edge.at);
}
