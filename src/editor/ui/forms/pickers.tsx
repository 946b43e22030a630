/** The controls that a field's shape alone does not suggest. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { thumbnailUrl } from "../../../art/current.ts";
import { type Decor, DECORS, type Scene, SCENES_OF } from "../../../core/vocabulary.ts";
import { asFlag, asScalar, asText } from "../../../json/scalars.ts";
import type { ShapeOf } from "../../../json/shape.ts";
import { type NamedList, renameId } from "../../model/references.ts";
import type { Control } from "./control.ts";
import { Entry } from "./entry.tsx";
import { type FieldProps, Text } from "./field.tsx";

interface PicturesProps<Word> {
  control: Control;
  words: readonly Word[];
  urlOf: (word: Word) => string | undefined;
}

/** Choosing the chosen picture again leaves the choice to the game. */
function Pictures<Word extends string>({
  control,
  words,
  urlOf,
}: PicturesProps<Word>): JSX.Element {
  const { shape, node, actual, set, label, ids } = control;
  const chosen = node && asScalar(node, shape);
  return (
    <div class="ed-pictures" role="group" aria-label={label} {...ids}>
      {words.map((word) => (
        <button
          key={word}
          type="button"
          class={word === actual ? "actual" : undefined}
          aria-pressed={word === chosen}
          title={word}
          onClick={() => set(word === chosen ? undefined : word)}
        >
          <img src={urlOf(word)} alt="" />
          <span>{word}</span>
        </button>
      ))}
    </div>
  );
}

export function byPicture<Word extends string>(
  urlOf: (word: Word) => string | undefined,
): Partial<FieldProps> {
  const control = (given: Control): JSX.Element => (
    <Pictures
      control={given}
      words={(given.shape as ShapeOf<"word">).words as Word[]}
      urlOf={urlOf}
    />
  );
  return { control };
}

/** One building's scenes at a time, starting with those of the room's own. */
export function ScenePicker(control: Control): JSX.Element {
  const { actual } = control;
  const [browsed, setBrowsed] = useState<{ decor: Decor; from: unknown } | null>(null);
  const own = DECORS.find((decor) => SCENES_OF[decor].some((scene) => scene === actual));
  const shown = (browsed?.from === actual ? browsed?.decor : own) ?? "pizzeria";
  return (
    <div class="ed-scenes">
      <select
        aria-label="Building to take pictures from"
        value={shown}
        onChange={({ currentTarget }) =>
          setBrowsed({ decor: currentTarget.value as Decor, from: actual })
        }
      >
        {DECORS.map((decor) => (
          <option key={decor} value={decor}>
            from the {decor.replace("-", " ")}
          </option>
        ))}
      </select>
      <Pictures<Scene> control={control} words={SCENES_OF[shown]} urlOf={thumbnailUrl} />
    </div>
  );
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
