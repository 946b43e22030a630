import { expect, test } from "vitest";
import { dye } from "../../src/view/paint/dye.ts";

function dyed(pixel: number[], tint: string | null, brightness = 1) {
  const pixels = Uint8ClampedArray.from(pixel);
  dye(pixels, tint, brightness);
  return [...pixels];
}

test("a tint colors fur, and leaves shadows and teeth alone", () => {
  const [red, green, blue] = dyed([90, 60, 30, 255], "#2060ff");
  expect(blue).toBeGreaterThan(Math.max(red, green) * 1.5);
  expect(dyed([0, 0, 0, 128], "#2060ff")).toEqual([0, 0, 0, 128]);
  expect(dyed([230, 220, 200, 255], "#2060ff")).toEqual([230, 220, 200, 255]);
});

test("a black tint hides nobody", () => {
  expect(dyed([70, 70, 70, 255], "#000000")).toEqual([70, 70, 70, 255]);
});

test("brightness scales the shadows, and above 1 it clips no highlight", () => {
  expect(dyed([10, 200, 255, 99], null, 2)).toEqual([19, 224, 255, 99]);
  expect(dyed([10, 200, 254, 99], null, 0.5)).toEqual([5, 100, 127, 99]);
});

test("a tint's alpha leaves that much of the picture's own color", () => {
  const redLeftBy = (tint: string) => {
    const pixels = Uint8ClampedArray.of(120, 40, 10, 255);
    dye(pixels, tint, 1);
    return pixels[0];
  };
  expect(redLeftBy("#90b8e800")).toBe(120);
  expect(redLeftBy("#90b8e8ff")).toBe(redLeftBy("#90b8e8"));
  expect(redLeftBy("#90b8e880")).toBeCloseTo((120 + redLeftBy("#90b8e8")) / 2, -0.5);
});
