/** Fits a cast to an office's tools, so that each threat has an answer and each tool a use. */
import type { Stopper } from "../../core/vocabulary.ts";
import { hopsTo } from "../../graph/breadth-first.ts";
import type { Edge } from "../../graph/graph.ts";
import { listOf, quote } from "../../json/diagnostic.ts";
import { Names } from "../../json/names.ts";
import { TOOL_CHOICES, type ToolsFile } from "../tools.ts";
import type { Role } from "./casting.ts";
import { roomsOf, type Site } from "./site.ts";
import type { MapFile } from "../schema.ts";

export type ToolSet = ReadonlySet<string>;

const ANSWERS = ["doors", "mask", "flash", "seal", "lure", "wind"];
/** Shutters stand on the links this near the office. */
const SHUTTERED_LINKS = 2;
const ENDLESS_HASTE = 10;
const MOST_STARTS = 3;
const FARTHEST_START = 5;

/** Throws a RangeError for a name that is no tool, or for tools with which no night could be fought. */
export function toolSetOf(typed: readonly string[]): ToolSet {
  const names = new Names(TOOL_CHOICES.map(({ name }) => name));
  const tools = typed.map((each) => {
    const name = names.find(each);
    if (name === null) throw new RangeError(`There is no tool ${quote(each)}. ${names.hint(each)}`);
    return name;
  });
  if (ANSWERS.some((name) => tools.includes(name))) return new Set(tools);
  throw new RangeError(
    `An office needs something that stops a threat: ${listOf(ANSWERS.map(quote))}.`,
  );
}

/** Only what differs from the usual. A lure that must hold someone off alone has to be quick. */
export function toolsField(tools: ToolSet): ToolsFile {
  const unusual = TOOL_CHOICES.filter(({ name, usual }) => tools.has(name) !== usual);
  return {
    ...Object.fromEntries(unusual.map(({ name }) => [name, tools.has(name)])),
    ...(tools.has("lure") && { lure: { rechargeSeconds: 4, holdSeconds: 6 } }),
    ...(tools.has("lure") && tools.has("reboot") && { reboot: { lures: 8 } }),
  };
}

/** Each threat that must be met on the monitor costs power, so the drain is eased for it. */
export function rulesField(tools: ToolSet): MapFile["rules"] {
  const onMonitor = [tools.has("seal") || tools.has("lure"), tools.has("wind")].filter(
    Boolean,
  ).length;
  const drainPerBar = tools.has("power") ? [undefined, 0.1, 0.085][onMonitor] : undefined;
  return { drainPerBar, endlessHaste: ENDLESS_HASTE };
}

export function shutterTest({ graph, office }: Site, tools: ToolSet): (link: Edge) => boolean {
  const hops = hopsTo(graph, office);
  return ({ from, to }) => tools.has("seal") && Math.max(hops[from], hops[to]) <= SHUTTERED_LINKS;
}

/** What stops each of the usual cast, best first. Anyone else takes whatever the office has. */
const STOPPED_BY: Record<string, Stopper[]> = {
  bonnie: ["mask", "door", "flash"],
  chica: ["flash", "door", "mask"],
  foxy: ["door", "flash", "mask"],
};

function withStopper(role: Role, tools: ToolSet): Role[] {
  const choices = STOPPED_BY[role.who.id] ?? ["door", "mask", "flash"];
  const stopper = choices.find((each) => tools.has(each === "door" ? "doors" : each));
  if (!stopper) return [];
  if (stopper === "door") return [role];
  // The mask leaves no hand free, so whoever it stops must not keep the guard in it for long.
  const brief = stopper === "mask" && role.who.behavior !== "runner" && { doorWait: [6, 7] };
  return [{ ...role, settings: { ...role.settings, stoppedBy: [stopper], ...brief } }];
}

/** The farthest first, but near enough to matter in a large building. */
function farRooms({ graph, office }: Site): number[] {
  const hops = hopsTo(graph, office);
  return roomsOf(graph)
    .filter((room) => hops[room] > 1 && hops[room] <= FARTHEST_START)
    .sort((a, b) => hops[b] - hops[a]);
}

function newcomers(site: Site, tools: ToolSet): Role[] {
  const rooms = farRooms(site);
  const climber: Role = {
    who: { id: "climber", name: "The Climber", look: "fox", tint: "#8fa08c", behavior: "tracker" },
    start: rooms[0],
    otherStarts: rooms.slice(1, MOST_STARTS),
    settings: {
      stoppedBy: [],
      tell: "vague",
      lured: tools.has("lure") || undefined,
      everySeconds: 7,
      doorWait: [14, 16],
      restSeconds: 15,
    },
  };
  const doll: Role = {
    who: { id: "doll", name: "The Doll", look: "rabbit", tint: "#e8e0e8", behavior: "sleeper" },
    start: rooms[Math.min(1, rooms.length - 1)],
    settings: { boxSeconds: [70, 25], warningSeconds: 12 },
  };
  const smudge: Role = {
    who: { id: "smudge", name: "The Smudge", behavior: "phantom" },
    start: rooms[0],
  };
  return [
    ...(tools.has("seal") || tools.has("lure") ? [climber] : []),
    ...(tools.has("wind") ? [doll] : []),
    ...(tools.has("reboot") ? [smudge] : []),
  ];
}

export function fitCast(cast: Role[], site: Site, tools: ToolSet): Role[] {
  return [...cast.flatMap((role) => withStopper(role, tools)), ...newcomers(site, tools)];
}
