import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Animatronic, Point, Room } from "../../../building/game-map.ts";
import { faceUrl } from "../../../art/current.ts";
import { linkEnds, planUnit } from "../../../ui/plan/geometry.ts";
import { colorOf } from "../../../ui/plan/xray-plan.tsx";
import { itemOf, type Listed, type Plan, roomOf } from "../../model/plan.ts";
import { reachOf } from "../../model/reach.ts";
import type { MapEditor } from "../map-editor.ts";

/** However far out the view is, a token stays big enough to press. */
const LEAST_RADIUS_PIXELS = 12;

interface TokenProps {
  figure: Pick<Animatronic, "look" | "tint"> & Partial<Animatronic>;
  at: Point;
  radius: number;
  index?: number;
  /** Which of its starts this is. */
  place?: number;
  picked?: boolean;
}

function Token({ figure, at, radius, index, place, picked }: TokenProps): JSX.Element {
  const maybe = (figure.starts?.length ?? 1) > 1;
  const kinds = [picked && "picked", maybe && "maybe", figure.asleep && "asleep"].filter(Boolean);
  return (
    <g
      class={["ed-token", ...kinds].join(" ")}
      data-cast={index}
      data-place={place}
      style={{ color: colorOf(figure) }}
      transform={`translate(${at.join(" ")}) scale(${radius})`}
    >
      <circle r={1} />
      <image
        href={faceUrl(figure.look, figure.id)}
        x={-0.92}
        y={-0.92}
        width={1.84}
        height={1.84}
      />
      {maybe && (
        <text x={0.85} y={-0.35}>
          ?
        </text>
      )}
      {figure.asleep && (
        <text x={-0.85} y={-0.35}>
          z
        </text>
      )}
    </g>
  );
}

interface WayProps {
  plan: Plan;
  member: Animatronic;
  way: string[];
  from: Point;
  width: number;
}

function Way({ plan, member, way, from, width }: WayProps): JSX.Element {
  const points = useMemo(() => {
    const rooms = way.map((id) => roomOf(plan, id) as Room);
    return rooms.slice(1).flatMap((room, step) => linkEnds(rooms[step], room));
  }, [plan, way]);
  return (
    <polyline
      class="xray-path ed-way"
      style={{ color: colorOf(member) }}
      points={[from, ...points].join(" ")}
      stroke-width={width}
      stroke-dasharray={`${width * 2} ${width * 1.3}`}
    />
  );
}

/** The + beside the chosen one, which is carried to another room for it to start in. */
function StartHandle(props: {
  member: Listed<Animatronic>;
  at: Point;
  radius: number;
}): JSX.Element {
  const { member, at, radius } = props;
  return (
    <g
      class="ed-handle"
      data-cast={member.index}
      data-place={member.starts.length}
      transform={`translate(${at[0]} ${at[1] - radius * 1.9}) scale(${radius / 15})`}
    >
      <title>Drag to another room where it may start</title>
      <circle class="ed-grip" r={14} />
      <circle r={9} />
      <path d="M-5 0H5M0-5V5" />
    </g>
  );
}

/** Everyone on the top wall of each room where they may start, and the chosen one's ways to the office. */
export function CastLayer({ editor, plan }: { editor: MapEditor; plan: Plan }): JSX.Element {
  const [selection, preview] = [editor.selection.value, editor.preview.value];
  const unit = useMemo(() => planUnit(plan.rooms), [plan]);
  const radius = Math.max(unit * 0.62, LEAST_RADIUS_PIXELS / editor.viewport.scale.value);
  const chosen =
    selection?.list === "animatronics" ? itemOf(plan, "animatronics", selection.index) : undefined;
  const ways = useMemo(() => (chosen ? reachOf(plan, chosen).ways : []), [plan, chosen]);
  const marked = editor.marked.value.filter(({ list }) => list === "animatronics");

  function placed(member: Listed<Animatronic>, start: string, place: number): JSX.Element | null {
    const room = roomOf(plan, start);
    if (!room) return null;
    const { at, size } =
      preview?.kind === "place" && preview.index === room.index ? preview.place : room;
    const company = plan.animatronics.filter(({ starts }) => starts.includes(start));
    const along = (company.indexOf(member) - (company.length - 1) / 2) * radius * 2.15;
    const spot: Point = [at[0] + along, at[1] - size[1] / 2 - radius * 0.55];
    const way = member === chosen ? ways.at(place) : undefined;
    const picked = marked.some(({ index }) => index === member.index);
    return (
      <g key={`${member.index} ${place}`}>
        {way && <Way plan={plan} member={member} way={way} from={spot} width={radius * 0.24} />}
        <Token
          figure={member}
          at={spot}
          radius={radius}
          index={member.index}
          place={place}
          picked={picked}
        />
        {member === chosen && place === 0 && (
          <StartHandle member={member} at={spot} radius={radius} />
        )}
      </g>
    );
  }

  return (
    <g aria-hidden="true">
      {plan.animatronics.flatMap((member) =>
        member.starts.map((start, place) => placed(member, start, place)),
      )}
      {preview?.kind === "carry" && (
        <Token figure={{ look: preview.look, tint: null }} at={preview.to} radius={radius * 1.3} />
      )}
    </g>
  );
}
