/** One trigger, as a sentence whose values can be changed where they stand. */
import type { JSX } from "preact";
import { itemsOf } from "../../../json/json-node.ts";
import { nodeAt } from "../../../json/edit/json-edit.ts";
import { asText } from "../../../json/scalars.ts";
import { NO_CONDITION, NO_DEED, phraseOf, PHRASES, titleOf } from "../../model/phrases.ts";
import { addClause, removeClause } from "../../model/trigger-edits.ts";
import {
  type Clause,
  CLAUSE_SHAPES,
  type Half,
  type WrittenTrigger,
} from "../../model/triggers.ts";
import { Adder } from "../forms/adder.tsx";
import { Movers } from "../forms/cards.tsx";
import { BareField, type FormProps } from "../forms/field.tsx";
import { focusSoon, showing } from "../forms/focus.ts";
import { ToolOffers } from "../forms/notes.tsx";
import { ClauseFile } from "../game/clause-file.tsx";
import { IconButton } from "../icon.tsx";
import { slotControl } from "./slots.tsx";

const HALVES: Record<Half, { word: string; none: string; adder: string }> = {
  when: { word: "When", none: NO_CONDITION, adder: "Add a condition" },
  then: { word: "Then", none: NO_DEED, adder: "Add an action" },
};

/** `leads` is whether it is the first clause of its deed, whose buttons move the whole deed. */
function ClauseRow({
  clause,
  leads,
  ...form
}: FormProps & { clause: Clause; leads: boolean }): JSX.Element {
  const { half, path, shape } = clause;
  const title = titleOf(clause);
  const rowPath = half === "then" && leads ? path.slice(0, -1) : path;

  function remove(): void {
    if (form.editor.edit((sheet) => removeClause(sheet, clause)))
      focusSoon(path.slice(0, 3), ".ed-add");
  }

  return (
    <li class="ed-clause" data-clause={clause.name} {...showing(rowPath)}>
      <div class="ed-phrase" title={shape.description}>
        {phraseOf(clause).map((part) =>
          typeof part === "string" ? (
            part && <span>{part}</span>
          ) : (
            <BareField
              {...form}
              needed
              path={part.field ? [...path, part.field] : path}
              label={part.field ? `${title}: ${part.field}` : title}
              shape={{ ...part.shape, optional: false }}
              control={slotControl(clause)}
            />
          ),
        )}
        <ClauseFile {...form} clause={clause} />
      </div>
      <div class="ed-actions">
        {half === "then" && leads && <Movers {...form} path={rowPath} noun={`“${title}”`} />}
        <IconButton icon="close" label={`Remove “${title}”`} onClick={remove} />
      </div>
    </li>
  );
}

interface HalfProps extends FormProps {
  index: number;
  half: Half;
  clauses: Clause[];
}

function HalfForm({ index, half, clauses, ...form }: HalfProps): JSX.Element {
  const { editor, sheet } = form;
  const { word, none, adder } = HALVES[half];
  const path = ["triggers", index, half];
  const shapes = CLAUSE_SHAPES[half];
  const offers = [...new Set([...Object.keys(PHRASES[half]), ...shapes.keys()])]
    .filter((name) => half === "then" || !clauses.some((clause) => clause.name === name))
    .map((name) => ({
      title: titleOf({ half, name }),
      help: shapes.get(name)?.description,
      take(): void {
        const step = half === "when" ? name : itemsOf(nodeAt(sheet.root, path)).length;
        if (editor.edit((current) => addClause(current, index, half, name)))
          focusSoon([...path, step]);
      },
    }));
  return (
    <div class="ed-half" role="group" aria-label={word} {...showing(path)}>
      <h3>{word}</h3>
      <ul>
        {clauses.length === 0 && <li class="ed-clause faint">{none}</li>}
        {clauses.map((clause, place) => (
          <ClauseRow
            key={clause.path.join()}
            {...form}
            clause={clause}
            leads={clause.holder !== clauses[place - 1]?.holder}
          />
        ))}
      </ul>
      <Adder label={adder} offers={offers} />
    </div>
  );
}

function toolsFor({ deeds }: WrittenTrigger): string[] {
  const failed = deeds.filter(({ name }) => name === "fail").map(({ node }) => asText(node));
  return failed.flatMap((system) => (system === "lure" ? ["reboot", "lure"] : ["reboot"]));
}

export function TriggerForm({
  trigger,
  ...form
}: FormProps & { trigger: WrittenTrigger }): JSX.Element {
  const { index, conditions, deeds } = trigger;
  return (
    <>
      <ToolOffers {...form} tools={toolsFor(trigger)} />
      <HalfForm {...form} index={index} half="when" clauses={conditions} />
      <HalfForm {...form} index={index} half="then" clauses={deeds} />
    </>
  );
}
