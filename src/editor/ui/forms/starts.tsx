import type { JSX } from "preact";
import type { Animatronic } from "../../../building/game-map.ts";
import { mayEnter } from "../../../building/territory.ts";
import { asText } from "../../../json/scalars.ts";
import { asStart } from "../../model/cast-edits.ts";
import { meantBy, nodesIn } from "../../model/phrases.ts";
import type { Control } from "./control.ts";
import type { FieldProps } from "./field.tsx";
import { RoomSelect } from "./room-pickers.tsx";

/** One room, or several for the seed to draw from. */
function Starts({
  member,
  sheet,
  node,
  label,
  set,
  ids,
}: Control & { member: Animatronic }): JSX.Element {
  const { rooms, office } = sheet.plan;
  const chosen = nodesIn(node).flatMap((start) => meantBy(rooms, asText(start)) ?? []);
  const starts = chosen.map(({ id }) => id);
  const allowed = rooms.filter(
    (room) => chosen.includes(room) || (room.id !== office && mayEnter(member, room)),
  );
  return (
    <div class="ed-chips ed-starts">
      {chosen.length < 2 ? (
        <RoomSelect {...ids} rooms={allowed} value={chosen[0]} onChoose={set} />
      ) : (
        chosen.map(({ name }, place) => (
          <button
            type="button"
            aria-label={`${label}: remove ${name}`}
            onClick={() => set(asStart(starts.toSpliced(place, 1)))}
          >
            {name} ×
          </button>
        ))
      )}
      <RoomSelect
        id={chosen.length < 2 ? undefined : ids.id}
        aria-label={`${label}: add a room`}
        none="or in…"
        rooms={allowed.filter((room) => !chosen.includes(room))}
        onChoose={(id) => id && set(asStart([...starts, id]))}
      />
    </div>
  );
}

export function startField(member: Animatronic): Partial<FieldProps> {
  return { needed: true, control: (control) => <Starts {...control} member={member} /> };
}
