/** What the readers of other tools' graphs share. */
import type { Span } from "../../json/diagnostic.ts";
import { childOf, isNull, type JsonNode } from "../../json/json-node.ts";
import { LIMITS } from "../limits.ts";
import type { Report } from "../../json/report.ts";
import { asNumber, asText } from "../../json/scalars.ts";
import { amount } from "../../json/shape.ts";

export interface GraphFile {
  kind: "an adjacency list" | "a node-link graph";
  name?: string;
  directed: boolean;
  /** Each room's name, if it has one, by its id. */
  rooms: Map<string, string | undefined>;
  edges: { from: string; to: string; weight?: number; at: Span }[];
}

export const FORMS = 'Import reads {"hall": ["stage", "office"]} or {"nodes": […], "links": […]}.';

export function firstOf(node: JsonNode | undefined, ...names: string[]): JsonNode | undefined {
  return names.map((name) => childOf(node, name)).find((child) => child && !isNull(child));
}

/** Cytoscape keeps a node's or a link's fields under "data", and graphology under "attributes". */
export function fieldOf(node: JsonNode | undefined, ...names: string[]): JsonNode | undefined {
  return firstOf(node, ...names) ?? firstOf(firstOf(node, "data", "attributes"), ...names);
}

/** networkx names a grid's nodes by pairs, and d3 puts the node itself at each end of a link. */
export function idOf(node: JsonNode | undefined): string | undefined {
  if (node?.type === "object") return idOf(fieldOf(node, "id", "key", "name", "label"));
  if (node?.type !== "array") return asText(node) || undefined;
  const parts = node.items.map(asText);
  return parts.includes(undefined) ? undefined : parts.join(",") || undefined;
}

/** A bare number, or the one among a link's fields. */
export function weightOf(node: JsonNode | undefined, report: Report): number | undefined {
  const field = fieldOf(node, "cost", "weight");
  if (field && asNumber(field) === undefined) {
    const message = "This weight is not a number, so it counts as 1.";
    report.warn({ code: "bad-weight", message, at: field });
  }
  return asNumber(field ?? node);
}

export function refuseId(at: Span, report: Report): undefined {
  const message = "A room's id belongs here: a number, or text that is not empty.";
  return report.error({ code: "wrong-type", message, hint: FORMS, at });
}

export function isPastLimit(rooms: number, at: Span, report: Report): boolean {
  if (rooms <= LIMITS.rooms) return false;
  const message = `The graph is past the limit of ${amount(LIMITS.rooms)} rooms.`;
  report.error({ code: "limit", message, at: { offset: at.offset, length: 1 } });
  return true;
}
