/** The browser's half: plays each cell on a real stage, and pastes the frames side by side. */
import { screensOf } from "../../src/tool-ui/screens.ts";
import { FULL_EFFECTS } from "../../src/view/comfort.ts";
import { blankSheet } from "../../src/view/paint/sheet.ts";
import { Stage } from "../../src/view/stage.ts";
import type { Cell, Sheet } from "./sheets.ts";

declare global {
  interface Window {
    /** Resolves to a JPEG as a data URL. */
    drawSheet: (sheet: Sheet) => Promise<string>;
  }
}

const CELL = { width: 640, height: 360 };
const STEP_MS = 250;

const starting = Stage.create(document.body, "canvas");

window.drawSheet = async ({ map, columns, cells }) => {
  const stage = await starting;
  await stage.prepare(map);
  const rows = Math.ceil(cells.length / columns);
  const pen = blankSheet({ width: columns * CELL.width, height: rows * CELL.height });
  pen.imageSmoothingQuality = "high";
  pen.font = "bold 16px monospace";
  pen.fillStyle = "#ffe680";
  for (const [index, cell] of cells.entries()) {
    stage.begin(map, screensOf(map));
    stage.notice(cell.view);
    await loaded(stage, cell);
    play(stage, cell);
    const [x, y] = [(index % columns) * CELL.width, Math.floor(index / columns) * CELL.height];
    const frame = document.querySelector("canvas") as HTMLCanvasElement;
    pen.drawImage(frame, x, y, CELL.width, CELL.height);
    const unseen = stage.unseen > 0 ? ` (${stage.unseen} unseen)` : "";
    pen.fillText(cell.label + unseen, x + 20, y + CELL.height - 20);
  }
  return pen.canvas.toDataURL("image/jpeg", 0.92);
};

function loaded(stage: Stage, { view }: Cell): Promise<void> {
  return new Promise((resolve, reject) => {
    stage.onTrouble(reject);
    const check = (): void => (stage.isReady(view) ? resolve() : void setTimeout(check, 20));
    check();
  });
}

function play(stage: Stage, { view, before = view, turn, atMs }: Cell): void {
  stage.turnTo(turn);
  stage.draw(before, 0, FULL_EFFECTS);
  stage.draw(view, 0, FULL_EFFECTS);
  for (let leftMs = atMs; leftMs > 0; leftMs -= STEP_MS) {
    stage.draw(view, Math.min(leftMs, STEP_MS), FULL_EFFECTS);
  }
}
