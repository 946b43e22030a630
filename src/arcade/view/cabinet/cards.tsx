/** The two cards beside the tube, which explain whatever is on it. */
import type { JSX } from "preact";
import { controlLabel } from "../../../ui/player.ts";
import { POINTS } from "../../rules/chase.ts";
import { pose } from "../art/figures.ts";
import { EXIT_DOOR, PIZZA, POINTER } from "../art/props.ts";
import type { Sprite } from "../art/sprite.ts";
import { Decal } from "./decal.tsx";

export type Program = "chase" | "escape" | "story";

type Line = [text: string, picture?: Sprite];

const CARDS: Record<Program, { band: Line[]; rules: Line[]; stopKey: string }> = {
  chase: {
    band: [
      ["Takes the shortest way", pose("bear", "right")],
      ["Cuts you off", pose("rabbit", "right")],
      ["Shy up close", pose("chicken", "right")],
      ["Tries every hall", pose("fox", "right")],
    ],
    rules: [
      [`Steer, swipe or click. Each pellet is ${POINTS.pellet}.`],
      ["Pizza scares the band", PIZZA],
      [`Then each is ${POINTS.chaser}`, pose("bear", "left", 0, "frightened")],
    ],
    stopKey: "stops",
  },
  escape: {
    band: [
      ["Waits in the dead ends", pose("bear", "down", 0, "eyes")],
      ["Only watches", pose("fox", "down", 0, "eyes")],
    ],
    rules: [
      ["Tap for a step, hold to walk, or swipe."],
      ["The exit is at the bottom right", EXIT_DOOR],
      ["The best time wins"],
    ],
    stopKey: "stops",
  },
  story: {
    band: [["Cannot hurt you here", pose("bear", "down")]],
    rules: [["Walk to the arrow", POINTER], ["Or wait, and be led"]],
    stopKey: "skips",
  },
};

function Lines({ lines }: { lines: Line[] }): JSX.Element {
  return (
    <>
      {lines.map(([text, picture]) => (
        <p key={text}>
          {picture && <Decal sprite={picture} />}
          {text}
        </p>
      ))}
    </>
  );
}

export function BandCard({ program }: { program: Program }): JSX.Element {
  return (
    <div class="cabinet-card">
      <strong>The band</strong>
      <Lines lines={CARDS[program].band} />
    </div>
  );
}

export function RulesCard({ program }: { program: Program }): JSX.Element {
  const { rules, stopKey } = CARDS[program];
  const keys = [
    [controlLabel("maze-stop"), stopKey],
    [controlLabel("pause"), "pauses"],
  ];
  return (
    <div class="cabinet-card">
      <strong>To play</strong>
      <Lines lines={rules} />
      <p>{keys.map(([key, does]) => key && <span key={does}>{`${key} ${does}`}</span>)}</p>
    </div>
  );
}
