/** A night's events in words, for traces and for the tape's review. */
import type { GameMap } from "../building/game-map.ts";
import { toolOf } from "../night/command.ts";
import type { NightEvent } from "../night/events.ts";
import type { BlackoutPhase, Cue, Outcome } from "../night/player-view.ts";
import { doorName, nameOf, roomName, wallClock } from "../building/wording.ts";
import { refusalInWords } from "./refusals.ts";
import { toolboxOf } from "../night/toolbox.ts";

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

const OBSTACLES = { mask: " by the mask", flash: " by the flashlight", cut: " by a cut link" };

function narrateCue(map: GameMap, { kind, who, door, distance }: Omit<Cue, "t">): string {
  const name = nameOf(map, who);
  const place = door ? doorName(door, map) : "the office";
  switch (kind) {
    case "footsteps":
      return `You hear ${name} step ${distance === "near" ? `near ${place}` : "far off"}`;
    case "laugh":
      return `You hear ${name} laugh ${distance === "near" ? `near ${place}` : "far off"}`;
    case "running":
      return `You hear ${name} run for ${place}`;
    case "bang":
      return `You hear ${name} bang on ${place}`;
    case "retreat":
      return `You hear ${name} ${door ? `leave ${place}` : "turn back"}`;
    case "unwinding":
      return `You hear ${name}'s music box run down`;
    case "whisper":
      return `You hear ${name} whisper on the monitor`;
    case "leap":
      return `You hear ${name} shriek`;
  }
}

export function narrate(map: GameMap, event: NightEvent): string {
  switch (event.type) {
    case "command": {
      const deed = toolOf(event.command).commandInWords(map, event.command);
      return event.refused
        ? `You try to ${deed}, but ${refusalInWords(map, event.command, event.why)}`
        : `You ${deed}`;
    }
    case "cue":
      return narrateCue(map, event);
    case "moved":
      return `${nameOf(map, event.who)} moves to ${roomName(map, event.to)}`;
    case "waiting":
      return `${nameOf(map, event.who)} waits at ${doorName(event.door, map)}`;
    case "blocked":
      return `${nameOf(map, event.who)} is blocked at ${doorName(event.door, map)}${event.by ? OBSTACLES[event.by] : ""}`;
    case "stage":
      return `${nameOf(map, event.who)} finishes stage ${event.stage}`;
    case "woke":
      return `${nameOf(map, event.who)} wakes`;
    case "appeared":
      return `${nameOf(map, event.who)} appears in ${roomName(map, event.room)}`;
    case "leaped": {
      const harm = event.broke === "power" ? "drains the power" : `breaks the ${event.broke}`;
      return `${nameOf(map, event.who)} leaps${event.broke ? `, and ${harm}` : ""}`;
    }
    case "tool": {
      const tool = toolboxOf(map).tools.find(({ name }) => name === event.tool);
      return tool?.eventInWords?.(map, event.did, event.on) ?? `The ${event.tool} ${event.did}`;
    }
    case "trigger": {
      const message = map.triggers[event.index].then.find((deed) => deed.message)?.message;
      return `Trigger ${event.index + 1} fires${message ? `: ${message}` : ""}`;
    }
    case "hour":
      return `It is ${wallClock(map, event.t)}`;
    case "blackout":
      return BLACKOUT_PHASES[event.phase];
    case "ended":
      return ENDINGS[event.outcome];
  }
}
