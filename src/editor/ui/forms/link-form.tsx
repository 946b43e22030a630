import type { JSX } from "preact";
import type { Door } from "../../../core/vocabulary.ts";
import type { Link } from "../../../building/game-map.ts";
import { linkSchema } from "../../../map/schema.ts";
import { nodeAt } from "../../../json/edit/json-edit.ts";
import { reverseLink, setDoor, setEnd } from "../../model/link-edits.ts";
import { triggersNaming } from "../../model/mentions.ts";
import type { Listed } from "../../model/plan.ts";
import { type Fitting, isFitted, setFitted } from "../../model/tool-edits.ts";
import { cutByTrigger } from "../actions.ts";
import { Mentions } from "../story/story-tab.tsx";
import { fieldsOf } from "./control.ts";
import { Fields, type FormProps } from "./field.tsx";
import { ToolOffers } from "./notes.tsx";

const LINK_FIELDS = fieldsOf(linkSchema);

function Fittings({ editor, sheet, door }: FormProps & { door: Door }): JSX.Element {
  const box = (tool: Fitting, label: string): JSX.Element => {
    const fitted = isFitted(sheet.plan, tool, door);
    return (
      <label class="ed-check">
        <input
          type="checkbox"
          checked={fitted}
          onChange={() => editor.edit((current) => setFitted(current, tool, door, !fitted))}
        />
        {label}
      </label>
    );
  };
  return (
    <div class="ed-chips" role="group" aria-label="This entrance">
      <span class="faint">This entrance</span>
      {box("doors", "can be shut")}
      {box("lights", "has a light")}
    </div>
  );
}

export function LinkForm({ passage, ...form }: FormProps & { passage: Listed<Link> }): JSX.Element {
  const { editor, sheet } = form;
  const { index, from, to, door, sealable } = passage;
  const path = ["links", index];
  const hasDoor =
    [from, to].includes(sheet.plan.office) || nodeAt(sheet.root, [...path, "door"]) !== undefined;
  return (
    <>
      <ToolOffers {...form} tools={sealable ? ["seal"] : []} />
      {door && <Fittings {...form} door={door} />}
      <Fields
        {...form}
        path={path}
        fields={LINK_FIELDS}
        actual={passage}
        special={{
          from: { change: (current, id) => setEnd(current, index, "from", id as string) },
          to: { change: (current, id) => setEnd(current, index, "to", id as string) },
          door: hasDoor
            ? { change: (current, name) => setDoor(current, index, name as Door) }
            : null,
        }}
      />
      <button type="button" onClick={() => editor.edit((current) => reverseLink(current, index))}>
        Swap its ends
      </button>
      <button type="button" onClick={() => cutByTrigger(editor, passage)}>
        Cut it with a trigger
      </button>
      <Mentions {...form} triggers={triggersNaming(sheet, { list: "links", index })} />
    </>
  );
}
