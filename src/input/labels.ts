/** What to call a key or a button on the screen. */
import { signal } from "@preact/signals";

interface LayoutSource {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

const layout = signal<ReadonlyMap<string, string> | null>(null);

/** Only some browsers tell the layout; the others get the letters of a US keyboard. */
export function learnKeyboardLayout(): void {
  (navigator as LayoutSource).keyboard?.getLayoutMap().then(
    (map) => (layout.value = map),
    () => (layout.value = null),
  );
}

export function keyLabel(code: string): string {
  const printed = layout.value?.get(code)?.trim();
  if (printed) return printed.toUpperCase();
  if (code === "Escape") return "Esc";
  return code.replace(/^(Key|Digit|Arrow)/, "").replace(/([a-z])([A-Z0-9])/g, "$1 $2");
}

const BUTTONS = "A B X Y LB RB LT RT Back Start LS RS Up Down Left Right".split(" ");

export function buttonLabel(button: number): string {
  return BUTTONS[button];
}
