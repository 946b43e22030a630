/** The controls that a field's shape alone does not suggest. */
import type { JSX } from "preact";
import { asFlag, asScalar, asText } from "../../../json/scalars.ts";
import type { ShapeOf } from "../../../json/shape.ts";
import { type NamedList, renameId } from "../../model/references.ts";
import type { Control } from "./control.ts";
import { Entry } from "./entry.tsx";
import { type FieldProps, Text } from "./field.tsx";

/** Choosing the chosen picture again leaves the choice to the game. */
export function byPicture<Word extends string>(
  urlOf: (word: Word) => string | undefined,
): Partial<FieldProps> {
  const control = ({ shape, node, actual, set, label, ids }: Control): JSX.Element => {
    const chosen = node && asScalar(node, shape);
    return (
      <div class="ed-pictures" role="group" aria-label={label} {...ids}>
        {((shape as ShapeOf<"word">).words as Word[]).map((word) => (
          <button
            key={word}
            type="button"
            class={word === actual ? "actual" : undefined}
            aria-pressed={word === chosen}
            onClick={() => set(word === chosen ? undefined : word)}
          >
            <img src={urlOf(word)} alt="" />
            <span>{word}</span>
          </button>
        ))}
      </div>
    );
  };
  return { control };
}

export function idField(list: NamedList, index: number): Partial<FieldProps> {
  return {
    change: (sheet, id) => renameId(sheet, list, index, id as string),
    control: ({ editor, node, set, ids }) => (
      <Entry {...ids} whenDone editor={editor} value={asText(node) ?? ""} onEnter={set} />
    ),
  };
}

export function Camera(control: Control): JSX.Element {
  const blind = asFlag(control.node) === false;
  return (
    <div class="ed-row">
      {!blind && <Text {...control} />}
      <label class="ed-check">
        <input
          type="checkbox"
          checked={blind}
          onChange={() => control.set(blind ? undefined : false)}
        />
        blind spot
      </label>
    </div>
  );
}

export function Tint({ actual, set, ids }: Control): JSX.Element {
  const tint = typeof actual === "string" ? actual : null;
  return (
    <div class="ed-row">
      <input
        type="color"
        {...ids}
        value={tint ?? "#808080"}
        onInput={(event) => set(event.currentTarget.value, true)}
      />
      {tint ? (
        <button type="button" onClick={() => set(undefined)}>
          No tint
        </button>
      ) : (
        <span class="faint">(none)</span>
      )}
    </div>
  );
}
