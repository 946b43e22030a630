import { Building } from "../building/building.ts";
import type { GameMap } from "../building/game-map.ts";
import type { Command } from "../night/command.ts";

const REASONS: Record<string, string | undefined> = {
  "no-tool": "this office has no such tool",
  "no-power": "the power is out",
  desk: "the monitor is down",
  monitor: "the monitor is up",
  mask: "the mask is on",
  reboot: "a reboot is under way",
};

function whyUnable(map: GameMap, command: Command): string | undefined {
  const building = Building.of(map);
  const noCamera = "that room has no camera";
  switch (command.type) {
    case "door":
    case "light":
      return `there is no ${command.type} there`;
    case "camera":
      return noCamera;
    case "lure":
      return building.hasCamera(building.room(command.room)) ? "it is not ready" : noCamera;
    case "flash": {
      const { door } = command;
      const there = door ? building.doors.includes(door) : map.rooms.some((room) => room.camera);
      return there ? "its battery is dead" : `there is no ${door ? "such entrance" : "camera"}`;
    }
    case "seal":
      return "there is no shutter there";
    case "wind":
      return "there is no box on this camera";
    case "reboot":
      return "this office has no such system";
    default:
      return undefined;
  }
}

/** Follows "but": "the monitor is up". */
export function refusalInWords(map: GameMap, command: Command, why = ""): string {
  return (why === "unable" ? whyUnable(map, command) : REASONS[why]) ?? "it is refused";
}
