/** The rooms and links. Each is drawn again only when something that it shows has changed. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Severity } from "../../../json/diagnostic.ts";
import type { Link, Room } from "../../../building/game-map.ts";
import { boxOf, planUnit } from "../../../ui/plan/geometry.ts";
import { BASELINE, PlanLink, PlanRoom } from "../../../ui/plan/parts.tsx";
import { itemAtPath } from "../../model/items.ts";
import { itemOf, type Plan } from "../../model/plan.ts";
import { reachOf } from "../../model/reach.ts";
import { isFitted } from "../../model/tool-edits.ts";
import type { MapEditor } from "../map-editor.ts";

interface RoomProps {
  room: Room;
  unit: number;
  kind: string;
  heat: number | undefined;
}

function Corners({ room, unit, heat }: RoomProps): JSX.Element {
  const { x, y, width, height } = boxOf(room);
  const size = Math.min(unit * 0.66, height / 3, width / 3.6);
  const side = room.side && (room.side === "left" ? "<L" : "R>");
  const corner = (text: string, across: number, down: number, kind: string): JSX.Element => (
    <text class={`ed-corner ${kind}`} transform={`translate(${across} ${down}) scale(${size})`}>
      {text}
    </text>
  );
  const [left, right] = [x + size * 0.4, x + width - size * 0.4];
  // They straddle the wall, to keep clear of the room's name.
  const bottom = y + height + size * BASELINE;
  const camera = room.camera && `${room.camera.slice(0, 6)}${room.audioOnly ? "~" : ""}`;
  return (
    <>
      {heat === undefined
        ? camera && corner(camera, left, bottom, "start")
        : corner(`${Math.round(heat * 100)}%`, left, bottom, "start heat")}
      {side && corner(side, right, bottom, "end")}
    </>
  );
}

function RoomPiece(props: RoomProps): JSX.Element {
  const { room, unit, kind, heat } = props;
  const { id, name, camera, side, audioOnly, at, size } = room;
  return useMemo(
    () => (
      <g class={`ed-room ${kind}`} data-room={id} style={{ "--heat": heat }}>
        <PlanRoom room={room} unit={unit} text={name} class={kind} />
        <Corners {...props} />
      </g>
    ),
    [name, camera, side, audioOnly, ...at, ...size, unit, kind, heat],
  );
}

function LinkPiece(props: {
  link: Link;
  from: Room;
  to: Room;
  unit: number;
  kind: string;
}): JSX.Element {
  const { link, from, to, unit, kind } = props;
  return useMemo(
    () => (
      <g class={`ed-link ${kind}`}>
        <PlanLink link={link} from={from} to={to} unit={unit} />
      </g>
    ),
    [link.door, link.cost, link.oneWay, ...from.at, ...from.size, ...to.at, ...to.size, unit, kind],
  );
}

/** For each item that has a problem, as "rooms 3", the worst. */
function troubles(editor: MapEditor): Map<string, Severity> {
  const worst = new Map<string, Severity>();
  for (const { path, severity } of editor.reading.value.diagnostics) {
    const item = itemAtPath(path);
    const key = `${item?.list} ${item?.index}`;
    if (worst.get(key) !== "error") worst.set(key, severity);
  }
  return worst;
}

export function BuildingLayer({ editor, plan }: { editor: MapEditor; plan: Plan }): JSX.Element {
  const [selection, preview, heat] = [
    editor.selection.value,
    editor.preview.value,
    editor.heat.value,
  ];
  const unit = useMemo(() => planUnit(plan.rooms), [plan]);
  const reach = useMemo(() => {
    const chosen =
      selection?.list === "animatronics" && itemOf(plan, "animatronics", selection.index);
    return chosen ? reachOf(plan, chosen).rooms : null;
  }, [plan, selection]);
  const rooms = plan.rooms.map((room) =>
    preview?.kind === "place" && preview.index === room.index
      ? { ...room, ...preview.place }
      : room,
  );
  const byId = new Map(rooms.map((room) => [room.id, room]));
  const [worst, marked] = [troubles(editor), editor.marked.value];
  const state = (list: string, index: number, ids: string[]): string =>
    [
      marked.some((item) => item.list === list && item.index === index) && "picked",
      reach?.size && (ids.every((id) => reach.has(id)) ? "reached" : "barred"),
      worst.get(`${list} ${index}`),
    ]
      .filter(Boolean)
      .join(" ");
  const keys = new Set<string>();
  return (
    <g aria-hidden="true" class={heat ? "ed-heated" : undefined}>
      <g>
        {plan.links.map((link) => {
          const [from, to] = [byId.get(link.from) as Room, byId.get(link.to) as Room];
          const ends = `${link.from}\n${link.to}`;
          const key = keys.has(ends) ? link.index : ends;
          keys.add(ends);
          const kind = state("links", link.index, [link.from, link.to]);
          // An entrance that stands open is drawn without doorposts.
          const open = link.door !== null && !isFitted(plan, "doors", link.door);
          const drawn = open ? { ...link, door: null } : link;
          return <LinkPiece key={key} link={drawn} from={from} to={to} unit={unit} kind={kind} />;
        })}
      </g>
      <g>
        {rooms.map((room) => {
          const use = room.id === plan.office ? "office" : room.camera === null ? "blind" : "";
          const kind = `${use} ${state("rooms", room.index, [room.id])}`;
          const visits = heat ? (heat.get(room.id) ?? 0) : undefined;
          return <RoomPiece key={room.id} room={room} unit={unit} kind={kind} heat={visits} />;
        })}
      </g>
    </g>
  );
}
