import type { JSX } from "preact";
import { HOURS_IN_NIGHT } from "../../../core/vocabulary.ts";
import { forEachHour } from "../../../map/nights.ts";
import { itemsOf } from "../../../json/json-node.ts";
import { asText } from "../../../json/scalars.ts";
import { inWords, type Shape, type ShapeOf } from "../../../json/shape.ts";
import { hourName } from "../../model/phrases.ts";
import { typedNumber } from "../../model/typed-numbers.ts";
import type { Control } from "./control.ts";
import { Entry } from "./entry.tsx";

/** An empty box leaves the field out. */
function enterNumber(typed: string, shape: Shape, set: (value?: number) => boolean): boolean {
  if (typed.trim() === "") return set(undefined);
  const number = typedNumber(typed, shape);
  return number !== null && set(number);
}

export function NumberEntry({ editor, shape, node, actual, set, ids }: Control): JSX.Element {
  return (
    <Entry
      {...ids}
      editor={editor}
      kind="number"
      value={asText(node) ?? ""}
      placeholder={typeof actual === "number" ? String(actual) : undefined}
      expected={inWords(shape)}
      onEnter={(typed) => enterNumber(typed, shape, (value) => set(value, true))}
    />
  );
}

interface RowProps extends Control {
  shapes: Shape[];
  names: string[];
}

function Row({ editor, node, actual, set, ids, shapes, names, label }: RowProps): JSX.Element {
  const values = actual as number[];
  const boxes = shapes.map((shape, place) => (
    <Entry
      {...(place === 0 ? ids : {})}
      aria-label={`${label}: ${names[place]}`}
      editor={editor}
      // A phone's number pad has no minus sign.
      kind={shape.kind === "number" && shape.least < 0 ? "text" : "number"}
      value={asText(itemsOf(node)[place]) ?? ""}
      placeholder={String(Number(values[place].toFixed(3)))}
      expected={inWords(shape)}
      onEnter={(typed) => {
        const number = typedNumber(typed, shape);
        return number !== null && set(values.with(place, number), true);
      }}
    />
  ));
  return <div class="ed-row">{boxes}</div>;
}

export function NumberList(control: Control): JSX.Element {
  const { items, expected = "[least, most]" } = control.shape as ShapeOf<"tuple">;
  return <Row {...control} shapes={items} names={expected.slice(1, -1).split(", ")} />;
}

/** One number for the whole night, or one for each hour. */
export function Hourly(control: Control): JSX.Element {
  const [one] = (control.shape as ShapeOf<"either">).options;
  const hours = forEachHour(control.actual as number | number[]);
  const varies = control.node?.type === "array";
  const names = Array.from({ length: HOURS_IN_NIGHT }, (_, hour) => hourName(hour));
  return (
    <>
      {varies ? (
        <Row {...control} actual={hours} shapes={names.map(() => one)} names={names} />
      ) : (
        <NumberEntry {...control} shape={one} actual={hours[0]} />
      )}
      <label class="ed-check">
        <input
          type="checkbox"
          checked={varies}
          onChange={() => control.set(varies ? hours[0] : hours)}
        />
        hour by hour
      </label>
    </>
  );
}
