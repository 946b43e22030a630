/** The ways in which one night or one challenge differs from its map. */
import type { JSX } from "preact";
import type { Changes } from "../../../building/game-map.ts";
import type { Path } from "../../../json/diagnostic.ts";
import { nameFromId } from "../../../json/names.ts";
import { addChange, type Change, changesOf, removeChange, setFlags } from "../../model/changes.ts";
import { toolNamed } from "../../model/tool-edits.ts";
import { flagsIn } from "../../model/triggers.ts";
import { IconButton } from "../icon.tsx";
import { Adder, type Offer } from "./adder.tsx";
import { Field, type FormProps } from "./field.tsx";
import { focusSoon, showing } from "./focus.ts";
import { startField } from "./starts.tsx";
import { ToolForm } from "./tools-tab.tsx";

interface ChangesProps extends FormProps {
  owner: Path;
  changes: Changes | null;
}

function titleOf({ member, name }: Change): string {
  return (member ? `${member.name}: ` : "") + nameFromId(name);
}

function Control({
  change,
  owner,
  changes,
  ...form
}: ChangesProps & { change: Change }): JSX.Element {
  const { member, name, shape, path, usual } = change;
  if (!shape) {
    return (
      <ToolForm {...form} owner={owner} tool={toolNamed(name)} settings={changes?.tools[name]} />
    );
  }
  const given = member
    ? changes?.animatronics[member.id]
    : (changes?.rules as Record<string, unknown>);
  const special = member && name === "start" ? startField(member) : {};
  return (
    <Field
      {...form}
      needed
      path={path}
      label={titleOf(change)}
      shape={shape}
      actual={given?.[name] ?? usual}
      {...special}
    />
  );
}

function offersOf({ editor, sheet }: FormProps, open: Change[]): Offer[] {
  const group = (title: string, belongs: (change: Change) => boolean): Offer[] => {
    const offers = open.filter(belongs).map((change) => ({
      title: nameFromId(change.name),
      help: change.shape?.description ?? toolNamed(change.name)?.description,
      take: () => editor.edit((current) => addChange(current, change)) && focusSoon(change.path),
    }));
    return offers.length > 0 ? [{ title, offers }] : [];
  };
  return [
    ...sheet.plan.animatronics.flatMap((each) => group(each.name, ({ member }) => member === each)),
    ...group("A tool", ({ part }) => part === "tools"),
    ...group("A rule", ({ part }) => part === "rules"),
  ];
}

/** Only flags that the story already has: a new one is named in the trigger that asks for it. */
function Flags({ editor, sheet, owner, changes }: ChangesProps): JSX.Element | null {
  const [known, flags] = [flagsIn(sheet), changes?.flags ?? []];
  const toggled = (flag: string): string[] =>
    flags.includes(flag) ? flags.filter((other) => other !== flag) : [...flags, flag];
  if (known.length === 0) return null;
  return (
    <div class="ed-chips" role="group" aria-label="Flags set from 12 AM">
      <span class="faint">Flags set from 12 AM</span>
      {known.map((flag) => (
        <button
          key={flag}
          type="button"
          aria-pressed={flags.includes(flag)}
          onClick={() => editor.edit((current) => setFlags(current, owner, toggled(flag)))}
        >
          {flag}
        </button>
      ))}
    </div>
  );
}

export function ChangesForm(props: ChangesProps): JSX.Element {
  const { editor, sheet, owner } = props;
  const all = changesOf(sheet, owner);
  const whole = [...owner, "changes"];
  const remove = (change: Change): void => {
    if (editor.edit((current) => removeChange(current, change))) focusSoon(whole, ".ed-add");
  };
  return (
    <div class="ed-form" {...showing(whole)}>
      {all
        .filter(({ node }) => node)
        .map((change) => (
          <div key={change.path.join()} class="ed-change" {...showing(change.path)}>
            <Control {...props} change={change} />
            <IconButton
              icon="close"
              label={`Remove the change to ${titleOf(change)}`}
              onClick={() => remove(change)}
            />
          </div>
        ))}
      <Adder
        label="Change something"
        offers={offersOf(
          props,
          all.filter(({ node }) => !node),
        )}
      />
      <Flags {...props} />
    </div>
  );
}
