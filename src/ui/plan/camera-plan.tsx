import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GameMap, Point, Room } from "../../building/game-map.ts";
import {
  boxOf,
  distanceTo,
  overlaps,
  planBounds,
  planUnit,
  viewBoxOf,
  windowOn,
} from "./geometry.ts";
import { type Ends, PlanLinks } from "./links.tsx";
import { PlanRoom } from "./parts.tsx";

/** A larger building scrolls with the selected camera, so that its rooms stay big enough to press. */
const SPAN_UNITS = 32;
/** How far from a room a finger may land. */
const REACH_UNITS = 2;

interface CameraPlanProps {
  map: GameMap;
  cut: readonly Ends[];
  /** Drawn over the rooms. `unit` is the size of a letter. */
  marks: (unit: number) => ComponentChildren;
  camera: string | null;
  onSelect: (room: string) => void;
}

/** The monitor's floor plan. */
export function CameraPlan({ map, cut, marks, camera, onSelect }: CameraPlanProps): JSX.Element {
  const { unit, frame, rooms } = useMemo(() => {
    const unit = planUnit(map.rooms);
    const selected = map.rooms.find(({ id }) => id === camera) ?? map.rooms[0];
    const frame = windowOn(planBounds(map.rooms, unit / 2), selected.at, SPAN_UNITS * unit);
    return { unit, frame, rooms: map.rooms.filter((room) => overlaps(boxOf(room), frame)) };
  }, [map, camera]);

  function selectNearest(event: MouseEvent): void {
    const matrix = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
    const distance = (room: Room): number => distanceTo(room, [x, y] as Point);
    const [nearest] = rooms
      .filter((room) => room.camera !== null && distance(room) <= REACH_UNITS * unit)
      .sort((a, b) => distance(a) - distance(b));
    if (nearest) onSelect(nearest.id);
  }

  function cameraButton(room: Room, label: string): JSX.Element {
    const choose = (event: Event): void => {
      event.stopPropagation();
      onSelect(room.id);
    };
    return (
      <g
        key={room.id}
        role="button"
        tabindex={0}
        aria-label={`Camera ${label}: ${room.name}`}
        aria-pressed={room.id === camera}
        onClick={choose}
        onKeyDown={(event) => event.key === "Enter" && choose(event)}
      >
        <PlanRoom
          room={room}
          unit={unit}
          text={label}
          class={room.id === camera ? "selected" : ""}
        />
      </g>
    );
  }

  const building = useMemo(
    () => (
      <>
        <PlanLinks map={map} unit={unit} cut={cut} within={frame} />
        {rooms.map((room) => {
          if (room.camera !== null) return cameraButton(room, room.camera);
          const [text, kind] = room.id === map.office ? ["YOU", "office"] : ["", "blind"];
          return <PlanRoom key={room.id} room={room} unit={unit} text={text} class={kind} />;
        })}
      </>
    ),
    [map, camera, JSON.stringify(cut)],
  );

  return (
    <svg
      class="plan camera-plan"
      viewBox={viewBoxOf(frame)}
      preserveAspectRatio="xMaxYMax"
      role="group"
      aria-label="Floor plan"
      onClick={selectNearest}
    >
      {building}
      {marks(unit)}
    </svg>
  );
}
