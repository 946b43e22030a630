import { describe, expect, test } from "vitest";
import { janitor, mascot } from "../../assets/source/example/drawings.ts";
import { calm, MOST_SWINGING, swingingShare } from "../../src/own/pixels/calm.ts";
import { gradeToNight, LAMP_COLORS } from "../../src/own/pixels/grade.ts";
import { findFace, solidBounds } from "../../src/own/pixels/outline.ts";
import { hasTransparency, isOnWhite, removePaper } from "../../src/own/pixels/paper.ts";
import { lightnessOf, type Pixels, quantile, speck } from "../../src/own/pixels/planes.ts";
import { relight } from "../../src/own/pixels/relight.ts";

function painted(width: number, height: number, paint: (x: number, y: number) => number[]): Pixels {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++)
    data.set(paint(at % width, Math.floor(at / width)), 4 * at);
  return { data, width, height };
}

const colorAt = ({ data, width }: Pixels, x: number, y: number) => [
  ...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1)),
];
const alphaAt = (pixels: Pixels, x: number, y: number) => colorAt(pixels, x, y)[3];

function cropped(pixels: Pixels) {
  const { x, y, width, height } = solidBounds(pixels)!;
  const data = new Uint8ClampedArray(4 * width * height);
  for (let row = 0; row < height; row++) {
    const start = 4 * ((y + row) * pixels.width + x);
    data.set(pixels.data.subarray(start, start + 4 * width), 4 * row * width);
  }
  return { x, y, figure: { data, width, height } };
}

describe("grading", () => {
  const lamp = { x: 0.5, y: 0.55, reach: [0.38, 0.58], color: LAMP_COLORS.tube, strength: 0.56 };
  const clutter = (gain: number) =>
    painted(320, 180, (x, y) =>
      [0, 1, 2].map((channel) => gain * (90 + 165 * speck(x >> 3, y >> 3, channel))),
    );

  test.each([1.3, 1, 0.35])(
    "a photo exposed by %d comes out dark, with a pool of light to see by",
    (gain) => {
      const photo = clutter(gain);
      gradeToNight(photo, lamp, 1);
      const lightness = lightnessOf(photo);
      expect(quantile(lightness, 0.5)).toBeLessThan(0.15);
      expect(quantile(lightness, 0.97)).toBeGreaterThan(0.25);
      expect(quantile(lightness, 1)).toBeLessThan(0.85);
      expect(Math.max(...colorAt(photo, 2, 2).slice(0, 3))).toBeLessThan(30);
    },
  );

  test("a window full of daylight ends up darker than its wall", () => {
    const photo = painted(320, 180, (x, y) =>
      x > 160 && x < 210 && y > 25 && y < 65 ? [255, 255, 255] : [170, 160, 140],
    );
    gradeToNight(photo, lamp, 1);
    expect(colorAt(photo, 185, 45)[1]).toBeLessThan(0.6 * colorAt(photo, 135, 45)[1]);
  });

  test.each([0, 255])("a picture that is all %d survives", (level) => {
    const photo = painted(64, 36, () => [level, level, level]);
    gradeToNight(photo, lamp, 1);
    expect(quantile(lightnessOf(photo), 0.5)).toBeGreaterThan(0);
    expect(quantile(lightnessOf(photo), 0.5)).toBeLessThan(0.2);
  });
});

describe("cutting out", () => {
  test("a photographed drawing loses its paper, shade and table, and keeps its white parts", () => {
    const drawing = janitor();
    expect([hasTransparency(drawing), isOnWhite(drawing)]).toEqual([false, true]);
    expect(removePaper(drawing)).toBe(true);
    const [table, paper, shade, underArm] = [
      [10, 300],
      [120, 200],
      [720, 940],
      [250, 620],
    ];
    for (const [x, y] of [table, paper, shade, underArm]) expect(alphaAt(drawing, x, y)).toBe(0);
    const [badge, cheek, overalls] = [
      [335, 470],
      [360, 210],
      [360, 560],
    ];
    for (const [x, y] of [badge, cheek, overalls]) expect(alphaAt(drawing, x, y)).toBe(255);
    const { x, y, figure } = cropped(drawing);
    const face = findFace(figure);
    expect(Math.hypot(x + face.x - 360, y + face.y - 195)).toBeLessThan(30);
  });

  test("an outline with a small gap still holds, and a smudge goes", () => {
    const ring = painted(400, 400, (x, y) => {
      const drawn = Math.abs(Math.hypot(x - 200, y - 200) - 100) < 3 && Math.abs(y - 200) > 2;
      return drawn || Math.hypot(x - 350, y - 350) < 5 ? [60, 60, 60] : [240, 240, 235];
    });
    removePaper(ring);
    expect([alphaAt(ring, 200, 200), alphaAt(ring, 350, 350), alphaAt(ring, 50, 200)]).toEqual([
      255, 0, 0,
    ]);
  });

  test("blank paper is left whole, and a busy photo is not taken for paper", () => {
    const blank = painted(100, 100, () => [250, 250, 250]);
    expect([removePaper(blank), hasTransparency(blank)]).toEqual([false, false]);
    expect(
      isOnWhite(painted(100, 100, (x, y) => [0, 1, 2].map((c) => 255 * speck(x >> 2, y >> 2, c)))),
    ).toBe(false);
  });

  test("a face is found under ears, and a squat figure is all face", () => {
    const { x, y, figure } = cropped(mascot());
    const face = findFace(figure);
    expect(Math.hypot(x + face.x - 375, y + face.y - 235)).toBeLessThan(40);
    const ball = painted(100, 100, (a, b) => [9, 9, 9, Math.hypot(a - 50, b - 50) < 50 ? 255 : 0]);
    expect(findFace(ball)).toMatchObject({ y: 45, size: 75 });
  });
});

test("a flat white figure is lit from one side, and its legs are in shadow", () => {
  const figure = painted(120, 300, (x, y) => [
    255,
    255,
    255,
    x > 20 && x < 100 && y > 10 && y < 290 ? 255 : 0,
  ]);
  relight(
    figure,
    { x: 60, y: 50, size: 80 },
    { from: [-1, 0], color: [1, 1, 1], strength: 0.6, reach: 1.5, colorKept: 1 },
  );
  const green = (x: number, y: number) => colorAt(figure, x, y)[1];
  expect(green(35, 50)).toBeGreaterThan(1.5 * green(85, 50));
  expect(green(60, 270)).toBeLessThan(0.5 * green(60, 50));
  expect(alphaAt(figure, 5, 5)).toBe(0);
});

test.each([4, 10, 24])(
  "stripes of %d pixels are dimmed until shaking them cannot flash",
  (wide) => {
    const stripes = painted(300, 300, (x) => Array(3).fill(Math.floor(x / wide) % 2 ? 255 : 0));
    expect(swingingShare(stripes)).toBeGreaterThan(0.7);
    calm(stripes);
    expect(swingingShare(stripes)).toBeLessThanOrEqual(MOST_SWINGING);
    expect(quantile(lightnessOf(stripes), 1)).toBeGreaterThan(0.25);
  },
);
