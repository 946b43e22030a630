import { expect, test } from "vitest";
import { Random } from "../../src/core/random.ts";
import { burn } from "../../src/view/paint/burnt.ts";

const [WIDTH, HEIGHT] = [160, 90];

function burnt(color: number[]) {
  const pixels = Uint8ClampedArray.from({ length: WIDTH * HEIGHT * 4 }, (_, at) => color[at % 4]);
  burn(pixels, WIDTH, new Random(0, "burnt"));
  const alphas = pixels.filter((_, at) => at % 4 === 3);
  const shareLeft = (left: number, top: number, size: number) => {
    const rows = Array.from({ length: size }, (_, row) => (top + row) * WIDTH + left);
    return (
      rows.flatMap((at) => Array.from(alphas.subarray(at, at + size))).filter(Boolean).length /
      size ** 2
    );
  };
  return { pixels, alphas, shareLeft };
}

test("the room shows through every part of a phantom, and most through its shadows", () => {
  expect(Math.max(...burnt([255, 255, 255, 255]).alphas)).toBeLessThan(225);
  expect(Math.max(...burnt([0, 0, 0, 255]).alphas)).toBeLessThan(128);
  expect(Math.max(...burnt([255, 255, 255, 0]).alphas)).toBe(0);
});

test("its face is spared, and its edges have burnt away", () => {
  const { shareLeft } = burnt([150, 90, 40, 255]);
  expect(shareLeft(65, 20, 30)).toBeGreaterThan(0.9);
  expect((shareLeft(0, 60, 30) + shareLeft(130, 60, 30)) / 2).toBeLessThan(0.6);
});

test("it keeps nothing of its figure's color", () => {
  const middle = 4 * (36 * WIDTH + 80);
  for (const color of [
    [200, 40, 20, 255],
    [60, 60, 200, 255],
  ]) {
    const [red, green] = burnt(color).pixels.slice(middle);
    expect(green).toBeGreaterThan(red);
  }
});
