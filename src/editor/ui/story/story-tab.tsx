import type { JSX } from "preact";
import { triggerInWords } from "../../model/phrases.ts";
import type { Plan } from "../../model/plan.ts";
import { triggersIn, type WrittenTrigger } from "../../model/triggers.ts";
import { beginTrigger, goToTrigger } from "../actions.ts";
import { Card } from "../forms/cards.tsx";
import type { FormProps } from "../forms/field.tsx";
import { showing } from "../forms/focus.ts";
import { Icon } from "../icon.tsx";
import { TriggerForm } from "./trigger-form.tsx";

function Sentence({ plan, trigger }: { plan: Plan; trigger: WrittenTrigger }): JSX.Element {
  const [conditions, deeds] = triggerInWords(plan, trigger);
  return (
    <>
      <b>When</b> {conditions}, <b>then</b> {deeds}
    </>
  );
}

/** For an item's own form: the triggers that name it, each a way to its form. */
export function Mentions({
  editor,
  sheet,
  triggers,
}: FormProps & { triggers: WrittenTrigger[] }): JSX.Element | null {
  if (triggers.length === 0) return null;
  return (
    <>
      <h3>In the story</h3>
      {triggers.map((trigger) => (
        <button type="button" class="ed-summary" onClick={() => goToTrigger(editor, trigger.index)}>
          <Sentence plan={sheet.plan} trigger={trigger} />
        </button>
      ))}
    </>
  );
}

export function StoryTab(form: FormProps): JSX.Element {
  const { editor, sheet } = form;
  return (
    <div class="ed-form" {...showing(["triggers"])}>
      <h2>The story</h2>
      <p class="ed-help">
        A trigger makes something happen once all its conditions hold: a corridor that collapses at
        3 AM, a rare visitor, a secret ending. Triggers take their turns from the top.
      </p>
      <ol class="ed-cards">
        {triggersIn(sheet).map((trigger) => (
          <Card
            key={trigger.index}
            {...form}
            list="triggers"
            index={trigger.index}
            noun={`trigger ${trigger.index + 1}`}
            summary={<Sentence plan={sheet.plan} trigger={trigger} />}
            opened={editor.openTrigger}
            body={() => <TriggerForm {...form} trigger={trigger} />}
          />
        ))}
      </ol>
      <button type="button" class="ed-button ed-add" onClick={() => beginTrigger(editor, {}, [])}>
        <Icon name="plus" /> Add a trigger
      </button>
    </div>
  );
}
