/** Turns the literals in a syntax tree of Python or JavaScript into data. Nothing is run. */
import type { SyntaxNode } from "@lezer/common";
import type { Span } from "../../json/diagnostic.ts";
import type { JsonEntry, JsonNode, JsonScalar } from "../../json/json-node.ts";
import { LIMITS } from "../../map/limits.ts";
import { refuse } from "../graph-file.ts";
import { idOf } from "../shapes/fields.ts";

const CONSTANTS = new Map<string, JsonScalar>(
  Object.entries({ true: true, false: false, null: null, none: null, undefined: null }),
);
const ESCAPES = new Map(Object.entries({ n: "\n", t: "\t", r: "\r", "\n": "", "\r\n": "" }));
const LISTS = /^(Array|Tuple|Set)Expression$/;
const TABLES = /^(Object|Dictionary)Expression$/;
const SKIPPED = /^([()[\]{},]|\w*Comment|TypeArgList)$/;
/** Calls that give back what they are given. */
const WRAPPERS = /^(freeze|seal|set|frozenset|list|tuple|array|dict|Set|OrderedDict|defaultdict)$/;
const LINK_CLASS = /edge|link|connection|door|exit|pair|tuple|array/i;
/** Variables that hold one another could otherwise stand for billions of values. */
const MOST_VALUES = 300_000;

export function spanOf({ from, to }: SyntaxNode): Span {
  return { offset: from, length: to - from };
}

export function partsOf(node: SyntaxNode): SyntaxNode[] {
  const parts: SyntaxNode[] = [];
  for (let part = node.firstChild; part; part = part.nextSibling) {
    if (!SKIPPED.test(part.name)) parts.push(part);
  }
  return parts;
}

/** The stretches between a node's commas. */
function itemsIn(node: SyntaxNode): SyntaxNode[][] {
  const items: SyntaxNode[][] = [[]];
  for (let part = node.firstChild; part; part = part.nextSibling) {
    if (part.name === ",") items.push([]);
    else if (!SKIPPED.test(part.name)) items[items.length - 1].push(part);
  }
  return items.filter((item) => item.length > 0);
}

function unquote(literal: string): string {
  const [opening, prefix, quotes] = /^([a-z]*)("""|'''|["'`])/i.exec(literal) as RegExpExecArray;
  const body = literal.slice(opening.length, -quotes.length);
  if (/r/i.test(prefix)) return body;
  return body.replace(/\\(x\w\w|u\w{4}|u\{\w+\}|U\w{8}|\r\n|[^])/g, (_, escape: string) => {
    const code = Number(`0x${escape.slice(1).replace(/[{}]/g, "")}`);
    return code <= 0x10ffff ? String.fromCodePoint(code) : (ESCAPES.get(escape) ?? escape);
  });
}

export class Literals {
  /** What is left out of a table or a list, since only running the code would tell it. */
  readonly gaps: Span[] = [];
  /** The variables' values that have become part of another. */
  readonly used = new Set<JsonNode>();
  private readonly variables = new Map<string, { value: JsonNode; size: number }>();
  private readonly text: string;
  private values = 0;

  constructor(text: string) {
    this.text = text;
  }

  source({ from, to }: SyntaxNode): string {
    return this.text.slice(from, to);
  }

  /** Reads a value, and keeps it for the later literals that name it. */
  assign(name: string, node: SyntaxNode): JsonNode {
    const before = this.values;
    const value = this.read(node, 0);
    this.used.delete(value);
    this.variables.set(name, { value, size: this.values - before });
    return value;
  }

  private read(node: SyntaxNode, depth: number): JsonNode {
    const at = spanOf(node);
    if (++this.values > MOST_VALUES)
      refuse("limit", "This code holds too many values to be a building.", at);
    if (depth > LIMITS.nesting) {
      refuse("limit", `Brackets are nested past the limit of ${LIMITS.nesting}.`, at);
    }
    if (LISTS.test(node.name)) return this.list(itemsIn(node), at, depth + 1);
    if (TABLES.test(node.name)) return this.table(itemsIn(node), at, depth + 1);
    const parts = partsOf(node);
    const isCast = node.name === "BinaryExpression" && /^(as|satisfies)$/.test(parts[1]?.name);
    if (isCast || (node.name === "ParenthesizedExpression" && parts.length === 1)) {
      return this.read(parts[0], depth + 1);
    }
    if (node.name.endsWith("ComprehensionExpression")) this.gaps.push(at);
    const value = /^(Call|New)Expression$/.test(node.name)
      ? this.call(parts, at, depth + 1)
      : this.named(node, parts, depth);
    return value ?? { ...at, type: "scalar", value: this.scalar(node, parts) };
  }

  /** What only running the code would tell is `true`, which no reader takes for an id. */
  private scalar(node: SyntaxNode, parts: SyntaxNode[]): JsonScalar {
    const isText = /^(Template|Format)?String$/.test(node.name);
    if (isText && parts.every(({ name }) => name === "Escape")) return unquote(this.source(node));
    if (node.to - node.from > 100) return true;
    const source = this.source(node);
    const constant = CONSTANTS.get(source.toLowerCase());
    if (constant !== undefined) return constant;
    if (/^(float\(.inf.\)|(math|np)\.inf|Infinity|INF)$/.test(source)) return Infinity;
    // `Room.HALL`, or a constant that is defined elsewhere.
    const name = /^(?:[\p{L}_$][\p{L}\p{N}_$]*\.)*([\p{L}_$][\p{L}\p{N}_$]*)$/u.exec(source);
    const number = Number(source.replaceAll("_", ""));
    return name ? name[1] : Number.isNaN(number) ? true : number;
  }

  /** An earlier variable, or one field of one. */
  private named(node: SyntaxNode, parts: SyntaxNode[], depth: number): JsonNode | undefined {
    const isField = node.name === "MemberExpression" && parts.at(-1)?.name === "PropertyName";
    const owner = isField ? parts[0] : node;
    if (!/^(VariableName|PropertyDefinition)$/.test(owner.name)) return undefined;
    const known = this.variables.get(this.source(owner));
    if (!known || (known.value.type === "scalar" && known.value.value === true)) return undefined;
    if (isField) {
      const entries = known.value.type === "object" ? known.value.entries : [];
      const key = this.source(parts[parts.length - 1]);
      const field = entries.slice(0, LIMITS.links).find((entry) => entry.key === key)?.value;
      return field?.type === "scalar" ? { ...field, ...spanOf(node) } : undefined;
    }
    if (known.value.type === "scalar") return { ...known.value, ...spanOf(node) };
    this.values += known.size;
    if (this.values > MOST_VALUES || depth + depthOf(known.value) > LIMITS.nesting) {
      refuse("limit", "These variables hold one another past the limit.", spanOf(node));
    }
    if (depth > 0) this.used.add(known.value);
    return known.value;
  }

  private list(items: SyntaxNode[][], at: Span, depth: number): JsonNode {
    const written = items.filter((item) => item.length === 1 || this.leaveOut(item[0]));
    return { ...at, type: "array", items: written.map(([item]) => this.read(item, depth)) };
  }

  private leaveOut(node: SyntaxNode): false {
    this.gaps.push(spanOf(node));
    return false;
  }

  /** Its items are `key: value`, `key=value`, or one of JavaScript's properties. */
  private table(items: SyntaxNode[][], at: Span, depth: number): JsonNode {
    const entries = items.flatMap((item): JsonEntry[] => {
      const parts = item[0].name === "Property" ? partsOf(item[0]) : item;
      const [key, mark, value = key] = parts;
      if (parts.some(({ name }) => name === "ParamList")) return [];
      const isWord = mark?.name === "AssignOp" || key.name === "PropertyDefinition";
      const isPair = parts.length === 3 || (parts.length === 1 && isWord);
      const id =
        isPair &&
        (isWord
          ? this.source(key)
          : (idOf(this.read(key, depth)) ?? (key.name === "String" && "")));
      if (id === false) return this.leaveOut(key) || [];
      return [{ ...spanOf(key), key: id, value: this.read(value, depth) }];
    });
    return { ...at, type: "object", entries };
  }

  /** `dict(a=1)`, `new Map([…])`, or a class's arguments, as in `Room("Hall", exits={…})`. */
  private call(parts: SyntaxNode[], at: Span, depth: number): JsonNode | undefined {
    const [callee, list] = parts.filter(({ name }) => name !== "new");
    if (list?.name !== "ArgList") return undefined;
    const name = this.source(callee).slice(0, 100).split("<")[0].split(".").at(-1) ?? "";
    if (!WRAPPERS.test(name) && !/^\p{Lu}/u.test(name)) return undefined;
    const items = itemsIn(list);
    const isKeyword = (item: SyntaxNode[]): boolean => item[1]?.name === "AssignOp";
    const keywords = this.table(items.filter(isKeyword), at, depth);
    const given = this.list(
      items.filter((item) => !isKeyword(item)),
      at,
      depth,
    );
    const values = given.type === "array" ? given.items : [];
    if (values.length === 0) return items.length > 0 || /dict|Map/i.test(name) ? keywords : given;
    const last = values[values.length - 1];
    if (/^(Map|dict|OrderedDict)$/.test(name) && last.type === "array") return tableOfPairs(last);
    if (WRAPPERS.test(name)) return last.type === "scalar" ? undefined : last;
    if (items.some(isKeyword)) values.push(keywords);
    // The texts in `Room("Hall", "Long and dark.")` are no neighbors, as those in `Edge("a", "b")` are.
    if (values.every(({ type }) => type === "scalar") && !LINK_CLASS.test(name)) {
      return { ...at, type: "object", entries: [{ ...at, key: "name", value: values[0] }] };
    }
    return values.length === 1 && last.type !== "scalar" ? last : given;
  }
}

function tableOfPairs(list: JsonNode & { type: "array" }): JsonNode | undefined {
  const entries = list.items.flatMap((pair): JsonEntry[] => {
    const [key, value] = pair.type === "array" ? pair.items : [];
    return value ? [{ offset: key.offset, length: key.length, key: idOf(key) ?? "", value }] : [];
  });
  return entries.length === list.items.length ? { ...list, type: "object", entries } : undefined;
}

function depthOf(node: JsonNode): number {
  if (node.type === "scalar") return 0;
  const inner = node.type === "array" ? node.items : node.entries.map(({ value }) => value);
  return 1 + inner.reduce((most, each) => Math.max(most, depthOf(each)), 0);
}
