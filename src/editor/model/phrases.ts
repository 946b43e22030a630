/** How a trigger reads. A phrase's `{}` stands for its clause's value, and `{room}` for a field of it. */
import { listOf } from "../../json/diagnostic.ts";
import { childOf, itemsOf, type JsonNode } from "../../json/json-node.ts";
import { nameFromId, Names } from "../../json/names.ts";
import { asFlag, asNumber, asText } from "../../json/scalars.ts";
import type { Shape } from "../../json/shape.ts";
import type { Plan } from "./plan.ts";
import { type Clause, type Half, namesLink, type WrittenTrigger } from "./triggers.ts";

type Phrase = [title: string, words: string];

export const PHRASES: Record<Half, Record<string, Phrase>> = {
  when: {
    night: ["Night", "it is night {}"],
    hour: ["Hour", "it is {} or later"],
    seconds: ["Time passed", "{} seconds have passed"],
    watched: ["Room watched", "{room} has been watched for {seconds} s"],
    in: ["Someone in a room", "{who} is in {room}"],
    powerBelow: ["Low power", "the power is below {}%"],
    flag: ["Flag set", "the flag {} is set"],
    notFlag: ["Flag not set", "the flag {} is not set"],
    won: ["Night won", "the night is {}"],
    chance: ["Chance", "a chance of {}% comes off"],
    every: ["Repeat", "it may repeat every {} s"],
  },
  then: {
    message: ["Show words", "show {}"],
    sound: ["Play a sound", "play the sound {}"],
    picture: ["Show a picture", "show the picture {}"],
    cut: ["Cut a link", "cut {}"],
    open: ["Open a link", "open {}"],
    wake: ["Wake someone", "wake {}"],
    move: ["Move someone", "move {who} to {to}"],
    level: ["Set a level", "set {who} to level {to}"],
    fail: ["Fail a system", "fail the {}"],
    set: ["Set a flag", "set the flag {}"],
    clear: ["Clear a flag", "clear the flag {}"],
    ending: ["Choose the ending", "end with {title} saying {text}"],
  },
};

/** A value that stands in a phrase. */
export interface Slot {
  /** Empty for the clause's whole value. */
  field: string;
  shape: Shape;
  node: JsonNode | undefined;
}

export function titleOf({ half, name }: Pick<Clause, "half" | "name">): string {
  return PHRASES[half][name]?.[0] ?? nameFromId(name);
}

export function phraseOf({ half, name, shape, node }: Clause): (string | Slot)[] {
  const words = PHRASES[half][name]?.[1] ?? `${name} {}`;
  return words.split(/\{(\w*)\}/).map((part, place) => {
    if (place % 2 === 0) return part;
    const inner = shape.kind === "object" ? shape.fields.get(part) : undefined;
    return { field: part, shape: inner ?? shape, node: inner ? childOf(node, part) : node };
  });
}

/** An endless shift goes on past noon. */
export function hourName(hour: number): string {
  return hour < 12 ? `${hour || 12} AM` : `hour ${hour}`;
}

export function inPercent(chance: number): number {
  return Number((chance * 100).toPrecision(12));
}

/** One value or a list of them. */
export function nodesIn(node: JsonNode | undefined): JsonNode[] {
  return node?.type === "scalar" ? [node] : itemsOf(node);
}

/** The room or the animatronic that an id means, however it was typed. */
export function meantBy<T extends { id: string }>(items: T[], typed = ""): T | undefined {
  const exact = items.find(({ id }) => id === typed);
  const id = exact ? typed : new Names(items.map((item) => item.id)).find(typed);
  return exact ?? items.find((item) => item.id === id);
}

function slotInWords(plan: Plan, { name }: Clause, { shape, node }: Slot): string {
  const [text, number] = [asText(node), asNumber(node)];
  const roomName = (end: JsonNode): string => meantBy(plan.rooms, asText(end))?.name ?? "?";
  if (!node) return typeof shape.fallback === "number" ? String(shape.fallback) : "?";
  if (namesLink({ shape })) return itemsOf(node).map(roomName).join(" – ");
  if (shape.refersTo === "room") return roomName(node);
  if (shape.refersTo) return meantBy(plan.animatronics, text)?.name ?? "?";
  if (name === "night") return listOf(nodesIn(node).map((night) => asText(night) ?? "?")) || "?";
  if (name === "won") return asFlag(node) ? "won" : "won or not";
  if (name === "hour" && number !== undefined) return hourName(number);
  if (name === "chance" && number !== undefined) return String(inPercent(number));
  return text === undefined ? "?" : shape.kind === "text" ? `“${text}”` : text;
}

export function clauseInWords(plan: Plan, clause: Clause): string {
  return phraseOf(clause)
    .map((part) => (typeof part === "string" ? part : slotInWords(plan, clause, part)))
    .join("");
}

export const NO_CONDITION = "the night begins";
export const NO_DEED = "nothing happens";

/** What follows "When", and what follows "then". */
export function triggerInWords(
  plan: Plan,
  { conditions, deeds }: WrittenTrigger,
): [string, string] {
  const joined = (clauses: Clause[]): string =>
    listOf(
      clauses.map((clause) => clauseInWords(plan, clause)),
      "and",
    );
  return [joined(conditions) || NO_CONDITION, joined(deeds) || NO_DEED];
}
