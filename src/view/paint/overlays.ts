/** Paints the lens and the tube: grain, static, scan lines and shadowed corners. */
import { Random } from "../../core/random.ts";
import { paintBezel } from "./bezel.ts";
import { NOISE_SHEET } from "../shots/noise.ts";
import { blankSheet, type Pen, shade } from "./sheet.ts";
import { FRAME, type Overlay } from "../shots/shot.ts";

type Rgba = [number, number, number, number];

const PAINTERS: Record<Overlay, (random: Random) => Pen> = {
  "film-grain": (random) => grain(random, 0.45),
  "tape-grain": (random) => grain(random, 1),
  snow,
  vignette: () => vignette(0.42),
  glass,
  "hum-bar": humBar,
};

export function paintOverlay(overlay: Overlay): HTMLCanvasElement {
  return PAINTERS[overlay](new Random(0, overlay)).canvas;
}

/** A small tile of specks, each wider than tall as on a tape, repeated over the noise sheet. */
function speckled(speck: () => Rgba): Pen {
  const tile = blankSheet({ width: 251, height: 283 });
  const specks = tile.createImageData(tile.canvas.width, tile.canvas.height);
  for (let at = 0; at < specks.data.length; at += 4) specks.data.set(speck(), at);
  tile.putImageData(specks, 0, 0);
  const pen = blankSheet(NOISE_SHEET);
  const [width, height] = [tile.canvas.width * 2, Math.round(tile.canvas.height * 1.5)];
  for (let y = 0; y < NOISE_SHEET.height; y += height) {
    for (let x = 0; x < NOISE_SHEET.width; x += width)
      pen.drawImage(tile.canvas, x, y, width, height);
  }
  return pen;
}

/** Each strength has its own sheet, because drawing one faded costs twice as much. */
function grain(random: Random, strength: number): Pen {
  return speckled(() => {
    const level = (random.fraction() + random.fraction() - 1) * strength;
    return level > 0 ? [205, 215, 210, level * 22] : [0, 0, 0, -level * 56];
  });
}

function snow(random: Random): Pen {
  let smear = 0;
  const pen = speckled(() => {
    smear = 0.4 * smear + 0.6 * random.fraction() ** 2;
    return [smear * 205, smear * 215, smear * 215, 255];
  });
  for (let y = 0; y < NOISE_SHEET.height; y += random.between(2, 14)) {
    pen.fillStyle = `rgb(0 0 0 / ${random.fraction() * 0.45})`;
    pen.fillRect(0, y, NOISE_SHEET.width, random.between(1, 5));
  }
  return pen;
}

function vignette(depth: number): Pen {
  const pen = blankSheet(FRAME);
  const { width, height } = FRAME;
  const [x, y] = [width / 2, height / 2];
  shade(pen, pen.createRadialGradient(x, y, height * 0.55, x, y, Math.hypot(x, y)), [
    [0, "rgb(0 0 0 / 0)"],
    [0.6, `rgb(0 0 0 / ${depth * 0.35})`],
    [1, `rgb(0 0 0 / ${depth})`],
  ]);
  return pen;
}

/** All of the monitor that never moves, on one sheet. */
function glass(random: Random): Pen {
  const pen = vignette(0.65);
  shade(pen, pen.createRadialGradient(250, -80, 40, 250, -80, 620), [
    [0, "rgb(170 200 210 / 0.07)"],
    [1, "rgb(170 200 210 / 0.012)"],
  ]);
  pen.fillStyle = "rgb(0 0 0 / 0.17)";
  for (let y = 0; y < FRAME.height; y += 3) pen.fillRect(0, y, FRAME.width, 1);
  paintBezel(pen, random);
  return pen;
}

function humBar(): Pen {
  const pen = blankSheet({ width: FRAME.width, height: 120 });
  shade(pen, pen.createLinearGradient(0, 0, 0, pen.canvas.height), [
    [0, "rgb(190 210 205 / 0)"],
    [0.8, "rgb(190 210 205 / 0.028)"],
    [1, "rgb(190 210 205 / 0)"],
  ]);
  return pen;
}
