import type { JSX } from "preact";
import { asText } from "../../../json/scalars.ts";
import { challengeSchema } from "../../../map/schema.ts";
import { addChallenge, renameChallenge } from "../../model/challenge-edits.ts";
import { Icon } from "../icon.tsx";
import { Card } from "./cards.tsx";
import { ChangesForm } from "./changes-form.tsx";
import { type Control, fieldsOf } from "./control.ts";
import { Entry } from "./entry.tsx";
import { Fields, type FormProps } from "./field.tsx";
import { focusSoon, showing } from "./focus.ts";
import { Grid, isPlainField, LevelCell } from "./levels.tsx";

const FIELDS = [...fieldsOf(challengeSchema, ["name", "description", "night"])].filter(
  isPlainField,
);

function NightChoice({ sheet, node, set, ids }: Control): JSX.Element {
  return (
    <select
      {...ids}
      value={asText(node) ?? ""}
      onChange={(event) => set(Number(event.currentTarget.value) || undefined)}
    >
      <option value="">(the last)</option>
      {sheet.plan.nights.map((_, night) => (
        <option value={String(night + 1)}>Night {night + 1}</option>
      ))}
    </select>
  );
}

function ChallengeForm({ index, ...form }: FormProps & { index: number }): JSX.Element {
  const { animatronics, challenges } = form.sheet.plan;
  const challenge = challenges[index];
  return (
    <>
      <Fields
        {...form}
        path={["challenges", index]}
        fields={FIELDS}
        actual={challenge}
        special={{
          night: { control: NightChoice },
          id: {
            change: (sheet, id) => renameChallenge(sheet, index, id as string),
            control: ({ editor, node, set, ids }) => (
              <Entry {...ids} whenDone editor={editor} value={asText(node) ?? ""} onEnter={set} />
            ),
          },
        }}
      />
      <Grid corner="Who" cast={animatronics}>
        <tr>
          <th scope="row">Level</th>
          {animatronics.map((_, place) => (
            <LevelCell {...form} owner={["challenges", index]} place={place} />
          ))}
        </tr>
      </Grid>
      <ChangesForm {...form} owner={["challenges", index]} changes={challenge.changes} />
    </>
  );
}

export function ChallengesForm(form: FormProps): JSX.Element {
  const { editor, sheet } = form;
  const { challenges } = sheet.plan;

  function add(): void {
    if (!editor.edit(addChallenge)) return;
    editor.openChallenge.value = challenges.length;
    focusSoon(["challenges", challenges.length], "input");
  }

  return (
    <div class="ed-form" {...showing(["challenges"])}>
      <p class="ed-help">Named nights that change a rule. Players find them under Custom night.</p>
      <ol class="ed-cards">
        {challenges.map(({ name, night }, index) => (
          <Card
            key={index}
            {...form}
            list="challenges"
            index={index}
            noun={`challenge ${index + 1}`}
            summary={
              <>
                {name} <span class="faint">from night {night}</span>
              </>
            }
            opened={editor.openChallenge}
            body={() => <ChallengeForm {...form} index={index} />}
          />
        ))}
      </ol>
      <button type="button" class="ed-button ed-add" onClick={add}>
        <Icon name="plus" /> Add a challenge
      </button>
    </div>
  );
}
