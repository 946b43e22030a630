import type { JSX } from "preact";
import { ActionButton } from "./action-button.tsx";

export function Subtitle({ text }: { text: string }): JSX.Element {
  return (
    <div class="subtitle">
      <ActionButton action="hang-up" label="Mute call" onClickOnly>
        Mute call
      </ActionButton>
      <p aria-live="polite">{text}</p>
    </div>
  );
}
