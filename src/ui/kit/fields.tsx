/** Labeled rows of native controls. */
import type { ComponentChildren, JSX } from "preact";

interface FieldProps<T> {
  label: ComponentChildren;
  value: T;
  onChange: (value: T) => void;
}

export function Toggle(props: FieldProps<boolean> & { help?: string }): JSX.Element {
  return (
    <label class="field">
      <span>
        {props.label}
        {props.help && <small>{props.help}</small>}
      </span>
      <input
        type="checkbox"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SliderProps extends FieldProps<number> {
  min: number;
  max: number;
  step?: number;
  format?: (value: number) => string;
}

export function percent(fraction: number): string {
  return `${Math.round(fraction * 100)}%`;
}

export function Slider({ format = String, ...props }: SliderProps): JSX.Element {
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        type="range"
        min={props.min}
        max={props.max}
        step={props.step ?? 1}
        value={props.value}
        aria-valuetext={format(props.value)}
        onInput={(event) => props.onChange(event.currentTarget.valueAsNumber)}
      />
      <span class="amount" aria-hidden="true">
        {format(props.value)}
      </span>
    </label>
  );
}

interface ChoiceProps<T> extends FieldProps<T> {
  choices: readonly (readonly [value: T, label: string])[];
}

export function Choice<T>({ label, value, choices, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={choices.findIndex(([choice]) => choice === value)}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex][0])}
      >
        {choices.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
