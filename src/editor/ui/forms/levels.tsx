/** Tables of levels, with a column for each of the cast. */
import type { ComponentChildren, JSX } from "preact";
import { MAX_LEVEL } from "../../../core/vocabulary.ts";
import type { Animatronic } from "../../../building/game-map.ts";
import { inWords, type Shape } from "../../../json/shape.ts";
import { type Owner, setLevel } from "../../model/night-edits.ts";
import { hourName } from "../../model/phrases.ts";
import { cellNode } from "../../model/tables.ts";
import { LEVEL, typedLevels, typedNumber } from "../../model/typed-numbers.ts";
import { Face } from "../pictures.tsx";
import { Entry } from "./entry.tsx";
import type { FormProps } from "./field.tsx";

interface CellProps extends FormProps {
  owner: Owner;
  /** Its place in the cast. */
  place: number;
  /** Without one, the cell is for the whole night. */
  hour?: number;
}

export function LevelCell({ editor, sheet, owner, place, hour }: CellProps): JSX.Element {
  const [list, index] = owner;
  const { id, name } = sheet.plan.animatronics[place];
  const hours = sheet.plan[list][index].levels[place];
  const levels = hour === undefined ? hours : [hours[hour]];
  const [least, most] = [Math.min(...levels), Math.max(...levels)];
  const given = cellNode(sheet, { table: [...owner, "levels"], list: "animatronics", id });
  const ends = levels[0] === most ? [most, least] : [least, most];
  const shown = least === most ? String(least) : ends.join("-");
  const label = `${name}, ${list === "nights" ? "night" : "challenge"} ${index + 1}${hour === undefined ? "" : `, ${hourName(hour)}`}`;
  const set = (value: number[] | undefined | null): boolean =>
    value !== null && editor.edit((current) => setLevel(current, owner, id, value), label);
  const enter = (typed: string): boolean => {
    if (hour === undefined) return set(typed.trim() === "" ? undefined : typedLevels(typed));
    const level = typedNumber(typed, LEVEL);
    return level !== null && set(hours.with(hour, level));
  };
  return (
    <td
      style={{ "--level": (least + most) / 2 / MAX_LEVEL }}
      onFocusIn={({ target }) => (target as HTMLInputElement).select()}
    >
      <Entry
        editor={editor}
        kind="number"
        aria-label={label}
        value={given ? shown : ""}
        placeholder={shown}
        expected={inWords(LEVEL) + (hour === undefined ? ", or two such as 3-8" : "")}
        onEnter={enter}
      />
    </td>
  );
}

export function Grid(props: {
  corner: string;
  cast: Animatronic[];
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="ed-levels">
      <table>
        <thead>
          <tr>
            <th scope="col">{props.corner}</th>
            {props.cast.map(({ id, look, name }) => (
              <th scope="col" title={name}>
                <Face look={look} id={id} />
                <span>{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </div>
  );
}

/** Of a night's or a challenge's fields, those that are neither its levels nor its changes. */
export function isPlainField([, { kind }]: [string, Shape]): boolean {
  return kind !== "table" && kind !== "object" && kind !== "list";
}
