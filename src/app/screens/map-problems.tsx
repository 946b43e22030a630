import type { JSX } from "preact";
import { type Diagnostic, formatDiagnostic } from "../../map/diagnostic.ts";
import { Page } from "../../ui/kit/menu.tsx";
import { chosen, problems } from "../shelf.ts";

export function MapProblems(props: { file: string; diagnostics: Diagnostic[] }): JSX.Element {
  const good = chosen.value;
  return (
    <Page
      title="This map has errors"
      class="over-game"
      modal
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
