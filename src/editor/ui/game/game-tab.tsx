/** A checklist of what a game of one's own still lacks, which leads to each place. */
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { creditsOf, endingOf } from "../../../building/own-art.ts";
import { megabytesLabel } from "../../../core/size.ts";
import { setField } from "../../../json/edit/json-edit.ts";
import { endingSchema } from "../../../map/own-schema.ts";
import { mapSchema } from "../../../map/schema.ts";
import type { Shape } from "../../../json/shape.ts";
import { pickFiles } from "../../../ui/kit/dropped.ts";
import { isSeen, type Role, type Slot, slotAt, slotsOf } from "../../model/file-slots.ts";
import { withFullEnding } from "../../model/file-slots.ts";
import { setNightField } from "../../model/night-edits.ts";
import { goTo } from "../actions.ts";
import { fieldsOf } from "../forms/control.ts";
import { Entry } from "../forms/entry.tsx";
import { Field, type FormProps } from "../forms/field.tsx";
import { Icon } from "../icon.tsx";
import type { MapEditor } from "../map-editor.ts";
import { FileField } from "./file-field.tsx";
import { ACCEPTS } from "./intake.ts";
import { useUrl } from "./stills.tsx";

/** The dialogs that this pane opens. */
export const GameDialogs = createContext({
  sort: (_files: File[]): void => {},
  exportGame: (): void => {},
});

const TEXT = fieldsOf(endingSchema).get("text") as Shape;
const NAME = fieldsOf(mapSchema).get("name") as Shape;

function isFilled({ files }: MapEditor, { given }: Slot): boolean {
  return given !== undefined && files.bytesOf(given.file) !== undefined;
}

function Tile({ editor, slot }: { editor: MapEditor; slot: Slot }): JSX.Element {
  const url = useUrl(slot.given && editor.files.bytesOf(slot.given.file));
  return (
    <button
      type="button"
      data-slot={slot.key}
      aria-label={url ? slot.label : `${slot.label}: no picture yet`}
      onClick={() => slot.owner && goTo(editor, { list: slot.owner.list, index: slot.owner.index })}
    >
      {url ? <img src={url} alt="" class={slot.role} loading="lazy" decoding="async" /> : <b>+</b>}
      <span>{slot.label}</span>
    </button>
  );
}

interface StepProps {
  editor: MapEditor;
  title: string;
  slots: Slot[];
  /** In place of the slots' tiles. */
  children?: ComponentChildren;
}

function Step({ editor, title, slots, children }: StepProps): JSX.Element {
  const filled = slots.filter((slot) => isFilled(editor, slot)).length;
  const done = filled === slots.length;
  return (
    <>
      <h3 class="ed-step" data-done={done}>
        <Icon name={done ? "done" : "todo"} /> {title}{" "}
        <span class="faint">
          {filled} of {slots.length}
        </span>
      </h3>
      {children ?? (
        <div class="ed-pictures ed-tiles">
          {slots.map((slot) => (
            <Tile key={slot.key} editor={editor} slot={slot} />
          ))}
        </div>
      )}
    </>
  );
}

function Extras(form: FormProps): JSX.Element {
  const { editor, sheet } = form;
  const ending = endingOf(sheet.plan);
  const file = (key: Role, help?: string): JSX.Element => (
    <FileField {...form} slot={slotAt(sheet.plan, key)} help={help} />
  );
  const words = (name: "title" | "text", label: string, help: string): JSX.Element => (
    <Field
      {...form}
      path={["ending", name]}
      shape={TEXT}
      label={label}
      help={help}
      actual={ending[name]}
      change={(current, value) => setField(withFullEnding(current), ["ending", name], value)}
    />
  );
  return (
    <>
      <h3>If you like</h3>
      {file("titlePicture", "Without it, the title shows your first character.")}
      {file("music")}
      {file("ambience")}
      {file("ending")}
      {words("title", "Ending", "The heading after the last night.")}
      {words("text", "Last words", "Each line is a paragraph.")}
      <label>
        Credits
        <Entry
          editor={editor}
          kind="lines"
          rows={2}
          value={creditsOf(sheet.plan).join("\n")}
          onEnter={(typed) =>
            editor.edit((now) => setField(now, ["credits"], typed.trim() || undefined), "credits")
          }
        />
      </label>
    </>
  );
}

function Usage({ editor: { files, reading } }: FormProps): JSX.Element | null {
  const used = [...new Set(files.usedBy(reading.value).values())];
  if (used.length === 0) return null;
  const size = megabytesLabel(used.reduce((sum, { length }) => sum + length, 0));
  return (
    <p class="ed-help">
      {used.length === 1 ? "1 file takes" : `${used.length} files take`} {size} in this browser.
      Download keeps a copy.
    </p>
  );
}

export function GameTab(form: FormProps): JSX.Element {
  const { editor, sheet } = form;
  const { plan } = sheet;
  const { sort, exportGame } = useContext(GameDialogs);
  const slotsAs = (...roles: Role[]): Slot[] =>
    slotsOf(plan).filter((slot) => roles.includes(slot.role) && isSeen(plan, slot));
  const call = slotAt(plan, "call 1");
  const add = async (): Promise<void> => {
    const files = await pickFiles(`${ACCEPTS.picture},${ACCEPTS.sound}`, "several");
    if (files.length > 0) sort(files);
  };
  return (
    <div class="ed-form">
      <h2>Make it yours</h2>
      <button type="button" class="ed-play" onClick={() => void add()}>
        Add photos, drawings and sounds
      </button>
      <p class="ed-help">Choose or drop them all at once. Then click a picture to arrange it.</p>
      <Field {...form} path={["name"]} shape={NAME} label="Title" help="" actual={plan.name} />
      <Step editor={editor} title="Office and rooms" slots={slotsAs("office", "room")} />
      <Step editor={editor} title="Characters" slots={slotsAs("figure")} />
      <Step editor={editor} title="The first call" slots={[call]}>
        <FileField {...form} slot={call} label="Voice" />
        <Field
          {...form}
          path={["nights", 0, "call"]}
          shape={TEXT}
          label="Its words"
          help="They are its subtitles. The other calls are under Nights."
          change={(current, value) => setNightField(current, 0, "call", value)}
        />
      </Step>
      <button type="button" class="ed-play" onClick={exportGame}>
        Check it and export
      </button>
      <Usage {...form} />
      <Extras {...form} />
    </div>
  );
}
