/** The forms of a room, a link and an animatronic. */
import type { JSX } from "preact";
import { type BehaviorName, behaviorOf } from "../../../behaviors/registry.ts";
import type { Door } from "../../../core/vocabulary.ts";
import type { Animatronic, Link, Room } from "../../../building/game-map.ts";
import { animatronicSchema, linkSchema, roomSchema } from "../../../map/schema.ts";
import { type Shape, shapeOf } from "../../../json/shape.ts";
import { setBehavior } from "../../model/cast-edits.ts";
import { nodeAt } from "../../../json/edit/json-edit.ts";
import { reverseLink, setDoor } from "../../model/link-edits.ts";
import { type Listed, roomOf } from "../../model/plan.ts";
import { reachOf } from "../../model/reach.ts";
import { makeOffice } from "../../model/room-edits.ts";
import { goTo, link } from "../actions.ts";
import { faceUrl, thumbnailUrl } from "../../../art/current.ts";
import { fieldsOf } from "./control.ts";
import { Fields, type FormProps } from "./field.tsx";
import { byPicture, Camera, idField, Tint } from "./pickers.tsx";
import { RoomSelect } from "./room-pickers.tsx";

const ROOM_FIELDS = fieldsOf(roomSchema, ["name", "side", "camera", "scene", "audioOnly"]);
const LINK_FIELDS = fieldsOf(linkSchema);
const CAST_FIELDS = fieldsOf(animatronicSchema, [
  "name",
  "behavior",
  "look",
  "start",
  "side",
  "avoid",
  "tint",
]);
const MOST_NAMED_ROOMS = 8;

function RoomLinks({ editor, sheet: { plan }, room }: FormProps & { room: Room }): JSX.Element {
  const links = plan.links.filter(({ from, to }) => from === room.id || to === room.id);
  const others = links.map(({ from, to }) => (from === room.id ? to : from));
  const unlinked = plan.rooms.filter(({ id }) => id !== room.id && !others.includes(id));
  return (
    <div class="ed-chips" role="group" aria-label="Links">
      <span class="faint">Links</span>
      {links.map(({ index }, place) => (
        <button type="button" onClick={() => goTo(editor, { list: "links", index })}>
          {roomOf(plan, others[place])?.name}
        </button>
      ))}
      <RoomSelect
        aria-label="Link to a room"
        none="link to…"
        rooms={unlinked}
        onChoose={(id = "") => link(editor, room.id, id)}
      />
    </div>
  );
}

export function RoomForm({ room, ...form }: FormProps & { room: Listed<Room> }): JSX.Element {
  const special = {
    id: idField("rooms", room.index),
    camera: { control: Camera },
    scene: byPicture(thumbnailUrl),
  };
  return (
    <>
      <Fields
        {...form}
        path={["rooms", room.index]}
        fields={ROOM_FIELDS}
        actual={room}
        special={special}
      />
      <RoomLinks {...form} room={room} />
      {room.id !== form.sheet.plan.office && (
        <button
          type="button"
          onClick={() => form.editor.edit((sheet) => makeOffice(sheet, room.id))}
        >
          Make this the office
        </button>
      )}
    </>
  );
}

export function LinkForm({ passage, ...form }: FormProps & { passage: Listed<Link> }): JSX.Element {
  const { index, from, to } = passage;
  const path = ["links", index];
  const { plan, root } = form.sheet;
  const hasDoor = [from, to].includes(plan.office) || nodeAt(root, [...path, "door"]) !== undefined;
  return (
    <>
      <Fields
        {...form}
        path={path}
        fields={LINK_FIELDS}
        actual={passage}
        special={{
          door: hasDoor ? { change: (sheet, door) => setDoor(sheet, index, door as Door) } : null,
        }}
      />
      <button type="button" onClick={() => form.editor.edit((sheet) => reverseLink(sheet, index))}>
        Swap its ends
      </button>
    </>
  );
}

function Way({ sheet: { plan }, member }: FormProps & { member: Animatronic }): JSX.Element {
  const { rooms, way } = reachOf(plan, member);
  const names = way.map((id) => roomOf(plan, id)?.name).join(" > ");
  const route = way.length > MOST_NAMED_ROOMS ? `${way.length - 1} links long` : names;
  return (
    <p class="ed-help">
      It can get to {rooms.size} of {plan.rooms.length} rooms.{" "}
      {way.length > 0 ? `Its best way in is ${route}.` : "It has no way to the office."}
    </p>
  );
}

export function CastForm({
  member,
  ...form
}: FormProps & { member: Listed<Animatronic> }): JSX.Element {
  const { index } = member;
  const path = ["animatronics", index];
  const { description, fields } = behaviorOf(member);
  const settings = Object.entries(fields).map(([name, field]): [string, Shape] => [
    name,
    shapeOf(field),
  ]);
  return (
    <>
      <Way {...form} member={member} />
      <Fields
        {...form}
        path={path}
        fields={CAST_FIELDS}
        actual={member}
        special={{
          id: idField("animatronics", index),
          look: byPicture(faceUrl),
          tint: { control: Tint },
          behavior: {
            help: description,
            change: (sheet, name) => setBehavior(sheet, index, name as BehaviorName),
          },
        }}
      />
      <h3>As a {member.behavior}</h3>
      <Fields {...form} path={path} fields={settings} actual={member.settings} />
    </>
  );
}
