import type { JSX } from "preact";
import { Building } from "../building/building.ts";
import type { GameMap } from "../building/game-map.ts";
import { boxOf, textWidth } from "../ui/plan/geometry.ts";
import { BASELINE } from "../ui/plan/parts.tsx";

interface BadgeProps {
  map: GameMap;
  room: string;
  unit: number;
  text: string;
}

/** A word on a room's lower edge, on any plan. */
export function RoomBadge({ map, room, unit, text }: BadgeProps): JSX.Element {
  const { x, y, width, height } = boxOf(map.rooms[Building.of(map).room(room)]);
  const across = textWidth(text) + 0.4;
  return (
    <g
      class="room-badge"
      transform={`translate(${x + width / 2} ${y + height}) scale(${unit * 1.1})`}
    >
      <rect x={-across / 2} y={-0.45} width={across} height={0.9} />
      <text y={BASELINE} font-size={1}>
        {text}
      </text>
    </g>
  );
}
