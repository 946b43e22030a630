/** The worn cabinet around the tube. Nothing in it moves, so the browser draws it only once. */
import type { ComponentChildren, JSX } from "preact";
import { controlLabel } from "../../../ui/player.ts";
import { POINTS } from "../../rules/chase.ts";
import { pose } from "../art/figures.ts";
import { PIZZA } from "../art/props.ts";
import { Decal } from "./decal.tsx";
import { paintwork } from "./paintwork.ts";
import { Panel } from "./panel.tsx";
import "./cabinet.css";
import "./panel.css";
import "./small-screens.css";

const BAND = [
  ["bear", "Takes the shortest way"],
  ["rabbit", "Cuts you off"],
  ["chicken", "Shy up close"],
  ["fox", "Tries every hall"],
] as const;

function BandCard(): JSX.Element {
  return (
    <div class="cabinet-card">
      <strong>The band</strong>
      {BAND.map(([figure, habit]) => (
        <p key={figure}>
          <Decal sprite={pose(figure, "right")} />
          {habit}
        </p>
      ))}
    </div>
  );
}

function RulesCard(): JSX.Element {
  const keys = [
    [controlLabel("maze-stop"), "stops"],
    [controlLabel("pause"), "pauses"],
  ];
  return (
    <div class="cabinet-card">
      <strong>To play</strong>
      <p>Steer, swipe or click. Each pellet is {POINTS.pellet}.</p>
      <p>
        <Decal sprite={PIZZA} />
        Pizza scares the band
      </p>
      <p>
        <Decal sprite={pose("bear", "left", 0, "frightened")} />
        Then each is {POINTS.chaser}
      </p>
      <p>{keys.map(([key, does]) => key && <span key={does}>{`${key} ${does}`}</span>)}</p>
    </div>
  );
}

export function Cabinet({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="arcade" style={paintwork()}>
      <div class="cabinet">
        <div class="cabinet-marquee" role="img" aria-label="After Hours" />
        <div class="cabinet-bezel">
          <BandCard />
          <div class="tube">
            {children}
            <div class="tube-glass" />
          </div>
          <RulesCard />
        </div>
        <Panel />
      </div>
    </div>
  );
}
