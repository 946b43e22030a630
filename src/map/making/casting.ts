/** A cast for any building, paced so that its nights feel like the pizzeria's at any size. */
import type { Side } from "../../core/vocabulary.ts";
import { hopsTo } from "../../graph/breadth-first.ts";
import { type Graph, NONE } from "../../graph/graph.ts";
import type { AnimatronicFile } from "../schema.ts";
import { lowestBy, roomsOf, type Site } from "./site.ts";

/** An animatronic whose rooms are still numbers. */
export interface Role {
  who: Pick<AnimatronicFile, "id" | "name" | "look" | "tint" | "behavior">;
  start: number;
  /** The seed draws one of these or `start`. */
  otherStarts?: number[];
  side?: Side;
  avoid?: number[];
  settings?: Record<string, unknown>;
}

const LINKS_FROM_STAGE = 4;
const LINKS_FROM_COVE = 3;
const WARNING_SECONDS = 4;
const USUAL_SPRINT_SECONDS = 2;
/** With more rooms than this to roam, a wanderer would seldom find the office. */
const ROAMING_ROOMS = 10;
/** Between two of a wanderer's visits to a door, at level 20, as in the pizzeria. */
const SECONDS_BETWEEN_VISITS = 60;

const ROOMS_FOR_EACH_EXTRA = 40;
const EXTRAS: Role["who"][] = [
  { id: "usher", name: "The Usher", look: "rabbit", tint: "#c8a040", behavior: "prowler" },
  { id: "cook", name: "The Cook", look: "chicken", tint: "#90b0a0", behavior: "prowler" },
  { id: "understudy", name: "The Understudy", look: "bear", tint: "#b0b8d0", behavior: "prowler" },
  { id: "stowaway", name: "The Stowaway", look: "fox", tint: "#e0d0d8", behavior: "prowler" },
];

function within({ graph, office }: Site, allowed: (room: number) => boolean): Graph {
  const open = (room: number): boolean => room === office || allowed(room);
  return graph.keeping(({ from, to }) => from !== office && open(from) && open(to));
}

/** A room about that many links away: a dead end, and not yet taken, if there is one. */
function startAbout(
  graph: Graph,
  office: number,
  links: number,
  taken: number[],
): number | undefined {
  const hops = hopsTo(graph, office);
  const misfit = (room: number): number =>
    (hops[room] === 1 ? 100 : 0) +
    (hops[room] < links ? 3 : 1) * Math.abs(hops[room] - links) +
    (taken.includes(room) ? 2.5 : 0) +
    [0, 0, 1.5, 5][Math.min(3, graph.neighbors[room].length)];
  return lowestBy(
    roomsOf(graph).filter((room) => hops[room] > 0),
    misfit,
  );
}

function hunter({ doors }: Site, open: Graph, start: number): Role {
  const [first, ...others] = doors.keys();
  const hops = hopsTo(open, first);
  // It rests longer where it has no long walk from one door to the next.
  const settings = others.some((room) => hops[room] > 2) ? undefined : { restSeconds: 40 };
  return {
    who: { id: "freddy", name: "Freddy", look: "bear", behavior: "hunter" },
    start,
    settings,
  };
}

function runner(open: Graph, office: number, taken: number[]): Role[] {
  const start = startAbout(open, office, LINKS_FROM_COVE, taken) as number;
  const sprints = hopsTo(open, office)[start] - 1;
  if (sprints < 1) return [];
  const sprintSeconds = WARNING_SECONDS / sprints;
  const settings = sprintSeconds > USUAL_SPRINT_SECONDS ? { sprintSeconds } : undefined;
  return [{ who: { id: "foxy", name: "Foxy", look: "fox", behavior: "runner" }, start, settings }];
}

/** A random walk is in each room in proportion to its links, which gives its time between doors. */
function wanderingPace(range: Graph, office: number): number {
  const steps = range.edges.filter(({ to }) => to !== office);
  const fromDoors = steps.filter(({ from }) => range.has(from, office)).length;
  const stepsBetweenVisits = steps.reduce((sum, { cost }) => sum + cost, 0) / (fromDoors || 1);
  return Math.min(20, Math.max(3, Math.round(SECONDS_BETWEEN_VISITS / stepsBetweenVisits)));
}

function wanderer(
  site: Site,
  sides: (Side | null)[],
  who: Role["who"],
  side: Side,
  stage: number,
): Role[] {
  const { office } = site;
  const ownSide = within(site, (room) => (sides[room] ?? side) === side);
  const hops = hopsTo(ownSide, office);
  const nearest = roomsOf(ownSide)
    .filter((room) => hops[room] > 0)
    .sort((a, b) => hops[a] - hops[b]);
  const roamed = new Set(nearest.slice(0, ROAMING_ROOMS));
  const range = within(site, (room) => roamed.has(room));
  const start = roamed.has(stage) ? stage : startAbout(range, office, LINKS_FROM_STAGE, []);
  if (start === undefined || hops[start] === 1) return [];
  const beyond = [...roamed].flatMap((room) => ownSide.neighbors[room]);
  const avoid = [...new Set(beyond)].filter((room) => room !== office && !roamed.has(room));
  const settings: Record<string, number> = { everySeconds: wanderingPace(range, office) };
  // With so little room it would be back at once, and the door could never open.
  if (roamed.size < 5) settings.restSeconds = roamed.size < 4 ? 30 : 15;
  return [{ who, start, side: sides.includes(side) ? side : undefined, avoid, settings }];
}

/** Prowlers, so that the far rooms of a large building are not empty. */
function extras(open: Graph, office: number): Role[] {
  const hops = hopsTo(open, office);
  const reaching = hops.filter((links) => links !== NONE).length;
  const cast = EXTRAS.slice(0, Math.floor(reaching / ROOMS_FOR_EACH_EXTRA));
  const taken: number[] = [];
  return cast.flatMap((who, index) => {
    const start = startAbout(open, office, 8 + 4 * index, taken) as number;
    taken.push(start);
    return hops[start] > LINKS_FROM_STAGE ? [{ who, start, settings: { restSeconds: 60 } }] : [];
  });
}

/** Empty if no room leads to the office. */
export function castFor(site: Site, sides: (Side | null)[]): Role[] {
  const { office } = site;
  const open = within(site, () => true);
  const stage = startAbout(open, office, LINKS_FROM_STAGE, []);
  if (stage === undefined) return [];
  return [
    hunter(site, open, stage),
    ...wanderer(
      site,
      sides,
      { id: "bonnie", name: "Bonnie", look: "rabbit", behavior: "wanderer" },
      "left",
      stage,
    ),
    ...wanderer(
      site,
      sides,
      { id: "chica", name: "Chica", look: "chicken", behavior: "wanderer" },
      "right",
      stage,
    ),
    ...runner(open, office, [stage]),
    ...extras(open, office),
  ];
}

export function animatronicsFor(cast: Role[], ids: string[]): AnimatronicFile[] {
  return cast.map(({ who, start, otherStarts = [], side, avoid = [], settings }) => ({
    ...who,
    start: otherStarts.length > 0 ? [start, ...otherStarts].map((room) => ids[room]) : ids[start],
    side,
    avoid: avoid.length > 0 ? avoid.map((room) => ids[room]) : undefined,
    ...settings,
  }));
}
