/** The red, green and blue of `#rrggbb`, from 0 to 255. */
export function levelsOf(color: string): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}

/** As the eye weighs them, on the same scale. */
export function lightness(red: number, green: number, blue: number): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}
