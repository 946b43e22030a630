import type { JSX } from "preact";
import { nightSchema } from "../../../map/schema.ts";
import { slotAt } from "../../model/file-slots.ts";
import { addNight, removeNight, setNightField } from "../../model/night-edits.ts";
import { hourName } from "../../model/phrases.ts";
import { discard } from "../actions.ts";
import { FileField } from "../game/file-field.tsx";
import { ChallengesForm } from "./challenges-form.tsx";
import { ChangesForm } from "./changes-form.tsx";
import { fieldsOf } from "./control.ts";
import { Field, type FormProps } from "./field.tsx";
import { showing } from "./focus.ts";
import { Grid, isPlainField, LevelCell } from "./levels.tsx";
import { Notes, problemsUnder } from "./notes.tsx";

const NIGHT_FIELDS = fieldsOf(nightSchema);

function OneNight({ night, ...form }: FormProps & { night: number }): JSX.Element {
  const { animatronics, nights, rules } = form.sheet.plan;
  const actual: Record<string, unknown> = { ...nights[night] };
  const fields = [...NIGHT_FIELDS].filter((field) => isPlainField(field) && !field[1].own);
  return (
    <>
      <h3>Night {night + 1}</h3>
      <Notes problems={problemsUnder(form.editor, ["nights", night])} />
      <p class="ed-help">A night can differ from the map in anyone's habits, a tool or a rule.</p>
      <ChangesForm {...form} owner={["nights", night]} changes={nights[night].changes} />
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
      <FileField {...form} slot={slotAt(form.sheet.plan, `call ${night + 1}`)} label="Voice" />
      <Grid corner="Hour" cast={animatronics}>
        {rules.hourSeconds.map((_, hour) => (
          <tr>
            <th scope="row">{hourName(hour)}</th>
            {animatronics.map((_, place) => (
              <LevelCell {...form} owner={["nights", night]} place={place} hour={hour} />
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
  const choose = (night: number): number => (editor.openNight.value = night);
  const chosen = Math.min(editor.openNight.value, nights.length - 1);
  return (
    <div class="ed-form">
      <h2>Levels</h2>
      <p class="ed-help">
        {NIGHT_FIELDS.get("levels")?.description} An empty box is{" "}
        {NIGHT_FIELDS.get("levels")?.otherwise}. 3-8 rises through the night.
      </p>
      <Grid corner="Night" cast={animatronics}>
        {nights.map((_, night) => (
          <tr onFocusIn={() => choose(night)} {...showing(["nights", night])}>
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
              <LevelCell {...form} owner={["nights", night]} place={place} />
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
          onClick={() => discard(editor, (current) => removeNight(current, chosen))}
        >
          Remove night {chosen + 1}
        </button>
      </div>
      <OneNight key={chosen} {...form} night={chosen} />
      <h3>Challenges</h3>
      <ChallengesForm {...form} />
    </div>
  );
}
