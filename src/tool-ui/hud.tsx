/** The parts of the HUD that the tools fill. */
import { type ComponentChildren, Fragment, type JSX } from "preact";
import type { GameMap } from "../building/game-map.ts";
import type { PlayerView } from "../night/player-view.ts";
import { cutLinks } from "./screens.ts";
import type { StripButtons, ToolControls } from "./tool-screen.ts";
import "./tools.css";

interface HudProps {
  tools: readonly ToolControls[];
  view: PlayerView;
}

function keyed(parts: ComponentChildren[]): JSX.Element[] {
  return parts.map((part, index) => <Fragment key={index}>{part}</Fragment>);
}

/** The strip along the bottom: it shows each tool, and works it by mouse or by thumb. */
export function ToolStrip({ tools, view }: HudProps): JSX.Element {
  const usual = tools.map((tool) => tool.buttons?.(view) ?? {});
  const onMonitor = view.monitor ? tools.flatMap((tool) => tool.monitorButtons?.(view) ?? []) : [];
  const sides = onMonitor.length > 0 ? onMonitor : usual;
  const at = (place: keyof StripButtons, all: StripButtons[]): JSX.Element[] =>
    keyed(all.map((buttons) => buttons[place]));
  const posture = sides === usual ? "desk" : "monitor";
  return (
    <div class="desk">
      <div class="desk-left" key={`left ${posture}`}>
        {at("left", sides)}
      </div>
      <div class="desk-middle">
        {at("middle", usual)}
        {at("vent", sides)}
      </div>
      <div class="desk-right" key={`right ${posture}`}>
        {at("right", sides)}
      </div>
    </div>
  );
}

export function ToolMeters({ tools, view }: HudProps): JSX.Element | null {
  const meters = tools.flatMap((tool) => (tool.meter ? [tool.meter(view)] : []));
  return meters.length > 0 ? <div class="tool-meters">{keyed(meters)}</div> : null;
}

export function ToolOverlays({
  tools,
  view,
  map,
  unseen,
}: HudProps & { map: GameMap; unseen: number }): JSX.Element {
  const plan = {
    cut: cutLinks(map, view),
    marks: (unit: number) => keyed(tools.map((tool) => tool.planMarks?.(view, unit))),
  };
  return <>{keyed(tools.map((tool) => tool.overlay?.(view, { plan, unseen })))}</>;
}
