import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Path } from "../../../json/diagnostic.ts";
import { nameFromId } from "../../../json/names.ts";
import { shapeOf } from "../../../json/shape.ts";
import { setTool, setToolSetting, TOOL_CHOICES, type ToolOption } from "../../model/tool-edits.ts";
import type { Plan } from "../../model/plan.ts";
import { Field, type FormProps } from "./field.tsx";
import { Notes, problemsUnder } from "./notes.tsx";

/** For a tool that does nothing by itself, what else the map needs while it lacks that. */
const WANTS: Record<string, (plan: Plan) => string | false> = {
  seal: ({ links }) =>
    !links.some(({ sealable }) => sealable) &&
    "No link can be sealed yet. Click one on the plan, and tick Sealable.",
  lure: (plan) =>
    !settingsIn(plan).some(({ lured }) => lured) &&
    "Nobody follows it yet. Click a face on the plan, and tick Lured.",
  mask: (plan) =>
    !settingsIn(plan).some(({ stoppedBy }) =>
      (stoppedBy as string[] | undefined)?.includes("mask"),
    ) && "It stops nobody yet. Click a face on the plan, and tick mask under Stopped By.",
  wind: ({ animatronics }) =>
    !animatronics.some(({ behavior }) => behavior === "sleeper") &&
    "There is no box to wind yet. Click a face on the plan, and make its Behavior sleeper.",
};

/** Everyone's, on any night. */
function settingsIn({ animatronics, nights, challenges }: Plan): Record<string, unknown>[] {
  const changed = [...nights, ...challenges].flatMap(({ changes }) =>
    Object.values(changes?.animatronics ?? {}),
  );
  return [...animatronics.map(({ settings }) => settings), ...changed];
}

interface ToolProps extends FormProps {
  /** The path of a night or a challenge, or empty for the map. */
  owner: Path;
  tool: ToolOption;
  /** Missing if the office lacks it. */
  settings: Record<string, unknown> | null | undefined;
}

export function ToolForm({ owner, tool, settings, ...form }: ToolProps): JSX.Element {
  const { editor, sheet } = form;
  const { name, description, fields, listField } = tool;
  const helpId = useId();
  const title = nameFromId(name);
  const want = settings && WANTS[name]?.(sheet.plan);
  return (
    <div class="ed-tool" data-on={Boolean(settings)} role="group" aria-label={`${title} tool`}>
      <label class="ed-check">
        <input
          type="checkbox"
          aria-describedby={helpId}
          checked={Boolean(settings)}
          onChange={() => editor.edit((current) => setTool(current, owner, name, !settings))}
        />
        {title}
      </label>
      <p class="ed-help" id={helpId}>
        {description}
      </p>
      {want && <p class="ed-note">{want}</p>}
      {settings &&
        Object.entries(fields).map(([field, schema]) => (
          <Field
            key={field}
            {...form}
            path={[...owner, "tools", name, field]}
            label={field === listField ? "Entrances" : undefined}
            shape={shapeOf(schema)}
            actual={settings[field]}
            change={(current, value) => setToolSetting(current, owner, name, field, value)}
          />
        ))}
    </div>
  );
}

export function ToolsTab(form: FormProps): JSX.Element {
  return (
    <div class="ed-form">
      <h2>The office's tools</h2>
      <p class="ed-help">Tick what the guard has. Under Nights, one night can differ.</p>
      <Notes problems={problemsUnder(form.editor, ["tools"])} />
      {TOOL_CHOICES.map((tool) => (
        <ToolForm
          key={tool.name}
          {...form}
          owner={[]}
          tool={tool}
          settings={form.sheet.plan.tools[tool.name]}
        />
      ))}
    </div>
  );
}
