/** The control for each value that stands in a trigger's sentence. */
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { HOURS_IN_NIGHT } from "../../../core/vocabulary.ts";
import { itemsOf } from "../../../json/json-node.ts";
import { Names } from "../../../json/names.ts";
import { asFlag, asNumber, asText } from "../../../json/scalars.ts";
import { inWords, type Shape } from "../../../json/shape.ts";
import { linkBetween } from "../../model/link-edits.ts";
import { hourName, inPercent, meantBy, nodesIn } from "../../model/phrases.ts";
import { type Clause, flagsIn, namesFlag, namesLink } from "../../model/triggers.ts";
import { typedNumber } from "../../model/typed-numbers.ts";
import type { Control } from "../forms/control.ts";
import { Entry } from "../forms/entry.tsx";
import { RoomSelect } from "../forms/room-pickers.tsx";

const PERCENT: Shape = { kind: "number", whole: false, least: 0, most: 100 };
/** An endless shift has more than a night's. */
const HOURS_ON_OFFER = HOURS_IN_NIGHT * 4;

function Nights({ sheet, node, set, ids }: Control): JSX.Element {
  const chosen = nodesIn(node).flatMap((night) => asNumber(night) ?? []);
  const nights = [...new Set([...sheet.plan.nights.map((_, night) => night + 1), ...chosen])];
  const toggle = (night: number): void => {
    const now = nights.filter((each) => chosen.includes(each) !== (each === night));
    if (now.length > 0) set(now.length === 1 ? now[0] : now);
  };
  return (
    <span class="ed-chips" role="group" aria-label={ids["aria-label"]}>
      {nights.map((night) => (
        <button type="button" aria-pressed={chosen.includes(night)} onClick={() => toggle(night)}>
          {night}
        </button>
      ))}
    </span>
  );
}

function Hour({ node, set, ids }: Control): JSX.Element {
  const chosen = asNumber(node) ?? 0;
  const hours = new Set([...Array.from({ length: HOURS_ON_OFFER }, (_, hour) => hour), chosen]);
  return (
    <select {...ids} value={chosen} onChange={(event) => set(Number(event.currentTarget.value))}>
      {Array.from(hours, (hour) => (
        <option value={hour}>{hourName(hour)}</option>
      ))}
    </select>
  );
}

function Won({ node, set, ids }: Control): JSX.Element {
  return (
    <select
      {...ids}
      value={String(asFlag(node) ?? false)}
      onChange={(event) => set(event.currentTarget.value === "true")}
    >
      <option value="true">won</option>
      <option value="false">won or not</option>
    </select>
  );
}

function Chance({ editor, node, set, ids }: Control): JSX.Element {
  const chance = asNumber(node);
  return (
    <Entry
      {...ids}
      editor={editor}
      kind="number"
      value={chance === undefined ? "" : String(inPercent(chance))}
      expected={inWords(PERCENT)}
      onEnter={(typed) => {
        const percent = typedNumber(typed.replace(/%\s*$/, ""), PERCENT);
        return percent !== null && set(Number((percent / 100).toPrecision(12)), true);
      }}
    />
  );
}

function Flag({ editor, sheet, node, set, ids }: Control): JSX.Element {
  const listId = useId();
  return (
    <>
      <Entry
        {...ids}
        list={listId}
        editor={editor}
        value={asText(node) ?? ""}
        expected="a name"
        onEnter={(typed) => set(typed.trim() || undefined, true)}
      />
      <datalist id={listId}>
        {flagsIn(sheet).map((flag) => (
          <option value={flag} />
        ))}
      </datalist>
    </>
  );
}

function LinkChoice({ sheet: { plan }, node, set, ids }: Control): JSX.Element {
  const [from, to] = itemsOf(node).map((end) => meantBy(plan.rooms, asText(end))?.id ?? "");
  const names = new Map(plan.rooms.map(({ id, name }) => [id, name]));
  const links = plan.links.map((link) => ({
    id: String(link.index),
    name: `${names.get(link.from)} – ${names.get(link.to)}`,
    link,
  }));
  const chosen = linkBetween(plan, from, to);
  return (
    <RoomSelect
      {...ids}
      rooms={links}
      value={links.find(({ link }) => link === chosen)}
      none={chosen ? undefined : "(choose a link)"}
      onChoose={(id) => {
        const link = links.find((each) => each.id === id)?.link;
        if (link) set([link.from, link.to]);
      }}
    />
  );
}

/** The built-in names, and the path of the maker's own file if the text gives one. */
function NameOrFile({ shape, node, set, ids }: Control): JSX.Element {
  const options = shape.kind === "either" ? shape.options : [];
  const names = options.flatMap((option) =>
    option.kind === "word" ? option.words.map(String) : [],
  );
  const typed = asText(node) ?? "";
  const chosen = new Names(names).find(typed) ?? typed;
  return (
    <select {...ids} value={chosen} onChange={(event) => set(event.currentTarget.value)}>
      {[...new Set([...names, chosen])].map((name) => (
        <option value={name}>{name}</option>
      ))}
    </select>
  );
}

const BY_NAME: Record<string, (control: Control) => JSX.Element> = {
  night: Nights,
  hour: Hour,
  won: Won,
  chance: Chance,
  picture: NameOrFile,
  sound: NameOrFile,
};

/** Undefined where the slot's shape suggests the right one. */
export function slotControl(clause: Clause): ((control: Control) => JSX.Element) | undefined {
  const Special = namesLink(clause) ? LinkChoice : namesFlag(clause) ? Flag : BY_NAME[clause.name];
  return Special && ((control) => <Special {...control} />);
}
