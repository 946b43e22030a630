import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Look } from "../../core/vocabulary.ts";
import type { Animatronic, GameMap, Point, Room } from "../../building/game-map.ts";
import { Building } from "../../building/building.ts";
import type { Inspection } from "../../night/night.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { boxOf, linkEnds, planBounds, planUnit, viewBoxOf } from "./geometry.ts";
import { type Ends, PlanLinks } from "./links.tsx";
import { BASELINE, PlanRoom } from "./parts.tsx";

type Seen = Inspection["animatronics"][number];

const LOOK_COLORS: Record<Look, string> = {
  bear: "#e0a468",
  rabbit: "#a9a2ff",
  chicken: "#f2e35c",
  fox: "#ff7d6b",
  endoskeleton: "#c4d0d8",
  doll: "#ffc2dc",
  monk: "#7fd8b4",
};

export function colorOf({ look, tint }: Pick<Animatronic, "look" | "tint">): string {
  return tint ? `color-mix(in srgb, ${tint} 55%, white)` : LOOK_COLORS[look];
}

/** Two letters, since a color alone must not tell two apart. */
export function initialsOf({ name }: Pick<Animatronic, "name">): string {
  return Array.from(name).slice(0, 2).join("");
}

function describe(seen: Seen, roomOf: (id: string) => Room): string {
  const { doing, secondsLeft, stage, wound, memory, path } = seen;
  const names = (ids: string[]): string =>
    ids.length > 4 ? `${ids.length} rooms` : ids.map((id) => roomOf(id).name).join(", ");
  return [
    secondsLeft === undefined ? doing : `${doing} ${Math.ceil(secondsLeft)} s`,
    stage && `stage ${stage.finished} of ${stage.of}, timer ${Math.floor(stage.progress * 100)}%`,
    wound !== undefined && `box ${Math.ceil(wound)}%`,
    path && (path.length > 0 ? `${path.length - 1} from the office` : "no way in"),
    memory?.length && `remembers ${names(memory)}`,
  ]
    .filter(Boolean)
    .join("; ");
}

interface XrayProps {
  map: GameMap;
  view: Pick<PlayerView, "light" | "monitor" | "camera">;
  inspection: Pick<Inspection, "animatronics">;
  cut: readonly Ends[];
  /** Drawn over the rooms. `unit` is the size of a letter. */
  marks: (unit: number) => ComponentChildren;
}

function useBuilding({ map, view, cut }: XrayProps, unit: number): JSX.Element {
  const building = Building.of(map);
  const watched = view.monitor ? view.camera : null;
  const lit = view.light && building.id(building.doorRooms[view.light]);
  const kindOf = ({ id, camera }: Room): string => {
    if (id === map.office) return "office";
    if (id === watched) return "selected";
    if (id === lit) return "lit";
    return camera === null ? "blind" : "";
  };
  return useMemo(
    () => (
      <>
        <PlanLinks map={map} unit={unit} cut={cut} within={planBounds(map.rooms, unit)} />
        {map.rooms.map((room) => (
          <PlanRoom key={room.id} room={room} unit={unit} text={room.name} class={kindOf(room)} />
        ))}
      </>
    ),
    [map, JSON.stringify(cut), watched, lit],
  );
}

/** Everyone on the live graph, with what each has in mind, and the same in words beside it. */
export function XrayPlan(props: XrayProps): JSX.Element {
  const { map } = props;
  const everyone = props.inspection.animatronics;
  const unit = useMemo(() => planUnit(map.rooms), [map]);
  const bounds = useMemo(() => planBounds(map.rooms, unit), [map]);
  const roomOf = (id: string): Room => map.rooms[Building.of(map).room(id)];
  /** In a large building, tokens grow so that they can still be seen. */
  const token = Math.max(unit * 0.72, Math.max(bounds.width, bounds.height) / 60);

  function marks(seen: Seen, index: number): JSX.Element {
    const animatronic = map.animatronics[index];
    const company = everyone.filter(({ room }) => room === seen.room);
    const place = company.indexOf(seen) - (company.length - 1) / 2;
    const { at, size } = roomOf(seen.room);
    const [x, y] = [at[0] + place * token * 2.1, at[1] - size[1] / 2 + token * 0.2];
    const way = (seen.path ?? []).map(roomOf);
    const points: Point[] = way.slice(1).flatMap((room, step) => linkEnds(way[step], room));
    return (
      <g key={seen.id} style={{ color: colorOf(animatronic) }}>
        {points.length > 0 && (
          <polyline
            class="xray-path"
            points={[[x, y], ...points].join(" ")}
            stroke-width={token * 0.28}
            stroke-dasharray={`${token * 0.6} ${token * 0.35}`}
          />
        )}
        {[...new Set(seen.memory)].map((id) => {
          const box = boxOf(roomOf(id));
          const [cx, cy] = [
            box.x + unit * (0.35 + (index % 4) * 0.42),
            box.y + box.height - unit * 0.35,
          ];
          return <circle key={id} fill="currentColor" cx={cx} cy={cy} r={unit * 0.19} />;
        })}
        <g class={`xray-token ${seen.doing}`} transform={`translate(${x} ${y}) scale(${token})`}>
          <circle r={1} />
          <text font-size={1.5} y={1.5 * BASELINE}>
            {initialsOf(animatronic)}
          </text>
        </g>
      </g>
    );
  }

  return (
    <div class="xray">
      <svg class="plan" viewBox={viewBoxOf(bounds)} role="img" aria-label="X-ray of the building">
        {useBuilding(props, unit)}
        {props.marks(unit)}
        {everyone.map(marks)}
      </svg>
      <ul class="xray-legend">
        {everyone.map((seen, index) => (
          <li key={seen.id} style={{ borderColor: colorOf(map.animatronics[index]) }}>
            <b>{map.animatronics[index].name}</b> level {seen.level}, {roomOf(seen.room).name}
            <small>{describe(seen, roomOf)}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
