import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Animatronic, Point, Room } from "../../../building/game-map.ts";
import { faceUrl } from "../../../art/current.ts";
import { linkEnds, planUnit } from "../../../ui/plan/geometry.ts";
import { colorOf } from "../../../ui/plan/xray-plan.tsx";
import { type Listed, type Plan, roomOf } from "../../model/plan.ts";
import { reachOf } from "../../model/reach.ts";
import type { MapEditor } from "../map-editor.ts";

/** However far out the view is, a token stays big enough to press. */
const LEAST_RADIUS_PIXELS = 12;

interface TokenProps {
  figure: Pick<Animatronic, "look" | "tint"> & { id?: string };
  at: Point;
  radius: number;
  index?: number;
  picked?: boolean;
}

function Token({ figure, at, radius, index, picked }: TokenProps): JSX.Element {
  return (
    <g
      class={picked ? "ed-token picked" : "ed-token"}
      data-cast={index}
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
    </g>
  );
}

function Way(props: { plan: Plan; member: Animatronic; from: Point; width: number }): JSX.Element {
  const { plan, member, from, width } = props;
  const points = useMemo(() => {
    const rooms = reachOf(plan, member).way.map((id) => roomOf(plan, id) as Room);
    return rooms.slice(1).flatMap((room, step) => linkEnds(rooms[step], room));
  }, [plan, member]);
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

/** Everyone on the top wall of the room where they start, and the chosen one's way to the office. */
export function CastLayer({ editor, plan }: { editor: MapEditor; plan: Plan }): JSX.Element {
  const [selection, preview] = [editor.selection.value, editor.preview.value];
  const unit = useMemo(() => planUnit(plan.rooms), [plan]);
  const radius = Math.max(unit * 0.62, LEAST_RADIUS_PIXELS / editor.viewport.scale.value);

  function placed(member: Listed<Animatronic>): JSX.Element | null {
    const room = roomOf(plan, member.start);
    if (!room) return null;
    const { at, size } =
      preview?.kind === "place" && preview.index === room.index ? preview.place : room;
    const company = plan.animatronics.filter(({ start }) => start === member.start);
    const along = (company.indexOf(member) - (company.length - 1) / 2) * radius * 2.15;
    const spot: Point = [at[0] + along, at[1] - size[1] / 2 - radius * 0.55];
    const picked = selection?.list === "animatronics" && selection.index === member.index;
    return (
      <g key={member.index}>
        {picked && <Way plan={plan} member={member} from={spot} width={radius * 0.24} />}
        <Token figure={member} at={spot} radius={radius} index={member.index} picked={picked} />
      </g>
    );
  }

  return (
    <g aria-hidden="true">
      {plan.animatronics.map(placed)}
      {preview?.kind === "carry" && (
        <Token figure={{ look: preview.look, tint: null }} at={preview.to} radius={radius * 1.3} />
      )}
    </g>
  );
}
