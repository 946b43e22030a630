import type { JSX } from "preact";
import { formatDiagnostic } from "../../json/diagnostic.ts";
import { Page } from "../../ui/kit/menu.tsx";
import { go } from "../flow.ts";
import { chosen, draftIdOf, type Problems, problems } from "../shelf.ts";

export function MapProblems(props: Problems): JSX.Element {
  const good = chosen.value;
  const id = draftIdOf(props.id);
  const mend = id !== null && (
    <button
      type="button"
      class="primary"
      onClick={() => go({ type: "edit", start: { kind: "draft", id } })}
    >
      Open in the editor
    </button>
  );
  return (
    <Page
      title="This map has errors"
      class="over-game"
      modal
      actions={mend}
      onBack={() => (problems.value = null)}
    >
      <div class="diagnostics" role="alert" tabIndex={0}>
        {props.diagnostics.map((diagnostic, index) => (
          <p key={index} class={diagnostic.severity}>
            {formatDiagnostic(props.file, diagnostic)}
          </p>
        ))}
      </div>
      <p class="faint">
        Mend it and save it again.
        {good && ` Until then, Back plays the last good map, ${good.map.name}.`}
      </p>
    </Page>
  );
}
