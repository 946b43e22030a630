import type { JSX } from "preact";
import { heatOf, type Result } from "../../analysis/result.ts";
import type { GameMap, Point } from "../../building/game-map.ts";
import { boxOf, linkEnds, type Placed, planBounds } from "../../ui/plan/geometry.ts";
import { Chart, CHART_WIDTH } from "./chart.tsx";

const MOST_HEIGHT = 260;
const MARGIN = 3;
/** A room smaller than this has no space for its number. */
const LEAST_LABELED: Point = [20, 14];
const ROOMS_NAMED = 3;

/** The rooms in the chart's own units, so that letters are the same size on every map. */
function fitted({ rooms }: GameMap): { places: Placed[]; height: number } {
  const { x, y, width, height } = planBounds(rooms, 0);
  const scale = Math.min((CHART_WIDTH - 2 * MARGIN) / width, MOST_HEIGHT / height);
  const left = (CHART_WIDTH - width * scale) / 2;
  const places = rooms.map(({ at, size }): Placed => ({
    at: [left + (at[0] - x) * scale, MARGIN + (at[1] - y) * scale],
    size: [size[0] * scale, size[1] * scale],
  }));
  return { places, height: height * scale + 2 * MARGIN };
}

function visitsLabel(visits: number): string {
  return visits === 0 || visits >= 0.95 ? String(Math.round(visits)) : visits.toFixed(1);
}

export function HeatChart({ map, result }: { map: GameMap; result: Result }): JSX.Element {
  const heat = heatOf(result);
  const { places, height } = fitted(map);
  const placeOf = new Map(map.rooms.map(({ id }, room) => [id, places[room]]));
  const rooms = map.rooms.map((room, i) => ({ ...room, visits: result.rooms[i].visits }));
  const ranked = rooms.toSorted((a, b) => b.visits - a.visits);
  const busiest = ranked.slice(0, ROOMS_NAMED).filter(({ visits }) => visits > 0);
  const names = busiest.map(({ name }) => name).join(", ");
  const summary = busiest.length > 0 ? `Busiest: ${names}.` : "Nobody moves.";
  const ends = map.links.map(({ from, to }) =>
    linkEnds(placeOf.get(from) as Placed, placeOf.get(to) as Placed),
  );
  return (
    <Chart
      title="Visits to each room in a night"
      summary={summary}
      viewBox={`0 0 ${CHART_WIDTH} ${height}`}
      caption={<small>Brighter is busier. {summary}</small>}
      table={() => [["Room", "Visits"], ...ranked.map((one) => [one.name, one.visits.toFixed(1)])]}
    >
      <path class="links" d={ends.map(([from, to]) => `M${from.join()}L${to.join()}`).join("")} />
      {rooms.map(({ id, name, visits }, room) => {
        const { at, size } = places[room];
        const warmth = heat.get(id) ?? 0;
        return (
          <g key={id}>
            <title>{`${name}: ${visits.toFixed(1)}`}</title>
            <rect
              class={id === map.office ? "room office" : "room"}
              style={{ "--warmth": `${Math.round(warmth * 100)}%` }}
              {...boxOf(places[room])}
            />
            {size[0] >= LEAST_LABELED[0] && size[1] >= LEAST_LABELED[1] && (
              <text class={warmth > 0.55 ? "middle dark" : "middle strong"} x={at[0]} y={at[1]}>
                {visitsLabel(visits)}
              </text>
            )}
          </g>
        );
      })}
    </Chart>
  );
}
