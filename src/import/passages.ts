/** One link for each pair of rooms, however often and whichever way round the file gives it. */
import type { Edge } from "../graph/graph.ts";
import { listOf, quote } from "../json/diagnostic.ts";
import type { Report } from "../json/report.ts";
import type { FileEdge, GraphFile } from "./graph-file.ts";

export interface Passage extends Edge {
  oneWay: boolean;
  /** The file's first word of it, if that leaves its way open and nothing leads back. */
  lone?: FileEdge;
}

/** A costlier link would hold a walker up for much of a night. */
const MOST_COST = 5;
const MOST_NAMED = 3;

/** With `directed`, a link that is merely listed goes only the way that it is listed. */
export function passagesOf(file: GraphFile, directed: boolean, report: Report): Passage[] {
  const numbers = new Map([...file.rooms.keys()].map((id, number) => [id, number]));
  const passages = new Map<number, Passage>();
  for (const edge of file.edges) {
    const [from, to] = [numbers.get(edge.from), numbers.get(edge.to)] as number[];
    const key = Math.min(from, to) * numbers.size + Math.max(from, to);
    const earlier = passages.get(key);
    const oneWay = edge.way === "one" || (edge.way === "listed" && directed);
    if (from === to) {
      const message = `The link from ${quote(edge.from)} to itself is left out.`;
      report.warn({ code: "self-link", message, hint: "A link joins two rooms.", at: edge.at });
    } else if (!earlier) {
      const lone = edge.way === "listed" && !directed ? edge : undefined;
      passages.set(key, { from, to, cost: edge.weight ?? 1, oneWay, lone });
    } else if (earlier.from !== from || edge.way === "both") {
      Object.assign(earlier, { oneWay: false, lone: undefined });
    }
  }
  return [...passages.values()];
}

export function tellOfLoneLinks(passages: Passage[], choices: string[]): void {
  const lone = passages.flatMap((passage) => passage.lone ?? []);
  if (lone.length === 0) return;
  const named = lone.slice(0, MOST_NAMED).map(({ from, to }) => `${quote(from)} to ${quote(to)}`);
  if (lone.length > MOST_NAMED) named.push(`${lone.length - MOST_NAMED} more`);
  const [links, go, them] =
    lone.length === 1 ? ["1 link is", "goes", "it"] : [`${lone.length} links are`, "go", "them"];
  choices.push(
    `${links} listed in one direction only, and ${go} both ways: ${listOf(named, "and")}. Import the graph as directed to keep ${them} one-way.`,
  );
}

export function settleCosts(passages: Passage[], choices: string[]): void {
  const weights = passages.map(({ cost }) => Math.min(1e9, Math.max(0, cost)));
  const [least, most] = [Math.min(...weights), Math.max(...weights)];
  if (least >= 1 && most <= MOST_COST && weights.every(Number.isInteger)) {
    if (most > 1) choices.push("The weights became the links' costs.");
    return;
  }
  for (const [index, weight] of weights.entries()) {
    passages[index].cost = 1 + Math.round((2 * (weight - least)) / (most - least || 1));
  }
  if (most > least) choices.push("The weights were scaled to costs from 1 to 3.");
}
