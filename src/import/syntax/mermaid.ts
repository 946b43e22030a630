/** Reads a Mermaid flowchart. Mermaid's own parser cannot run without a page and its renderer. */
import { quote, type Span } from "../../json/diagnostic.ts";
import { tidyText } from "../../json/names.ts";
import { addEdge, addRoom, type GraphFile, refuse } from "../graph-file.ts";
import { headingOf } from "../headings.ts";
import { plainLabel } from "./labels.ts";

const BETWEEN = /[\s;]+|%%\{[^]*?(?:\}%%|$)|%%.*/y;
const SPACE = /[^\S\r\n]*/y;
const FRONT_MATTER = /---[ \t]*[\r\n]([^]*?)[\r\n]---/y;
const HEADER = /(?:graph|flowchart)(?:-elk)?(?:[ \t]+(?:TD|TB|BT|LR|RL))?(?![^\s;])/iy;
const STYLING =
  /(?:style|classDef|class|linkStyle|click|direction)[ \t]+(?![-=&~<])(?:"[^"\r\n]*"|[^;\r\n])*|accDescr\s*\{[^}]*\}?|acc(?:Title|Descr)[ \t]*:.*|end(?![^\s;])/y;
const SUBGRAPH = /subgraph\b[ \t]*([^\s[;]*)[^;\r\n]*/y;
const ID = /(?:[\p{L}\p{M}\p{N}\p{So}_.'#$*+?!/]|-(?![->.])|:(?!::))+/uy;
const CLASS = /:::(?:\w|-(?![->.]))+/y;
const PROPERTIES = /@\{((?:"[^"]*"|[^"}])*)\}/y;
const LINK_ID = /\w+@(?!\{)/y;
const LINK = /([<xo]?)(?:-{2,}([->xo])|={2,}([=>xo])|-?\.+-([>xo]?)|(~{3,}))/y;
const LINK_START = /([<xo]?)(?:--|==|-\.)/y;
const LINK_END = /("[^"\r\n]*"[ \t]*|.{0,200}?)(?:-{2,}([->xo])|={2,}([=>xo])|\.-([>xo]?))/y;
const LINK_LABEL = /\|("[^"]*"|[^|\r\n]*)\|/y;
const SHAPES = [
  /\[[[(/\\]?(?:\s?"([^"]*)"\s?|([^\]\r\n]*?))[\])/\\]?\]/y,
  /\([([]{0,2}(?:\s?"([^"]*)"\s?|([^)\r\n]*?))[)\]]{0,2}\)/y,
  /\{\{?(?:\s?"([^"]*)"\s?|([^}\r\n]*))\}?\}/y,
  />(?:"([^"]*)"|([^\]\r\n]*))\]/y,
];
/** The patterns look this far ahead, so no text makes them slow. */
const LONGEST_TOKEN = 4000;

class Scanner {
  offset = 0;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  get at(): Span {
    return { offset: this.offset, length: 1 };
  }

  get done(): boolean {
    return this.offset >= this.text.length;
  }

  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = 0;
    const found = pattern.exec(this.text.slice(this.offset, this.offset + LONGEST_TOKEN));
    if (found) this.offset += found[0].length;
    return found;
  }

  takeAfterSpace(pattern: RegExp): RegExpExecArray | null {
    this.take(SPACE);
    return this.take(pattern);
  }

  fail(expected: string): never {
    const [rest] = this.text.slice(this.offset, this.offset + 20).split(/[\r\n]/);
    const found = rest ? quote(rest) : "the end of the line";
    return refuse("bad-syntax", `Mermaid has ${expected} here, not ${found}.`, this.at);
  }
}

interface Link {
  /** Whether each end has an arrowhead. */
  back: boolean;
  forward: boolean;
  unseen: boolean;
  label: string;
}

function labelAfterId(scanner: Scanner): string | undefined {
  const properties = scanner.take(PROPERTIES)?.[1];
  if (properties) return /\blabel: *(?:"([^"]*)"|([^,\n]*))/.exec(properties)?.slice(1).join("");
  for (const shape of SHAPES) {
    const found = scanner.takeAfterSpace(shape);
    if (found) return (found[1] ?? found[2]).replace(/^`|`$|\*\*|\bfa:fa-[\w-]+/g, "");
  }
  return undefined;
}

/** `a[Hall] & b` */
function readRooms(scanner: Scanner, graph: GraphFile, linkIds: Set<string>): string[] {
  const ids = new Set<string>();
  do {
    const id = tidyText(scanner.takeAfterSpace(ID)?.[0] ?? scanner.fail("a room's id"));
    const label = labelAfterId(scanner);
    scanner.take(CLASS);
    if (!linkIds.has(id)) addRoom(graph, id, scanner.at, label && plainLabel(label));
    if (!linkIds.has(id)) ids.add(id);
  } while (scanner.takeAfterSpace(/&/y));
  return [...ids];
}

/** `-->`, `-->|north|` or `-- north -->`, in any stroke. */
function readLink(scanner: Scanner, linkIds: Set<string>): Link | null {
  const id = scanner.takeAfterSpace(LINK_ID);
  if (id) linkIds.add(id[0].slice(0, -1));
  const whole = scanner.take(LINK);
  const start = whole ?? scanner.take(LINK_START);
  if (!start) return null;
  const end = whole ?? scanner.take(LINK_END) ?? scanner.fail("a link such as --> or ---");
  const label = whole ? scanner.takeAfterSpace(LINK_LABEL)?.[1] : end[1];
  const forward = /[>xo]/.test(end[2] ?? end[3] ?? end[4] ?? "");
  return { back: start[1] !== "", forward, unseen: !!whole?.[5], label: label ?? "" };
}

function readChain(scanner: Scanner, graph: GraphFile, linkIds: Set<string>): void {
  const { at } = scanner;
  let tails = readRooms(scanner, graph, linkIds);
  for (let link; (link = readLink(scanner, linkIds));) {
    while (scanner.take(/\s+/y));
    const heads = readRooms(scanner, graph, linkIds);
    const way = link.back === link.forward ? "both" : "one";
    const heading = headingOf(link.label);
    for (const tail of link.unseen ? [] : tails) {
      for (const head of heads) {
        const [from, to] = link.back && !link.forward ? [head, tail] : [tail, head];
        addEdge(graph, { from, to, way, heading, at });
      }
    }
    tails = heads;
  }
  if (!scanner.takeAfterSpace(/[;\r\n]|%%.*|$/y)) scanner.fail("a link such as --> or ---");
}

export function readMermaid(text: string): GraphFile {
  const graph: GraphFile = { kind: "a Mermaid flowchart", rooms: new Map(), edges: [] };
  const scanner = new Scanner(text);
  const [linkIds, subgraphs] = [new Set<string>(), new Set<string>()];
  while (scanner.take(BETWEEN));
  const title = /^title: *["']?(.*?)["']?$/m.exec(scanner.take(FRONT_MATTER)?.[1] ?? "");
  while (scanner.take(BETWEEN));
  scanner.take(HEADER);
  while (!scanner.done) {
    if (scanner.take(BETWEEN) || scanner.take(STYLING)) continue;
    const subgraph = scanner.take(SUBGRAPH);
    if (subgraph) subgraphs.add(subgraph[1]);
    else readChain(scanner, graph, linkIds);
  }
  const toGroup = graph.edges.find(({ from, to }) => subgraphs.has(from) || subgraphs.has(to));
  if (toGroup) {
    const message = "This link joins a whole subgraph, which is no room.";
    refuse("unknown-room", message, toGroup.at, "Link one of the rooms in it.");
  }
  return { ...graph, name: title?.[1].trim() };
}
