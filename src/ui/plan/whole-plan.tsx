import type { JSX } from "preact";
import type { GameMap } from "../../building/game-map.ts";
import { planBounds, planUnit, viewBoxOf } from "./geometry.ts";
import { PlanLinks } from "./links.tsx";
import { PlanRoom } from "./parts.tsx";

/** A picture of a building, with its rooms' names. */
export function WholePlan({ map }: { map: GameMap }): JSX.Element {
  const unit = planUnit(map.rooms);
  const bounds = planBounds(map.rooms, unit / 2);
  return (
    <svg
      class="plan"
      viewBox={viewBoxOf(bounds)}
      role="img"
      aria-label={`${map.rooms.length} rooms`}
    >
      <PlanLinks map={map} unit={unit} cut={[]} within={bounds} />
      {map.rooms.map((room) => (
        <PlanRoom
          key={room.id}
          room={room}
          unit={unit}
          text={room.name}
          class={room.id === map.office ? "office" : ""}
        />
      ))}
    </svg>
  );
}
