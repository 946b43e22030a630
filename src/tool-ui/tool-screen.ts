/** The seam between the screen and one of the office's tools. */
import type { ComponentChildren } from "preact";
import type { ToolSounds } from "../audio/tool-sounds.ts";
import type { GameMap } from "../building/game-map.ts";
import type { Door } from "../core/vocabulary.ts";
import type { Action } from "../input/actions.ts";
import type { Command } from "../night/command.ts";
import type { PlayerView } from "../night/player-view.ts";
import type { ToolNarration } from "../ui/hud/narration.ts";
import type { Ends } from "../ui/plan/links.tsx";
import type { ToolPictures } from "../view/shots/tool-picture.ts";

/** What a tool's controls can reach, during one night. */
export interface Office {
  readonly map: GameMap;
  view(): PlayerView;
  send(command: Command): void;
  /** Where the guard is turning to: -1 is the left entrance, 0 the vent and 1 the right. */
  facing(): number;
  turnTo(facing: number): void;
}

export const FACING: Record<Door, number> = { left: -1, right: 1, vent: 0 };

/** Buttons for the strip along the bottom. Those of the vent follow those of the middle. */
export type StripButtons = Partial<Record<Door | "middle", ComponentChildren>>;

/** All that the tools put on the monitor's plan, for the monitor to draw. */
export interface PlanExtras {
  cut: readonly Ends[];
  /** `unit` is the size of a letter. */
  marks: (unit: number) => ComponentChildren;
}

/** One tool's keys and HUD, during one night. It hears of every action, its own or not. */
export interface ToolControls {
  press?(action: Action): void;
  release?(action: Action): void;
  /** Takes up whatever is held, once it can be used: after any press or release. */
  followHeld?(): void;
  /** A resumed night may have something on that nobody is holding any more. */
  letGo?(): void;
  buttons?(view: PlayerView): StripButtons;
  /** With the monitor up, these take the place of all the buttons at the sides. */
  monitorButtons?(view: PlayerView): StripButtons;
  /** In a row under the power. */
  meter?(view: PlayerView): ComponentChildren;
  /** Written over the picture. `unseen` counts those whom the picture had no spot for. */
  overlay?(view: PlayerView, around: { plan: PlanExtras; unseen: number }): ComponentChildren;
  /** On the monitor's plan, where they may be pressed. */
  planMarks?(view: PlayerView, unit: number): ComponentChildren;
}

/** How a tape's timeline shows the spans in which a tool was used. */
export interface ToolLane {
  color: string;
  /** For a lane of its own. */
  label?: string;
  /** For spans that are on an entrance: their top and bottom in that entrance's lane, from 0 to 1. */
  atEntrance?: [top: number, bottom: number];
}

/** Its keys and buttons are in `actions.ts`, in the same folder. */
export interface ToolScreen extends ToolPictures, ToolSounds, ToolNarration {
  /** As in the rules' registry. */
  name: string;
  attach(office: Office): ToolControls;
  /** The pause menu's rows. */
  summary(map: GameMap): [label: string, actions: Action[]][];
  /** What it is doing, for the tape and the x-ray: "left door shut". */
  inWords(map: GameMap, view: PlayerView): string[];
  lane: ToolLane;
  /** The links that it has cut, which every plan draws so. */
  cutLinks?(map: GameMap, view: PlayerView): Ends[];
  xrayMarks?(map: GameMap, view: PlayerView, unit: number): ComponentChildren;
}
