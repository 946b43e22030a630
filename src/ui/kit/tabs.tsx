import type { JSX } from "preact";

interface TabsProps<T> {
  tabs: readonly (readonly [value: T, label: string])[];
  value: T;
  onChange: (value: T) => void;
}

/** A row of buttons, one of which is down. */
export function Tabs<T>({ tabs, value, onChange }: TabsProps<T>): JSX.Element {
  return (
    <div class="buttons tabs">
      {tabs.map(([tab, label]) => (
        <button
          key={label}
          type="button"
          aria-pressed={tab === value}
          onClick={() => onChange(tab)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
