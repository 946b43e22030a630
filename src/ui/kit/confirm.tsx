import type { JSX } from "preact";
import { Menu } from "./menu.tsx";

interface ConfirmProps {
  question: string;
  /** What would be lost. */
  cost: string;
  yes: string;
  onYes: () => void;
  onCancel: () => void;
}

/** Asks before something is discarded. A key pressed once too often cancels. */
export function Confirm({ question, cost, yes, onYes, onCancel }: ConfirmProps): JSX.Element {
  return (
    <Menu label={question} class="card" modal onBack={onCancel}>
      <h1>{question}</h1>
      <p>{cost}</p>
      <div class="buttons">
        <button type="button" onClick={onYes}>
          {yes}
        </button>
        <button type="button" data-first onClick={onCancel}>
          Cancel
        </button>
      </div>
    </Menu>
  );
}
