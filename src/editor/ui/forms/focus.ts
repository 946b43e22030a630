import type { Path } from "../../../json/diagnostic.ts";

const CONTROL = ":is(input, select, textarea, button)";

/** Marks an element as the one that shows a path, so that the focus can be sent to it. */
export function showing(path: Path): { "data-path": string } {
  return { "data-path": JSON.stringify(path) };
}

/** Once the form has been drawn again, focuses a control of the part that shows a path. */
export function focusSoon(path: Path, control = CONTROL): void {
  setTimeout(() => {
    const part = document.querySelector(`[data-path="${CSS.escape(JSON.stringify(path))}"]`);
    const target = part?.querySelector<HTMLElement>(control);
    target?.focus();
    if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)
      target.select();
  });
}
