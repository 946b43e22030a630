import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_LEVEL } from "../../../core/vocabulary.ts";
import type { Animatronic } from "../../../building/game-map.ts";
import { nightSchema } from "../../../map/schema.ts";
import { inWords } from "../../../json/shape.ts";
import { addNight, removeNight, setLevel, setNightField } from "../../model/night-edits.ts";
import { cellNode } from "../../model/tables.ts";
import { LEVEL, typedLevels, typedNumber } from "../../model/typed-numbers.ts";
import { Face } from "../pictures.tsx";
import { fieldsOf } from "./control.ts";
import { Entry } from "./entry.tsx";
import { Field, type FormProps } from "./field.tsx";
import { hourName } from "./numbers.tsx";

const NIGHT_FIELDS = fieldsOf(nightSchema);

interface CellProps extends FormProps {
  night: number;
  /** Its place in the cast. */
  place: number;
  /** Without one, the cell is for the whole night. */
  hour?: number;
}

function LevelCell({ editor, sheet, night, place, hour }: CellProps): JSX.Element {
  const { id, name } = sheet.plan.animatronics[place];
  const hours = sheet.plan.nights[night].levels[place];
  const levels = hour === undefined ? hours : [hours[hour]];
  const [least, most] = [Math.min(...levels), Math.max(...levels)];
  const given = cellNode(sheet, { table: ["nights", night, "levels"], list: "animatronics", id });
  const ends = levels[0] === most ? [most, least] : [least, most];
  const shown = least === most ? String(least) : ends.join("-");
  const label = `${name}, night ${night + 1}${hour === undefined ? "" : `, ${hourName(hour)}`}`;
  const set = (value: number[] | undefined | null): boolean =>
    value !== null && editor.edit((current) => setLevel(current, night, id, value), label);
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

function Grid(props: {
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

function OneNight({ night, ...form }: FormProps & { night: number }): JSX.Element {
  const { animatronics, nights, rules } = form.sheet.plan;
  const actual: Record<string, unknown> = { ...nights[night] };
  const fields = [...NIGHT_FIELDS].filter(([name]) => name !== "levels");
  return (
    <>
      <h3>Night {night + 1}</h3>
      {fields.map(([name, shape]) => (
        <Field
          key={name}
          {...form}
          path={["nights", night, name]}
          shape={shape}
          actual={actual[name]}
          change={(sheet, value) => setNightField(sheet, night, name, value)}
        />
      ))}
      <Grid corner="Hour" cast={animatronics}>
        {rules.hourSeconds.map((_, hour) => (
          <tr>
            <th scope="row">{hourName(hour)}</th>
            {animatronics.map((_, place) => (
              <LevelCell {...form} night={night} place={place} hour={hour} />
            ))}
          </tr>
        ))}
      </Grid>
    </>
  );
}

export function NightsTab(form: FormProps): JSX.Element {
  const { editor, sheet } = form;
  const { animatronics, nights } = sheet.plan;
  const [wanted, choose] = useState(0);
  const chosen = Math.min(wanted, nights.length - 1);
  return (
    <div class="ed-form">
      <h2>Levels</h2>
      <p class="ed-help">
        {NIGHT_FIELDS.get("levels")?.description} An empty box is{" "}
        {NIGHT_FIELDS.get("levels")?.otherwise}. 3-8 rises through the night.
      </p>
      <Grid corner="Night" cast={animatronics}>
        {nights.map((_, night) => (
          <tr onFocusIn={() => choose(night)}>
            <th scope="row">
              <button
                type="button"
                aria-label={`Night ${night + 1}`}
                aria-pressed={night === chosen}
                onClick={() => choose(night)}
              >
                {night + 1}
              </button>
            </th>
            {animatronics.map((_, place) => (
              <LevelCell {...form} night={night} place={place} />
            ))}
          </tr>
        ))}
      </Grid>
      <div class="ed-row">
        <button type="button" onClick={() => editor.edit(addNight) && choose(nights.length)}>
          Add a night
        </button>
        <button
          type="button"
          onClick={() => editor.edit((current) => removeNight(current, chosen))}
        >
          Remove night {chosen + 1}
        </button>
      </div>
      <OneNight key={chosen} {...form} night={chosen} />
    </div>
  );
}
