import type { JSX } from "preact";
import { Menu } from "../../ui/kit/menu.tsx";
import { updateSave } from "../../ui/player.ts";
import { enter } from "../start.ts";
import { ComfortFields } from "./comfort-fields.tsx";

function accept(): void {
  updateSave(() => ({ warned: true }));
  enter();
}

export function Warning(): JSX.Element {
  return (
    <Menu label="Content warning" class="card">
      <h1 class="alarm">Warning</h1>
      <p>This game has flickering lights, sudden loud noises and jumpscares.</p>
      <div>
        <ComfortFields />
      </div>
      <button type="button" class="primary" data-first onClick={accept}>
        Continue
      </button>
      <small>You can change these in Options. Headphones help: sounds come from a side.</small>
    </Menu>
  );
}
