import type { JSX } from "preact";
import type { Door } from "../../core/vocabulary.ts";
import type { GameMap } from "../../building/game-map.ts";
import { Building } from "../../building/building.ts";
import { type Box, overlaps, planBounds } from "./geometry.ts";
import { PlanLink } from "./parts.tsx";

interface LinksProps {
  map: GameMap;
  unit: number;
  shut: readonly Door[];
  /** Links outside it are left out. */
  within: Box;
}

/** The live graph's links: a shut door's is drawn cut. */
export function PlanLinks({ map, unit, shut, within }: LinksProps): JSX.Element {
  const building = Building.of(map);
  return (
    <g>
      {map.links.map((link, index) => {
        const from = map.rooms[building.room(link.from)];
        const to = map.rooms[building.room(link.to)];
        if (!overlaps(planBounds([from, to], 0), within)) return null;
        const cut = link.door !== null && shut.includes(link.door);
        return <PlanLink key={index} link={link} from={from} to={to} unit={unit} cut={cut} />;
      })}
    </g>
  );
}
