import type { JSX } from "preact";

/** The clock rolls over. */
export function SixAm(): JSX.Element {
  return (
    <p class="six-am" role="img" aria-label="6 AM">
      <span class="roll">
        <span>5</span>
        <span>6</span>
      </span>
      AM
    </p>
  );
}
