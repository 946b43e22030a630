/** A picture as text: one string a row, one letter a dot. */
export interface Sprite {
  rows: readonly string[];
  /** Letters that mean another color here than in `INKS`. */
  inks?: Record<string, string>;
}

export const SPRITE_DOTS = 13;

const INKS: Record<string, string> = {
  k: "#14101c",
  w: "#f6f2e4",
  e: "#ffffff",
  g: "#9a9cb0",
  G: "#54566a",
  s: "#f4bf94",
  b: "#4f8df5",
  B: "#2f55b8",
  y: "#ffd83c",
  Y: "#f58a1f",
  o: "#c07a34",
  O: "#7c4620",
  t: "#efc58a",
  v: "#a17bf0",
  V: "#6a48b8",
  p: "#ff9cc8",
  r: "#ee4638",
  R: "#9c2426",
  c: "#46d9c4",
};

/** Reads pictures that stand side by side, as on a sprite sheet. */
export function sheet(text: string): Sprite[] {
  const lines = text.trim().split("\n");
  const rows = lines.map((line) => line.trim().split(/ +/));
  return rows[0].map((_, index) => ({ rows: rows.map((row) => row[index]) }));
}

export function mirrored(sprite: Sprite): Sprite {
  return { ...sprite, rows: sprite.rows.map((row) => row.split("").reverse().join("")) };
}

/** A quarter turn, clockwise. */
export function turned(sprite: Sprite): Sprite {
  const column = (x: number): string => sprite.rows.reduce((dots, row) => row[x] + dots, "");
  return { ...sprite, rows: Array.from(sprite.rows[0], (_, x) => column(x)) };
}

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

export function paintSprite(pen: CanvasRenderingContext2D, sprite: Sprite, x = 0, y = 0): void {
  sprite.rows.forEach((letters, row) => {
    for (let column = 0; column < letters.length; column++) {
      if (letters[column] === ".") continue;
      pen.fillStyle = sprite.inks?.[letters[column]] ?? INKS[letters[column]];
      pen.fillRect(x + column, y + row, 1, 1);
    }
  });
}

/** Scales by whole dots first and smooths only the rest, so that dots stay sharp and even. */
export function enlarged(source: HTMLCanvasElement, scale: number): HTMLCanvasElement {
  const scaledBy = (picture: HTMLCanvasElement, factor: number): HTMLCanvasElement => {
    const [width, height] = [source.width, source.height].map((side) => Math.round(side * factor));
    const pen = newCanvas(width || 1, height || 1);
    pen.imageSmoothingEnabled = !Number.isInteger(factor);
    pen.drawImage(picture, 0, 0, width, height);
    return pen.canvas;
  };
  const whole = scaledBy(source, Math.ceil(scale));
  return Number.isInteger(scale) ? whole : scaledBy(whole, scale);
}
