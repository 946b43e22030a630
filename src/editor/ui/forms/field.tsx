/** A form's row for any field of the format, made from its shape in the schema. */
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import type { Path } from "../../../json/diagnostic.ts";
import { nameFromId } from "../../../json/names.ts";
import { asFlag, asScalar, asText } from "../../../json/scalars.ts";
import type { Shape, ShapeOf, Word } from "../../../json/shape.ts";
import { nodeAt, setField } from "../../../json/edit/json-edit.ts";
import type { Sheet } from "../../model/sheet.ts";
import type { MapEditor } from "../map-editor.ts";
import type { Control } from "./control.ts";
import { Entry } from "./entry.tsx";
import { Hourly, NumberEntry, NumberList } from "./numbers.tsx";
import { CastChoice, RoomChoice, RoomList, RoomTable } from "./room-pickers.tsx";

const LABELS = new Map([
  ["at", "Center"],
  ["$schema", "Schema"],
  ["next", "Route"],
]);
const LONG_TEXTS = ["call", "description", "message", "text"];

export interface FormProps {
  editor: MapEditor;
  sheet: Sheet;
}

export interface FieldProps extends FormProps {
  path: Path;
  shape: Shape;
  /** What the loader makes of it, which shows faintly while the file leaves it out. */
  actual?: unknown;
  /** In place of simply setting the field. */
  change?: (sheet: Sheet, value: unknown) => string;
  /** In place of the control that its shape suggests. */
  control?: (control: Control) => ComponentChildren;
  /** In place of its name. */
  label?: string;
  /** It cannot be left out, so an empty box is refused. */
  needed?: boolean;
  /** In place of the schema's description. */
  help?: string;
}

function Words({ shape, node, actual, set, ids }: Control): JSX.Element {
  const chosen = node && asScalar(node, shape);
  const usual = shape.fallback ?? (chosen === undefined ? actual : undefined);
  const unset = typeof usual === "string" ? `(${usual})` : `(${shape.otherwise ?? "none"})`;
  return (
    <select
      {...ids}
      value={String(chosen ?? "")}
      onChange={(event) => set(event.currentTarget.value || undefined)}
    >
      {(shape.optional || chosen === undefined) && (
        <option value="">{shape.optional ? unset : ""}</option>
      )}
      {(shape.kind === "word" ? shape.words : []).map((word) => (
        <option value={String(word)}>{String(word)}</option>
      ))}
    </select>
  );
}

function Flag({ shape, node, set, ids }: Control): JSX.Element {
  const toggle = (checked: boolean): boolean =>
    set(checked === shape.fallback ? undefined : checked);
  const checked = asFlag(node) ?? shape.fallback === true;
  return (
    <input
      type="checkbox"
      {...ids}
      checked={checked}
      onChange={(event) => toggle(event.currentTarget.checked)}
    />
  );
}

/** Any of some words, each with a box to tick. */
function WordList({ shape, actual, label, set, ids }: Control): JSX.Element {
  const { words } = (shape as ShapeOf<"list">).item as ShapeOf<"word">;
  const chosen = actual as Word[];
  const toggle = (word: Word): void => {
    const now = words.filter((each) => chosen.includes(each) !== (each === word));
    set(JSON.stringify(now) === JSON.stringify(shape.fallback) ? undefined : now);
  };
  return (
    <div class="ed-chips" role="group" aria-label={label} {...ids}>
      {words.map((word) => (
        <label class="ed-check">
          <input type="checkbox" checked={chosen.includes(word)} onChange={() => toggle(word)} />
          {String(word)}
        </label>
      ))}
    </div>
  );
}

export function Text({ editor, path, node, actual, needed, set, ids }: Control): JSX.Element {
  return (
    <Entry
      {...ids}
      editor={editor}
      kind={LONG_TEXTS.includes(String(path.at(-1))) ? "lines" : "text"}
      value={asText(node) ?? ""}
      placeholder={typeof actual === "string" ? actual : undefined}
      expected={needed ? "a word or more" : undefined}
      rows={needed ? 2 : 4}
      onEnter={(typed) => set(typed.trim() || undefined, true)}
    />
  );
}

const CONTROLS: Partial<Record<Shape["kind"], (control: Control) => JSX.Element>> = {
  number: NumberEntry,
  flag: Flag,
  word: Words,
  tuple: NumberList,
  either: Hourly,
  list: RoomList,
  table: RoomTable,
};

function usualControl(shape: Shape): (control: Control) => JSX.Element {
  if (shape.refersTo) return shape.refersTo === "room" ? RoomChoice : CastChoice;
  if (shape.kind === "list" && shape.item.kind === "word") return WordList;
  return CONTROLS[shape.kind] ?? Text;
}

function labelOf({ label, path }: FieldProps): string {
  const name = String(path.at(-1));
  return label ?? LABELS.get(name) ?? nameFromId(name);
}

function controlOf(props: FieldProps, ids: Control["ids"]): ComponentChildren {
  const { editor, sheet, path, shape, actual, needed = false } = props;
  const change = props.change ?? ((current, value) => setField(current, path, value));
  const control: Control = {
    editor,
    sheet,
    path,
    shape,
    needed,
    ids,
    actual: actual ?? shape.fallback,
    label: labelOf(props),
    node: nodeAt(sheet.root, path),
    set: (value, typed) =>
      !(needed && value === undefined) &&
      editor.edit((current) => change(current, value), typed ? path.join() : undefined),
  };
  const Usual = usualControl(shape);
  return props.control ? props.control(control) : <Usual {...control} />;
}

/** A field's control alone, to stand in a sentence. */
export function BareField(props: FieldProps): JSX.Element {
  return <>{controlOf(props, { id: useId(), "aria-label": labelOf(props) })}</>;
}

export function Field(props: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="ed-field" data-field={props.path.at(-1)}>
      <label for={id}>{labelOf(props)}</label>
      <div class="ed-control">{controlOf(props, { id, "aria-describedby": `${id}-help` })}</div>
      <p class="ed-help" id={`${id}-help`}>
        {props.help ?? props.shape.description}
      </p>
    </div>
  );
}

interface FieldsProps extends FormProps {
  path: Path;
  fields: Iterable<[string, Shape]>;
  actual: object;
  /** What is special about some of them. Null leaves one out, and a game's own art is left out unless it is here. */
  special?: Record<string, Partial<FieldProps> | null>;
}

/** Every field of an object, so that one which is added to the schema shows without more work. */
export function Fields({ path, fields, actual, special = {}, ...form }: FieldsProps): JSX.Element {
  const values = actual as Record<string, unknown>;
  const shown = [...fields].filter(([name, { own }]) =>
    own ? special[name] : special[name] !== null,
  );
  return (
    <>
      {shown.map(([name, shape]) => (
        <Field
          key={name}
          {...form}
          path={[...path, name]}
          shape={shape}
          actual={values[name]}
          {...special[name]}
        />
      ))}
    </>
  );
}
