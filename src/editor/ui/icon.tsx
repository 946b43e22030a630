import type { JSX } from "preact";

/** Strokes on a 16 × 16 square. */
export const ICONS = {
  back: "M10 3 5 8l5 5",
  maps: "M2 13V3h4l1 2h7v8z",
  undo: "M5 3 2 6l3 3M2 6h8a3.5 3.5 0 0 1 0 7H6",
  redo: "m11 3 3 3-3 3m3-3H6a3.5 3.5 0 0 0 0 7h4",
  download: "M8 2v8M5 7l3 3 3-3M2 11v3h12v-3",
  share: "M7 3H2v11h11V9M10 2h4v4m0-4L7 9",
  help: "M5 6a3 3 0 1 1 3 3v1.5M8 12.5V14",
  play: "M4 2v12l10-6z",
  clock: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2m0 3v3l2 2",
  select: "m4 2 9 7H8l-4 4z",
  room: "M2 3h12v10H2zM8 5.5v5M5.5 8h5",
  link: "M1 10h5v5H1zm9-9h5v5h-5zM6 10l4-4",
  snap: "M5 1v14m6-14v14M1 5h14M1 11h14",
  tidy: "M2 2h5v5H2zm7 0h5v5H9zM2 9h5v5H2zm7 0h5v5H9z",
  fit: "M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  remove: "M2 4h12M6 4V2h4v2M4 4l1 10h6l1-10",
  up: "M3 10l5-5 5 5",
  down: "M3 6l5 5 5-5",
  close: "m4 4 8 8m0-8-8 8",
  seal: "M2 3h12v10H2zM2 6.3h12M2 9.7h12",
  door: "M4 14V2h8v12M2 14h12M9.5 8v1",
  cut: "M9.5 1 4 9h4l-1.5 6L12 7H8z",
  export: "M8 10V2M5 5l3-3 3 3M2 9v5h12V9",
  todo: "M2.5 2.5h11v11h-11z",
  done: "m2 8.5 4 4 8-9",
  pane: "M2 3h12v10H2zm8 0v10",
};

export type IconName = keyof typeof ICONS;

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  /** For the tooltip. */
  keys?: string;
  /** The label shows too, where there is space. */
  worded?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  class?: string;
}

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="ed-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function IconButton({ icon, label, keys, worded, ...button }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`ed-button ${button.class ?? ""}`}
      title={keys ? `${label} (${keys})` : label}
      aria-label={label}
      aria-pressed={button.pressed}
      aria-disabled={button.disabled}
      onClick={button.disabled ? undefined : button.onClick}
    >
      <Icon name={icon} />
      {worded && <span class="ed-word">{label}</span>}
    </button>
  );
}
