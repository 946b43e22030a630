/** Shows what is wrong with a game, and then offers its three forms. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ExportForm } from "../../../export/export-game.ts";
import type { Diagnostic } from "../../../json/diagnostic.ts";
import { messageOf } from "../../../ui/kit/notices.tsx";
import { withPorter } from "../../files/hire-porter.ts";
import type { Checked } from "../../files/porter.ts";
import { type Closing, DialogFrame } from "../dialogs/dialog.tsx";
import type { MapEditor } from "../map-editor.ts";
import { goToProblem } from "../problems.tsx";
import { canWriteFolders, writeExport } from "./exporting.ts";

const MOST_LISTED = 12;

const FORMS: [ExportForm, name: string, use: string][] = [
  ["zip", "Zip for itch.io", "Upload it as it is."],
  ["html", "One HTML file", "It plays when double-clicked, with no connection."],
  ["folder", "Folder", "For a web host of your own."],
];

async function check({ files, reading }: MapEditor): Promise<Checked> {
  await files.loaded;
  const used = files.usedBy(reading.value);
  return withPorter((porter) => porter.checkForExport(reading.value.text, used));
}

export function ExportDialog({ editor, onClose }: Closing & { editor: MapEditor }): JSX.Element {
  const [checked, setChecked] = useState<Checked | null>(null);
  const [writing, setWriting] = useState(false);
  const [outcome, setOutcome] = useState<{ words: string; kind: "fine" | "error" } | null>(null);
  const fail = (error: unknown): void => setOutcome({ words: messageOf(error), kind: "error" });
  useEffect(() => void check(editor).then(setChecked, fail), []);

  const { text, map } = editor.reading.value;
  const found = checked?.diagnostics ?? [];
  const errors = found.filter(({ severity }) => severity === "error");
  const problems = [...errors, ...found.filter(({ severity }) => severity === "warning")];
  const game = checked && map && errors.length === 0 ? { text, map, files: checked.files } : null;

  function write(form: ExportForm): void {
    if (!game || writing) return;
    setWriting(true);
    setOutcome(null);
    void writeExport(game, form)
      .then((words) => words && setOutcome({ words, kind: "fine" }), fail)
      .finally(() => setWriting(false));
  }

  function visit(problem: Diagnostic): void {
    onClose();
    goToProblem(editor, problem);
  }

  function verdict(): string {
    if (!checked)
      return outcome ? "" : "Checking the files, while the expert bot plays each night…";
    if (writing) return "Putting it together…";
    if (!game) return "Mend the errors before you export.";
    if (problems.length > 0) return "It can be exported, but look at these first.";
    return "Nothing is wrong, and the expert bot has won every night.";
  }

  return (
    <DialogFrame title="Export game" onClose={onClose}>
      <div class="ed-form">
        <p role="status">{verdict()}</p>
        {problems.slice(0, MOST_LISTED).map((problem) => (
          <button type="button" class="ed-note ed-finding" onClick={() => visit(problem)}>
            <b class={problem.severity}>{problem.severity}</b> {problem.message} {problem.hint}
          </button>
        ))}
        {problems.length > MOST_LISTED && (
          <p class="ed-help">And {problems.length - MOST_LISTED} more.</p>
        )}
        {game && (
          <div class="ed-offices">
            {FORMS.filter(([form]) => form !== "folder" || canWriteFolders()).map(
              ([form, name, use]) => (
                <button type="button" aria-disabled={writing} onClick={() => write(form)}>
                  {name} <span class="ed-help">{use}</span>
                </button>
              ),
            )}
          </div>
        )}
        {game && !canWriteFolders() && (
          <p class="ed-help">This browser cannot write a folder. For a web host, unpack the zip.</p>
        )}
        {outcome && (
          <p class={`ed-note ${outcome.kind}`} role="alert">
            {outcome.words}
          </p>
        )}
      </div>
    </DialogFrame>
  );
}
