/** The forms of a room and an animatronic. */
import type { JSX } from "preact";
import { type BehaviorName, behaviorOf } from "../../../behaviors/registry.ts";
import type { Animatronic, Room } from "../../../building/game-map.ts";
import { animatronicSchema, roomSchema } from "../../../map/schema.ts";
import { shapeOf } from "../../../json/shape.ts";
import { setBehavior } from "../../model/cast-edits.ts";
import { triggersNaming } from "../../model/mentions.ts";
import { type Listed, type Plan, roomOf } from "../../model/plan.ts";
import { reachOf } from "../../model/reach.ts";
import { makeOffice } from "../../model/room-edits.ts";
import { goTo, link } from "../actions.ts";
import { faceUrl } from "../../../art/current.ts";
import { CastFiles, CastPicture, RoomFiles } from "../game/item-files.tsx";
import { Mentions } from "../story/story-tab.tsx";
import { fieldsOf } from "./control.ts";
import { Fields, type FormProps } from "./field.tsx";
import { ToolOffers } from "./notes.tsx";
import { byPicture, Camera, idField, ScenePicker, Tint } from "./pickers.tsx";
import { RoomSelect } from "./room-pickers.tsx";
import { startField } from "./starts.tsx";

const ROOM_FIELDS = fieldsOf(roomSchema, ["name", "side", "camera", "scene", "audioOnly"]);
const CAST_FIELDS = fieldsOf(animatronicSchema, [
  "name",
  "behavior",
  "look",
  "start",
  "side",
  "avoid",
  "tint",
]);
/** Of a behavior's fields, these come first. */
const THREAT_FIELDS = ["stoppedBy", "tell", "lured"];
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
    scene: { control: ScenePicker },
  };
  return (
    <>
      <RoomFiles {...form} room={room} />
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
      <Mentions
        {...form}
        triggers={triggersNaming(form.sheet, { list: "rooms", index: room.index })}
      />
    </>
  );
}

function wayInWords(plan: Plan, member: Animatronic): string {
  const { rooms, ways } = reachOf(plan, member);
  const share = `${rooms.size} of ${plan.rooms.length} rooms.`;
  if (behaviorOf(member).kind === "phantom") return `It never walks, and can appear in ${share}`;
  const [way] = ways.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
  if (!way) return `It can get to ${share} It has no way to the office.`;
  const names = way.map((id) => roomOf(plan, id)?.name).join(" > ");
  const route = way.length > MOST_NAMED_ROOMS ? `${way.length - 1} links long` : names;
  return `It can get to ${share} Its best way in is ${route}.`;
}

/** The tools that answer it. */
function toolsFor({ behavior, settings }: Animatronic): string[] {
  const held = ((settings.stoppedBy ?? []) as string[]).filter((stopper) => stopper !== "door");
  return [
    ...held,
    ...(settings.lured ? ["lure"] : []),
    ...(behavior === "sleeper" ? ["wind"] : []),
  ];
}

export function CastForm({
  member,
  ...form
}: FormProps & { member: Listed<Animatronic> }): JSX.Element {
  const { index } = member;
  const path = ["animatronics", index];
  const { description, fields } = behaviorOf(member);
  const names = [
    ...THREAT_FIELDS.filter((name) => Object.hasOwn(fields, name)),
    ...Object.keys(fields),
  ];
  const settings = new Map(names.map((name) => [name, shapeOf(fields[name])]));
  return (
    <>
      <CastPicture {...form} member={member} />
      <ToolOffers {...form} tools={toolsFor(member)} />
      <p class="ed-help">{wayInWords(form.sheet.plan, member)}</p>
      <Fields
        {...form}
        path={path}
        fields={CAST_FIELDS}
        actual={member}
        special={{
          id: idField("animatronics", index),
          look: byPicture(faceUrl),
          start: startField(member),
          tint: { control: Tint },
          behavior: {
            help: description,
            change: (sheet, name) => setBehavior(sheet, index, name as BehaviorName),
          },
        }}
      />
      <h3>As a {member.behavior}</h3>
      <Fields {...form} path={path} fields={settings} actual={member.settings} />
      <CastFiles {...form} member={member} />
      <Mentions {...form} triggers={triggersNaming(form.sheet, { list: "animatronics", index })} />
    </>
  );
}
