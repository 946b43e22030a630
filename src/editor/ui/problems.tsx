import type { JSX } from "preact";
import type { Diagnostic } from "../../json/diagnostic.ts";
import { slotsOf } from "../model/file-slots.ts";
import { itemAtPath } from "../model/items.ts";
import { nameOf, type Plan } from "../model/plan.ts";
import { goTo, goToTrigger } from "./actions.ts";
import { focusSoon } from "./forms/focus.ts";
import { ImportOffer, useImportable } from "./import-offer.tsx";
import type { MapEditor } from "./map-editor.ts";

const MOST_LISTED = 40;

function counted(count: number, noun: string): string[] {
  return count === 0 ? [] : [`${count} ${noun}${count === 1 ? "" : "s"}`];
}

/** Those that no form can mend. */
const TEXT_CODES = ["unknown-field", "duplicate-key", "wrong-type"];

/** False if the problem is in no trigger, challenge or night, or if the text is already open. */
function goToForm(editor: MapEditor, { path: [list, index], code }: Diagnostic): boolean {
  const needsText = editor.tab.value === "text" || editor.broken.value || TEXT_CODES.includes(code);
  if (needsText || typeof index !== "number") return false;
  if (list === "triggers") {
    goToTrigger(editor, index);
  } else if (list === "nights" || list === "challenges") {
    editor.tab.value = "nights";
    (list === "nights" ? editor.openNight : editor.openChallenge).value = index;
    focusSoon([list, index]);
  } else {
    return false;
  }
  return true;
}

/** A file that is missing or damaged is mended in its form, with another. */
function goToFile(editor: MapEditor, { path, code }: Diagnostic): boolean {
  const plan = editor.reading.value.sheet?.plan;
  if (!plan || !code.endsWith("-file") || editor.tab.value === "text") return false;
  const slot = slotsOf(plan).find((each) => each.path.every((step, at) => path[at] === step));
  if (!slot || slot.role === "call") return false;
  editor.tab.value = "game";
  if (slot.owner) goTo(editor, { list: slot.owner.list, index: slot.owner.index });
  focusSoon(slot.path);
  return true;
}

/** Selects what a problem is about, and opens its form or the text at its line. */
export function goToProblem(editor: MapEditor, problem: Diagnostic): void {
  if (goToFile(editor, problem) || goToForm(editor, problem)) return;
  const { path, offset } = problem;
  const item = itemAtPath(path);
  editor.tab.value = "text";
  if (item) goTo(editor, item);
  editor.spotlight.value = { offset, focus: true };
}

function subjectOf(plan: Plan, { path }: Diagnostic): string | undefined {
  const [item, [list, index]] = [itemAtPath(path), path];
  if (item) return nameOf(plan, item);
  if (typeof index !== "number") return undefined;
  if (list === "triggers") return `Trigger ${index + 1}`;
  return list === "challenges" ? plan.challenges.at(index)?.name : undefined;
}

export function Problems({ editor }: { editor: MapEditor }): JSX.Element {
  const [{ sheet }, diagnostics] = [editor.reading.value, editor.problems.value];
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const warnings = diagnostics.filter(({ severity }) => severity === "warning");
  const counts = [...counted(errors.length, "error"), ...counted(warnings.length, "warning")];
  const imported = useImportable(editor);
  const worst = errors[0]?.severity ?? warnings[0]?.severity ?? "fine";
  return (
    <section class="ed-problems" aria-label="Problems">
      <p class={worst} role="status">
        {counts.join(", ") || "No problems"}
      </p>
      <ul>
        {imported && <ImportOffer editor={editor} imported={imported} />}
        {[...errors, ...warnings].slice(0, imported ? 0 : MOST_LISTED).map((diagnostic) => {
          const name = sheet && subjectOf(sheet.plan, diagnostic);
          return (
            <li>
              <button type="button" onClick={() => goToProblem(editor, diagnostic)}>
                <b class={diagnostic.severity}>{diagnostic.severity}</b>
                <span>
                  {name && <b>{name}: </b>}
                  {diagnostic.message}
                </span>
                <span class="faint">line {diagnostic.line}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
