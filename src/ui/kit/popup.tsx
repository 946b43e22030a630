/** A card that any code can lay over whichever screen is showing. */
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Menu } from "./menu.tsx";

interface Shown {
  title: string;
  body: ComponentChildren;
  opener: Element | null;
}

/** While it is set, the screens under it are `inert`. */
export const popup = signal<Shown | null>(null);

export function showPopup(title: string, body: ComponentChildren): void {
  popup.value = { title, body, opener: popup.value?.opener ?? document.activeElement };
}

export function closePopup(): void {
  popup.value = null;
}

/** The screen under it may have shortcuts of its own. */
function keepKey(event: KeyboardEvent): void {
  if (event.code.startsWith("Arrow")) return;
  event.stopPropagation();
  if (event.code === "Escape") closePopup();
}

export function Popup({ title, body, opener }: Shown): JSX.Element {
  // The opener takes the focus only once it is no longer inert.
  useEffect(() => () => queueMicrotask(() => (opener as HTMLElement | null)?.focus()), []);
  return (
    <div class="popup" tabIndex={-1} onKeyDown={keepKey}>
      <Menu label={title} class="card" modal onBack={closePopup}>
        <h1>{title}</h1>
        {body}
      </Menu>
    </div>
  );
}
