/** The rack of time cards, close up. Places are in the tiles of the story's floor plan. */
import type { Spot } from "../../rules/grid.ts";
import { HAT } from "../art/props.ts";
import type { Screen } from "../art/screen.ts";
import { paintSprite } from "../art/sprite.ts";

const INK = "#2a2230";
const STAMP = "#a01c1c";

function box(screen: Screen, corner: Spot, [across, down]: Spot, color: string): void {
  const [x, y] = screen.pixelOf(corner).map(Math.round);
  screen.pen.fillStyle = color;
  screen.pen.fillRect(x, y, across * screen.tilePixels, down * screen.tilePixels);
}

function paintCard(screen: Screen, column: number, badge: 41 | 42, punched: boolean): void {
  const top = punched ? 1 : 1.8;
  box(screen, [column - 3.3, top + 0.2], [7, 10], "#0c0a12");
  box(screen, [column - 3.5, top], [7, 10], badge === 41 ? "#98968e" : "#efdca8");
  screen.text(`BADGE ${badge}`, [column, top + 1.3], INK, 1.8);
  for (const rule of [2.5, 4.3, 6.1]) box(screen, [column - 2.9, top + rule], [5.8, 0.1], INK);
  screen.text("IN  12:00 AM", [column, top + 3.4], INK, 1.15);
  screen.text(
    `OUT ${punched ? " 6:00 AM" : "--:-- --"}`,
    [column, top + 5.2],
    punched ? STAMP : INK,
    1.15,
  );
  if (badge === 41)
    screen.text(punched ? "96,414 HOURS" : "11 YEARS AGO", [column, top + 7], INK, 1.15);
}

function paintCobweb(screen: Screen, [column, row]: Spot): void {
  const strand = (radians: number, tiles: number): Spot => [
    column + Math.cos(radians) * tiles,
    row + Math.sin(radians) * tiles,
  ];
  const spokes = [0, 0.5, 1.05, 1.57];
  for (const radians of spokes) screen.line([[column, row], strand(radians, 1.9)], "#d8d8d0", 0.5);
  for (const tiles of [0.8, 1.5]) {
    screen.line(
      spokes.map((radians) => strand(radians, tiles)),
      "#d8d8d0",
      0.5,
    );
  }
}

function paintHat(screen: Screen, corner: Spot): void {
  const [x, y] = screen.pixelOf(corner).map(Math.round);
  const dot = Math.round(screen.dotPixels * 4);
  screen.pen.setTransform(dot, 0, 0, dot, x, y);
  paintSprite(screen.pen, HAT);
  screen.pen.resetTransform();
}

/** `punched` counts the cards punched out: badge 41's first. */
export function paintTimeCards(screen: Screen, punched: number): void {
  box(screen, [4, 0], [20, 14], "#54566a");
  box(screen, [4.3, 0.3], [19.4, 13.4], "#262636");
  paintCard(screen, 9.3, 41, punched >= 1);
  paintCard(screen, 18.7, 42, punched >= 2);
  if (punched === 0) paintCobweb(screen, [4.3, 0.3]);
  box(screen, [4, 10.4], [20, 3.6], "#7c4620");
  box(screen, [4, 10.4], [20, 0.3], "#c07a34");
  screen.text("ALL STAFF MUST PUNCH OUT", [14, 12.4], "#efc58a", 1.4);
  if (punched >= 2) paintHat(screen, [16.1, 7.8]);
}
