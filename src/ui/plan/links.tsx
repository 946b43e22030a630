import type { JSX } from "preact";
import type { GameMap } from "../../building/game-map.ts";
import { Building } from "../../building/building.ts";
import { type Box, overlaps, planBounds } from "./geometry.ts";
import { PlanLink } from "./parts.tsx";

/** The rooms that a link joins, either way round. */
export type Ends = readonly [string, string];

interface LinksProps {
  map: GameMap;
  unit: number;
  cut: readonly Ends[];
  /** Links outside it are left out. */
  within: Box;
}

/** The live graph's links: those that are cut are crossed out. */
export function PlanLinks({ map, unit, cut, within }: LinksProps): JSX.Element {
  const building = Building.of(map);
  return (
    <g>
      {map.links.map((link, index) => {
        const from = map.rooms[building.room(link.from)];
        const to = map.rooms[building.room(link.to)];
        if (!overlaps(planBounds([from, to], 0), within)) return null;
        const isCut = cut.some((ends) => ends.includes(link.from) && ends.includes(link.to));
        return <PlanLink key={index} link={link} from={from} to={to} unit={unit} cut={isCut} />;
      })}
    </g>
  );
}
