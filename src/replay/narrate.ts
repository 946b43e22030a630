/** A night's events in words, for traces and for the tape's review. */
import type { GameMap } from "../building/game-map.ts";
import { toolOf } from "../night/command.ts";
import type { NightEvent } from "../night/events.ts";
import type { BlackoutPhase, Cue, Outcome } from "../night/player-view.ts";
import { doorName, nameOf, roomName, wallClock } from "../building/wording.ts";

const BLACKOUT_PHASES: Record<BlackoutPhase, string> = {
  dark: "The lights go out",
  music: "A music box plays",
  black: "The music stops",
};

const ENDINGS: Record<Outcome, string> = {
  survived: "The night is won",
  caught: "You are caught",
  "power-out": "You are lost in the dark",
};

function narrateCue(map: GameMap, { kind, who, door, distance }: Omit<Cue, "t">): string {
  const name = nameOf(map, who);
  const place = door ? doorName(door) : "the office";
  switch (kind) {
    case "footsteps":
      return `You hear ${name} step near ${place}`;
    case "laugh":
      return `You hear ${name} laugh ${distance === "near" ? `near ${place}` : "far off"}`;
    case "running":
      return `You hear ${name} run for ${place}`;
    case "bang":
      return `You hear ${name} bang on ${place}`;
    case "retreat":
      return `You hear ${name} leave ${place}`;
  }
}

export function narrate(map: GameMap, event: NightEvent): string {
  switch (event.type) {
    case "command": {
      const deed = toolOf(event.command).commandInWords(map, event.command);
      return event.refused ? `You try to ${deed}, but it is refused` : `You ${deed}`;
    }
    case "cue":
      return narrateCue(map, event);
    case "moved":
      return `${nameOf(map, event.who)} moves to ${roomName(map, event.to)}`;
    case "waiting":
      return `${nameOf(map, event.who)} waits at ${doorName(event.door)}`;
    case "blocked":
      return `${nameOf(map, event.who)} is blocked at ${doorName(event.door)}`;
    case "stage":
      return `${nameOf(map, event.who)} finishes stage ${event.stage}`;
    case "hour":
      return `It is ${wallClock(map, event.t)}`;
    case "blackout":
      return BLACKOUT_PHASES[event.phase];
    case "ended":
      return ENDINGS[event.outcome];
  }
}
