/** What a form says of the problems in its own part of the map. */
import type { JSX } from "preact";
import type { Diagnostic, Path } from "../../../json/diagnostic.ts";
import { setTool } from "../../model/tool-edits.ts";
import type { MapEditor } from "../map-editor.ts";
import type { FormProps } from "./field.tsx";

export function problemsUnder(editor: MapEditor, path: Path): Diagnostic[] {
  return editor.problems.value.filter((problem) =>
    path.every((step, depth) => problem.path[depth] === step),
  );
}

export function Notes({ problems }: { problems: Diagnostic[] }): JSX.Element {
  return (
    <>
      {problems.map(({ severity, message }) => (
        <p class={`ed-note ${severity}`}>{message}</p>
      ))}
    </>
  );
}

/** Offers the tools that something calls for, and that the office lacks on every night. */
export function ToolOffers({ editor, sheet, tools }: FormProps & { tools: string[] }): JSX.Element {
  const { plan } = sheet;
  const changes = [...plan.nights, ...plan.challenges].flatMap((each) => each.changes ?? []);
  const lacking = [...new Set(tools)].filter((name) =>
    [plan, ...changes].every((each) => !each.tools[name]),
  );
  return (
    <>
      {lacking.map((name) => (
        <button
          key={name}
          type="button"
          class="ed-offer"
          onClick={() => editor.edit((current) => setTool(current, [], name, true))}
        >
          Give the office the {name} tool
        </button>
      ))}
    </>
  );
}
