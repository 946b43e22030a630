import type { JSX } from "preact";
import { isFitted } from "../../model/tool-edits.ts";
import { actOnLink, type LinkAct } from "../actions.ts";
import { Icon } from "../icon.tsx";
import type { MapEditor } from "../map-editor.ts";

/** The selected link's buttons over the plan. */
export function LinkTools({ editor }: { editor: MapEditor }): JSX.Element | null {
  const [link, plan] = [editor.selectedLink.value, editor.sheet.value?.plan];
  if (!link || !plan) return null;
  const button = (act: LinkAct, words: string, title: string, pressed?: boolean): JSX.Element => (
    <button
      type="button"
      class="ed-button"
      title={title}
      aria-pressed={pressed}
      onClick={() => actOnLink(editor, act)}
    >
      <Icon name={act} /> {words}
    </button>
  );
  return (
    <div class="ed-float ed-link-tools" role="group" aria-label="This link">
      {link.door &&
        button(
          "door",
          "Door",
          "Put its door in, or take it out (D)",
          isFitted(plan, "doors", link.door),
        )}
      {button("seal", "Seal", "Let the seal tool shut it, or not (S)", link.sealable)}
      {button("cut", "Cut…", "Cut it with a trigger (X)")}
    </div>
  );
}
