/**
 * A browser takes minutes to lay out a letter under many thousands of accents, which a short link can
 * hold. So the page draws only the first of them. The text itself stays whole.
 */
import { options } from "preact";

const MOST_DRAWN = 100;
const ACCENTS = /[\p{M}\p{Cf}]{1,1000}/gu;

export function withoutPiles(text: string): string {
  let lastEnd = -1;
  return text.replace(ACCENTS, (accents, at: number) => {
    const goesOn = at === lastEnd;
    lastEnd = at + accents.length;
    if (goesOn) return "";
    return accents.length > MOST_DRAWN
      ? Array.from(accents).slice(0, MOST_DRAWN).join("")
      : accents;
  });
}

function drawn(value: unknown): unknown {
  if (Array.isArray(value)) return value.some(isLong) ? value.map(drawn) : value;
  return typeof value === "string" && isLong(value) ? withoutPiles(value) : value;
}

function isLong(value: unknown): boolean {
  return Array.isArray(value)
    ? value.some(isLong)
    : typeof value === "string" && value.length > MOST_DRAWN;
}

/** From now on, in every element. An option's value is an id, and is never drawn. */
export function limitPiledAccents(): void {
  const next = options.vnode?.bind(options);
  options.vnode = (vnode): void => {
    const { type } = vnode;
    const props = vnode.props as Record<string, unknown>;
    if (type !== null && isLong(props.children)) props.children = drawn(props.children);
    if (type === "input" || type === "textarea") {
      for (const name of ["value", "placeholder"]) {
        if (isLong(props[name])) props[name] = drawn(props[name]);
      }
    }
    next?.(vnode);
  };
}
