import type { ComponentChildren, JSX } from "preact";
import { Menu } from "../../../ui/kit/menu.tsx";

export interface Closing {
  onClose: () => void;
}

interface DialogProps extends Closing {
  title: string;
  wide?: boolean;
  /** A click beside it does not close it. */
  firm?: boolean;
  /** Buttons before the one that closes it. */
  actions?: ComponentChildren;
  closeLabel?: string;
  children: ComponentChildren;
}

/** A stray click beside a dialog must not throw away what was typed or pasted into it. */
function holdsTyping({ currentTarget }: Event): boolean {
  const boxes = (currentTarget as Element).parentElement?.querySelectorAll("textarea") ?? [];
  return [...boxes].some(({ value, defaultValue }) => value !== defaultValue);
}

export function DialogFrame(props: DialogProps): JSX.Element {
  const { title, onClose, closeLabel = "Close" } = props;
  return (
    <Menu modal label={title} class="ed-dialog" onBack={onClose}>
      <div class="ed-backdrop" onClick={(event) => props.firm || holdsTyping(event) || onClose()} />
      <div class={props.wide ? "ed-sheet wide" : "ed-sheet"}>
        <h2>{title}</h2>
        <div class="ed-sheet-body">{props.children}</div>
        <div class="ed-row">
          {props.actions}
          <button type="button" onClick={onClose}>
            {closeLabel}
          </button>
        </div>
      </div>
    </Menu>
  );
}
