import type { JSX } from "preact";
import { Building } from "../../building/building.ts";
import type { GameMap, Link } from "../../building/game-map.ts";
import { linkName } from "../../building/wording.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { linkEnds } from "../../ui/plan/geometry.ts";

export type ShutterState = "open" | "closing" | "sealed";

/** The view writes each link as the map does. */
export function stateOf({ sealed = [], sealing }: PlayerView, { from, to }: Link): ShutterState {
  if (sealed.some((ends) => ends[0] === from && ends[1] === to)) return "sealed";
  return sealing?.[0] === from && sealing[1] === to ? "closing" : "open";
}

interface MarkProps {
  map: GameMap;
  link: Link;
  state: ShutterState;
  unit: number;
  /** The keys would work this one. */
  chosen?: boolean;
  onPress?: () => void;
}

/** A sealable link's shutter on a plan: hollow while it is open, and slatted once it is down. */
export function ShutterMark({ map, link, state, unit, chosen, onPress }: MarkProps): JSX.Element {
  const building = Building.of(map);
  const [[x1, y1], [x2, y2]] = linkEnds(
    map.rooms[building.room(link.from)],
    map.rooms[building.room(link.to)],
  );
  const press = (event: Event): void => {
    event.stopPropagation();
    onPress?.();
  };
  const asButton = onPress && {
    role: "button" as const,
    tabindex: 0,
    "aria-label": `Seal ${linkName(map, link.from, link.to)}`,
    "aria-pressed": state !== "open",
    onClick: press,
    onKeyDown: (event: KeyboardEvent) => event.key === "Enter" && press(event),
  };
  return (
    <g
      class={`shutter ${state}${chosen ? " chosen" : ""}`}
      transform={`translate(${(x1 + x2) / 2} ${(y1 + y2) / 2}) scale(${unit})`}
      {...asButton}
    >
      <circle r={0.95} />
      <path class="frame" d="M-.5 -.5h1v1h-1z" />
      <path class="slats" d={state === "open" ? "M-.5 -.25h1" : "M-.5 -.25h1M-.5 0h1M-.5 .25h1"} />
    </g>
  );
}
