import type { ComponentChildren, JSX } from "preact";
import { Menu } from "../../../ui/kit/menu.tsx";

export interface Closing {
  onClose: () => void;
}

interface DialogProps extends Closing {
  title: string;
  wide?: boolean;
  /** Buttons before the one that closes it. */
  actions?: ComponentChildren;
  closeLabel?: string;
  children: ComponentChildren;
}

export function DialogFrame(props: DialogProps): JSX.Element {
  const { title, onClose, closeLabel = "Close" } = props;
  return (
    <Menu modal label={title} class="ed-dialog" onBack={onClose}>
      <div class="ed-backdrop" onClick={onClose} />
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
