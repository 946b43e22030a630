/** The selected room's handles, the links' marks, and what a drag is about to make. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Point, Room } from "../../../building/game-map.ts";
import type { Place } from "../../../map/layout/layout.ts";
import { boxOf, linkEnds } from "../../../ui/plan/geometry.ts";
import { linksCut } from "../../model/mentions.ts";
import type { Plan } from "../../model/plan.ts";
import { newRoomSize } from "../actions.ts";
import type { MapEditor, Preview } from "../map-editor.ts";
import { linkAt, roomAt } from "./hits.ts";
import { LinkMarks } from "./link-marks.tsx";
import { HEADINGS } from "./plan-keys.ts";

const CORNERS: Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
/** On a room smaller than this, corner handles would leave nothing to drag it by. */
const LEAST_RESIZED_PIXELS = 22;

interface HandlesProps {
  room: Room;
  plan: Plan;
  /** One pixel, in the map's units. */
  pixel: number;
}

function Handles({ room, plan, pixel }: HandlesProps): JSX.Element {
  const { at, size } = room;
  const spot = ([across, down]: Point, outPixels: number): Point => [
    at[0] + across * (size[0] / 2 + outPixels * pixel),
    at[1] + down * (size[1] / 2 + outPixels * pixel),
  ];
  const place = (point: Point): string => `translate(${point.join(" ")}) scale(${pixel})`;
  const hasTokens = plan.animatronics.some(({ starts }) => starts.includes(room.id));
  const resizes = Math.min(...size) / pixel >= LEAST_RESIZED_PIXELS;
  return (
    <>
      {(resizes ? CORNERS : []).map((corner) => (
        <g class="ed-handle" data-corner={corner.join()} transform={place(spot(corner, 0))}>
          <circle class="ed-grip" cx={corner[0] * 5} cy={corner[1] * 5} r={13} />
          <rect x={-4} y={-4} width={8} height={8} />
        </g>
      ))}
      {Object.values(HEADINGS).map((side) => {
        const [x, y] = spot(side, hasTokens && side === HEADINGS.up ? 50 : 17);
        // A handle over a link or a neighbor would take the click that is meant for it.
        const point = [0, 26, -26]
          .map((aside): Point => [x + side[1] * aside * pixel, y + side[0] * aside * pixel])
          .find((each) => !roomAt(plan, each) && !linkAt(plan, each, 14 * pixel));
        if (!point) return null;
        return (
          <g class="ed-handle" data-side={side.join()} transform={place(point)}>
            <title>Click for a linked room here, or drag to another room</title>
            <circle class="ed-grip" r={14} />
            <circle r={9} />
            <path d="M-5 0H5M0-5V5" />
          </g>
        );
      })}
    </>
  );
}

function Ghost({ preview, plan }: { preview: Preview; plan: Plan }): JSX.Element | null {
  if (preview.kind === "place") {
    return preview.index === undefined ? <rect {...boxOf(preview.place)} /> : null;
  }
  const room = roomAt(plan, preview.to);
  if (preview.kind === "carry") return room ? <rect {...boxOf(room)} /> : null;
  const target: Place = room ?? { at: preview.to, size: newRoomSize(plan) };
  return (
    <>
      <polyline points={linkEnds(preview.from, target).join(" ")} />
      <rect {...boxOf(target)} />
    </>
  );
}

export function HandleLayer({ editor, plan }: { editor: MapEditor; plan: Plan }): JSX.Element {
  const [room, preview] = [editor.selectedRoom.value, editor.preview.value];
  const sheet = editor.sheet.value;
  const cut = useMemo(() => (sheet ? linksCut(sheet) : new Set<number>()), [sheet]);
  const { scale, pixels } = editor.viewport;
  // Handles grow with a large window, as the rest of the editor does.
  const pixel = Math.max(1, Math.min(...pixels.value) / 900) / scale.value;
  const idle = !preview && editor.tool.value.kind === "select" && !editor.broken.value;
  return (
    <g aria-hidden="true">
      {preview?.kind !== "place" && <LinkMarks plan={plan} cut={cut} />}
      {room && idle && <Handles room={room} plan={plan} pixel={pixel} />}
      <g class="ed-ghost">{preview && <Ghost preview={preview} plan={plan} />}</g>
    </g>
  );
}
