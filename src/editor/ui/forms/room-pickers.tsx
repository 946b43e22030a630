import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Room } from "../../../building/game-map.ts";
import { itemsOf, type JsonNode } from "../../../json/json-node.ts";
import { asText } from "../../../json/scalars.ts";
import { JsonEdit } from "../../../json/edit/json-edit.ts";
import { meantBy } from "../../model/phrases.ts";
import { setCell } from "../../model/tables.ts";
import type { Control } from "./control.ts";

/** A longer list is filled only when it is about to open, since every edit draws the form again. */
const MOST_READY_OPTIONS = 60;

type Named = Pick<Room, "id" | "name">;

interface RoomSelectProps {
  /** Or anything else that has an id and a name. */
  rooms: Named[];
  value?: Named;
  /** The words of the choice that names no room. */
  none?: string;
  onChoose: (id: string | undefined) => void;
  id?: string;
  "aria-label"?: string;
}

export function RoomSelect({
  rooms,
  value,
  none,
  onChoose,
  ...rest
}: RoomSelectProps): JSX.Element {
  const [opened, setOpened] = useState(false);
  const shown = opened || rooms.length <= MOST_READY_OPTIONS ? rooms : value ? [value] : [];
  return (
    <select
      {...rest}
      value={value?.id ?? ""}
      onPointerDown={() => setOpened(true)}
      onFocus={() => setOpened(true)}
      onBlur={() => setOpened(false)}
      onChange={({ currentTarget }) => {
        const chosen = currentTarget.value;
        // If the edit is refused, nothing else would put the box back.
        currentTarget.value = value?.id ?? "";
        onChoose(chosen || undefined);
      }}
    >
      {(none !== undefined || !value) && <option value="">{none ?? "(choose a room)"}</option>}
      {shown.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function RoomChoice({
  sheet: { plan },
  shape,
  node,
  actual,
  set,
  ids,
}: Control): JSX.Element {
  const value = meantBy(plan.rooms, asText(node) ?? (actual as string | undefined));
  const none = shape.optional && !shape.otherwise ? "(none)" : undefined;
  return <RoomSelect {...ids} rooms={plan.rooms} value={value} none={none} onChoose={set} />;
}

export function CastChoice({ sheet: { plan }, node, set, ids }: Control): JSX.Element {
  const value = meantBy(plan.animatronics, asText(node));
  const none = value ? undefined : "(choose someone)";
  return <RoomSelect {...ids} rooms={plan.animatronics} value={value} none={none} onChoose={set} />;
}

interface ChipsProps extends Pick<Control, "editor" | "sheet" | "label" | "node"> {
  choices: Room[];
  /** Called only to make the list, or to empty it. */
  set: (ids: string[] | undefined) => void;
  id?: string;
}

function Chips({ editor, sheet, label, node, choices, set, id }: ChipsProps): JSX.Element {
  const items = itemsOf(node);
  const rooms = items.map((item) => meantBy(sheet.plan.rooms, asText(item)));
  const remove = (item: JsonNode): unknown =>
    node && items.length > 1
      ? editor.edit(() => new JsonEdit(sheet).remove(node, item).apply())
      : set(undefined);
  const add = (room = ""): unknown =>
    node?.type === "array"
      ? editor.edit(() => new JsonEdit(sheet).add(node, null, room).apply())
      : set([room]);
  return (
    <div class="ed-chips">
      {items.map((item, place) => {
        const name = rooms[place]?.name ?? asText(item) ?? "?";
        return (
          <button
            type="button"
            aria-label={`${label}: remove ${name}`}
            onClick={() => remove(item)}
          >
            {name} ×
          </button>
        );
      })}
      <RoomSelect
        id={id}
        aria-label={`${label}: add a room`}
        none="add…"
        rooms={choices.filter((room) => !rooms.some((each) => each === room))}
        onChoose={add}
      />
    </div>
  );
}

export function RoomList(control: Control): JSX.Element {
  return <Chips {...control} id={control.ids.id} choices={control.sheet.plan.rooms} />;
}

/** For each room, a list of the rooms that its links lead to. */
export function RoomTable({ editor, sheet, path, node, ids }: Control): JSX.Element {
  const { plan } = sheet;
  const entries = node?.type === "object" ? node.entries : [];
  const keyed = entries.map(({ key }) => meantBy(plan.rooms, key));
  const inside = plan.rooms.filter(({ id }) => id !== plan.office);
  const setRow = (id: string, value: string[] | undefined): boolean =>
    editor.edit(() => setCell(sheet, { table: path, list: "rooms", id }, value));
  const stepsFrom = (id: string): Room[] => {
    const ends = plan.links.map(({ from, to, oneWay }) =>
      from === id ? to : to === id && !oneWay && from,
    );
    return inside.filter((room) => ends.includes(room.id));
  };
  return (
    <>
      {entries.map(({ value }, place) => {
        const room = keyed[place];
        if (!room) return null;
        const row = { editor, sheet, node: value, label: `From ${room.name}` };
        return (
          <div key={place} class="ed-route">
            <span>{row.label}</span>
            <Chips {...row} choices={stepsFrom(room.id)} set={(steps) => setRow(room.id, steps)} />
          </div>
        );
      })}
      <RoomSelect
        {...ids}
        none="add steps from…"
        rooms={inside.filter((room) => !keyed.includes(room))}
        onChoose={(id = "") => setRow(id, [])}
      />
    </>
  );
}
