/** The browser's half: plays each cell on a real stage, and pastes the frames side by side. */
import { manifest } from "../../src/art/current.ts";
import type { GameMap } from "../../src/building/game-map.ts";
import { NightLog } from "../../src/night/log.ts";
import { screensOf } from "../../src/tool-ui/screens.ts";
import { artFor } from "../../src/view/art/map-art.ts";
import { FULL_EFFECTS } from "../../src/view/comfort.ts";
import { blankSheet } from "../../src/view/paint/sheet.ts";
import { USUAL_PLAN } from "../../src/view/shots/framing.ts";
import { FRAME } from "../../src/view/shots/shot.ts";
import { type NightSoFar, Stares } from "../../src/view/shots/stares.ts";
import { Stage } from "../../src/view/stage.ts";
import type { Cell, Sheet } from "./cells.ts";

declare global {
  interface Window {
    /** Resolves to a JPEG as a data URL. */
    drawSheet: (sheet: Sheet) => Promise<string>;
  }
}

const STEP_MS = 250;
const MOST_SEEDS = 500;

const starting = Stage.create(document.body, "canvas");

window.drawSheet = async ({ map, columns, cells, cellWidth = 640 }) => {
  const stage = await starting;
  await stage.prepareWhole(map);
  const scale = cellWidth / FRAME.width;
  const size = { width: cellWidth, height: FRAME.height * scale };
  const rows = Math.ceil(cells.length / columns);
  const pen = blankSheet({ width: columns * size.width, height: rows * size.height });
  pen.imageSmoothingQuality = "high";
  pen.font = "bold 16px monospace";
  pen.fillStyle = "#ffe680";
  pen.strokeStyle = "rgb(255 255 255 / 0.3)";
  for (const [index, cell] of cells.entries()) {
    stage.begin(map, screensOf(map));
    stage.notice(cell.view);
    if (cell.staring) stage.followNight(nightFor(map, cell));
    play(stage, cell);
    const [x, y] = [(index % columns) * size.width, Math.floor(index / columns) * size.height];
    const frame = document.querySelector("canvas") as HTMLCanvasElement;
    pen.drawImage(frame, x, y, size.width, size.height);
    if (cell.view.monitor) {
      const plan = USUAL_PLAN;
      pen.strokeRect(
        x + plan.x * scale,
        y + plan.y * scale,
        plan.width * scale,
        plan.height * scale,
      );
    }
    const unseen = stage.unseen > 0 ? ` (${stage.unseen} unseen)` : "";
    pen.fillText(cell.label + unseen, x + 14, y + size.height - 14);
  }
  return pen.canvas.toDataURL("image/jpeg", 0.92);
};

/** The first seed on which this cell's figure is the one to stare. */
function nightFor(map: GameMap, { view, staring }: Cell): NightSoFar {
  const mapArt = artFor(map, manifest.peek());
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const night = { setup: { seed, night: 6 }, log: new NightLog() };
    if (new Stares(mapArt, night).due(view)[0] === staring) return night;
  }
  throw new Error(`Nothing makes "${staring}" stare in "${view.camera}".`);
}

function play(stage: Stage, { view, before, turn, atMs }: Cell): void {
  stage.turnTo(turn);
  if (before) stage.draw(before, 0, FULL_EFFECTS);
  stage.draw(view, 0, FULL_EFFECTS);
  for (let leftMs = atMs; leftMs > 0; leftMs -= STEP_MS) {
    stage.draw(view, Math.min(leftMs, STEP_MS), FULL_EFFECTS);
  }
}
