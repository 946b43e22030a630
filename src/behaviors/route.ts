import * as z from "zod/mini";
import { NONE } from "../graph/graph.ts";
import type { Building } from "../building/building.ts";
import type { LiveGraph } from "../building/live-graph.ts";
import { quote } from "../json/diagnostic.ts";
import { described, roomReference, type SettingsProblem } from "../engine/fields.ts";
import { pickRoom } from "./mind.ts";
import { walking } from "./walking.ts";

/** Why a route may not lead to this room, if there is a reason. */
function barred(building: Building, index: number, id: string): string | null {
  const room = building.room(id);
  if (room === building.office) return "A route never lists the office: it ends in a door room.";
  const { id: who } = building.map.animatronics[index];
  return building.territories[index].allowed[room]
    ? null
    : `${quote(who)} may not enter ${quote(id)}.`;
}

function problem(
  message: string | null,
  path: (string | number)[],
  ofLinks = false,
): SettingsProblem[] {
  return message === null ? [] : [{ severity: "error", code: "bad-route", message, path, ofLinks }];
}

const distinctRooms = new WeakMap<string[], string[]>();

/** Kept, since a list may be long, and is checked again for each night that changes anything. */
function distinct(rooms: string[]): string[] {
  let known = distinctRooms.get(rooms);
  if (!known) distinctRooms.set(rooms, (known = [...new Set(rooms)]));
  return known;
}

/** A table can lead nowhere even in a building that has a way to the office. */
function deadEnd(
  building: Building,
  index: number,
  next: Record<string, string[]>,
): SettingsProblem[] {
  const { id, start } = building.map.animatronics[index];
  const territory = building.territories[index];
  const reached = new Set([start]);
  for (const from of reached)
    if (Object.hasOwn(next, from)) distinct(next[from]).forEach((to) => reached.add(to));
  const arrives = [...reached].some((room) => territory.doorFrom(building.room(room)));
  if (arrives || territory.open().pathToOffice(building.room(start)).length === 0) return [];
  const message = `"${id}" can never reach the office.`;
  const hint = `Its "next" table must lead from "${start}" to a door room.`;
  return [{ severity: "warning", code: "cannot-reach-office", message, hint, path: ["next"] }];
}

const stepsKnown = new WeakMap<LiveGraph, number[][]>();

/** Kept, since a table may list a room any number of times to weight it. */
function openSteps(building: Building, live: LiveGraph, room: number, listed: string[]): number[] {
  let known = stepsKnown.get(live);
  if (!known) stepsKnown.set(live, (known = []));
  known[room] ??= listed.map((to) => building.room(to)).filter((to) => live.graph.has(room, to));
  return known[room];
}

export const route = walking({
  description: "Follows a table that lists, for each room, the rooms that it may step to.",
  look: "rabbit",
  fields: {
    next: described(
      z.record(roomReference, z.array(roomReference)),
      "For each room, the linked rooms that it may step to, drawn evenly. Never the office.",
    ),
    blockedTo: described(
      z.optional(roomReference),
      "The room that it returns to when blocked. Without one it follows its table, or else returns to its start.",
    ),
  },
  mind: ({ next, blockedTo }, building) => ({
    choose({ live, room, home }, random, blocked) {
      const id = building.id(room);
      const listed = Object.hasOwn(next, id) ? next[id] : [];
      const returns = blocked && (blockedTo !== undefined || listed.length === 0);
      const back = blockedTo ?? building.id(home);
      const rooms = returns ? [building.room(back)] : openSteps(building, live, room, listed);
      const chosen = pickRoom(rooms, random);
      return chosen === room ? NONE : chosen;
    },
  }),
  returnsTo: ({ blockedTo }) => (blockedTo === undefined ? [] : [blockedTo]),
  check(building, index, { next, blockedTo }) {
    const steps = Object.entries(next).flatMap(([from, rooms]) => {
      const [room, quoted] = [building.room(from), quote(from)];
      const check = (to: string, i: number): SettingsProblem[] => {
        const bar = barred(building, index, to);
        if (bar || building.graph.has(room, building.room(to)))
          return problem(bar, ["next", from, i]);
        return problem(`No link leads from ${quoted} to ${quote(to)}.`, ["next", from, i], true);
      };
      return distinct(rooms).flatMap(check).length > 0 ? rooms.flatMap(check) : [];
    });
    const back = blockedTo === undefined ? null : barred(building, index, blockedTo);
    const errors = [...steps, ...problem(back, ["blockedTo"])];
    return errors.length > 0 ? errors : deadEnd(building, index, next);
  },
});
