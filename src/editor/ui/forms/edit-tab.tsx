import type { JSX } from "preact";
import { type Item, itemOf, type List, nameOf } from "../../model/plan.ts";
import { goTo, removeSelected } from "../actions.ts";
import { IconButton } from "../icon.tsx";
import { Face } from "../pictures.tsx";
import type { FormProps } from "./field.tsx";
import { CastForm, RoomForm } from "./item-forms.tsx";
import { LinkForm } from "./link-form.tsx";
import { Notes, problemsUnder } from "./notes.tsx";
import { RoomSelect } from "./room-pickers.tsx";

const NOUNS: Record<List, string> = { rooms: "Room", links: "Link", animatronics: "Animatronic" };

function Overview({ editor, sheet: { plan } }: FormProps): JSX.Element {
  const goToRoom = (id?: string): void =>
    goTo(editor, { list: "rooms", index: plan.rooms.find((room) => room.id === id)?.index ?? 0 });
  return (
    <>
      <h2>Build a night</h2>
      <ol class="ed-steps">
        <li>Click a room, then a + beside it. That adds a linked room.</li>
        <li>Drag a face from the tray into a room. That is where it starts.</li>
        <li>Press Play, and last until 6 AM. F4 brings you back.</li>
      </ol>
      <h3>Cast: {plan.animatronics.length}</h3>
      <div class="ed-cast">
        {plan.animatronics.map(({ index, id, look, name, behavior }) => (
          <button
            key={index}
            type="button"
            onClick={() => goTo(editor, { list: "animatronics", index })}
          >
            <Face look={look} id={id} />
            <span>{name}</span>
            <span class="faint">{behavior}</span>
          </button>
        ))}
      </div>
      <h3>
        Rooms: {plan.rooms.length}, links: {plan.links.length}
      </h3>
      <RoomSelect
        aria-label="Go to a room"
        none="go to a room…"
        rooms={plan.rooms}
        onChoose={goToRoom}
      />
    </>
  );
}

function formOf({ list, index }: Item, form: FormProps): JSX.Element | undefined {
  const { plan } = form.sheet;
  if (list === "rooms") {
    const room = itemOf(plan, list, index);
    return room && <RoomForm {...form} room={room} />;
  }
  if (list === "links") {
    const passage = itemOf(plan, list, index);
    return passage && <LinkForm {...form} passage={passage} />;
  }
  const member = itemOf(plan, list, index);
  return member && <CastForm {...form} member={member} />;
}

/** The form of whatever is selected. */
export function EditTab(form: FormProps): JSX.Element {
  const { editor, sheet } = form;
  const item = editor.selection.value;
  const fields = item && formOf(item, form);
  if (!item || !fields) return <Overview {...form} />;
  const remove = (): void => {
    removeSelected(editor);
    editor.viewport.element?.focus();
  };
  return (
    <div key={`${item.list} ${item.index}`} class="ed-form">
      <div class="ed-form-head">
        <IconButton
          icon="back"
          label="Select nothing"
          keys="Esc"
          onClick={() => editor.select(null)}
        />
        <h2>
          <span class="faint">{NOUNS[item.list]}</span> {nameOf(sheet.plan, item)}
        </h2>
        <IconButton icon="remove" label="Delete" keys="Del" onClick={remove} />
      </div>
      <Notes problems={problemsUnder(editor, [item.list, item.index])} />
      {fields}
    </div>
  );
}
