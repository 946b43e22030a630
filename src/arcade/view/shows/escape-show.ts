import { clamp } from "../../../core/clamp.ts";
import { Random } from "../../../core/random.ts";
import { stopwatchLabel } from "../../../core/time.ts";
import { Escape, type EscapeSize } from "../../rules/escape.ts";
import type { Spot } from "../../rules/grid.ts";
import { Darkness } from "../art/darkness.ts";
import { type Figure, pose, walking } from "../art/figures.ts";
import { EXIT_DOOR } from "../art/props.ts";
import type { Screen } from "../art/screen.ts";
import { CELLAR_DECOR, Walls } from "../art/walls.ts";
import { TUNES } from "../sound/tunes.ts";
import type { Result, Show, Status } from "./show.ts";

const BAND: Figure[] = ["bear", "rabbit", "chicken", "fox"];
/** A lurker is gone by the time the guard is this close. */
const LURKER_SHY_TILES = 3;
const EXIT_COLOR = "#46d9c4";

export class EscapeShow implements Show {
  readonly title = "Escape";
  readonly quitLabel = "Give up";
  readonly game: Escape;
  private readonly table: string;
  private readonly walls: Walls;
  private readonly darkness: Darkness;
  /** The band stands in some of the dead ends. It is scenery, and does no harm. */
  private readonly lurkers: Map<Figure, Spot>;

  constructor(size: EscapeSize, seed: number, table: string) {
    this.game = new Escape(size, seed);
    this.table = table;
    const { grid, exit, guard } = this.game;
    this.walls = new Walls(grid, CELLAR_DECOR);
    this.darkness = new Darkness(grid);
    const deadEnds = grid.guardGraph.neighbors.flatMap((ways, tile) => {
      return ways.length === 1 && tile !== exit && tile !== guard.tile ? [grid.spotOf(tile)] : [];
    });
    const haunts = new Random(seed, "lurkers").shuffled(deadEnds).slice(0, BAND.length);
    this.lurkers = new Map(haunts.map((spot, index) => [BAND[index], spot]));
  }

  paint(screen: Screen): void {
    const { grid, guard, exit, outcome, footprints, wayOut } = this.game;
    screen.frame(grid, { focus: guard.spot, leastTile: outcome ? 0 : 28, rows: 15 });
    screen.walls(this.walls);
    screen.pen.fillStyle = "#c9b98a";
    screen.eachTileInView(grid, (tile, spot) => footprints.has(tile) && screen.dot(spot, 1.4));
    if (!outcome) this.paintNight(screen);
    screen.line(
      wayOut.map((tile) => grid.spotOf(tile)),
      EXIT_COLOR,
      3,
    );
    screen.sprite(EXIT_DOOR, [grid.spotOf(exit)[0] - 0.15, grid.spotOf(exit)[1]]);
    screen.sprite(walking("guard", guard), guard.spot);
    this.paintSignpost(screen);
  }

  status(): Status {
    const { playedMs, size, seed } = this.game;
    return {
      readouts: [
        ["Time", stopwatchLabel(playedMs / 1000)],
        ["Size", size],
        ["Maze", String(seed)],
      ],
    };
  }

  music(): ReturnType<Show["music"]> {
    return { tune: TUNES.escape, pace: 1 };
  }

  result(): Result {
    const { outcome, playedMs, seed, wayOut } = this.game;
    if (outcome !== "escaped") {
      return { heading: "The way out", detail: `${wayOut.length - 1} steps from where you stood.` };
    }
    return {
      heading: "You got out",
      detail: `Your time: ${stopwatchLabel(playedMs / 1000)}`,
      table: this.table,
      timed: true,
      entry: { points: 0, seconds: playedMs / 1000, marks: [`maze ${seed}`] },
    };
  }

  private paintNight(screen: Screen): void {
    const { grid, guard, exit } = this.game;
    const { darkness } = this;
    this.paintLurkers(screen, "usual");
    darkness.cover(screen, 1, () => {
      darkness.remember(screen, 0.3);
      darkness.spill(guard.spot, 5.5);
      darkness.glow(grid.spotOf(exit), 2.5);
      darkness.flashlight(screen, guard.spot, guard.heading);
    });
    this.paintLurkers(screen, "eyes");
  }

  private paintLurkers(screen: Screen, mood: "usual" | "eyes"): void {
    const [column, row] = this.game.guard.spot;
    for (const [figure, spot] of this.lurkers) {
      const margin = Math.hypot(spot[0] - column, spot[1] - row) - LURKER_SHY_TILES;
      if (margin <= 0) this.lurkers.delete(figure);
      screen.pen.globalAlpha = clamp(margin, 0, 1) * (mood === "eyes" ? 0.6 : 1);
      screen.sprite(pose(figure, "down", 0, mood), spot);
    }
    screen.pen.globalAlpha = 1;
  }

  /** While the exit is out of view, a word at the edge shows where it lies. */
  private paintSignpost(screen: Screen): void {
    const [column, row] = this.game.grid.spotOf(this.game.exit);
    const [x, y] = screen.pixelOf([column, row]);
    const [pastRight, pastBottom] = [x - screen.size[0], y - screen.size[1]].map(
      (pixels) => pixels / screen.tilePixels,
    );
    if (pastRight < 0 && pastBottom < 0) return;
    const spot: Spot = [column - Math.max(0, pastRight + 1.5), row - Math.max(0, pastBottom + 0.7)];
    screen.text(pastRight > pastBottom ? "EXIT >" : "EXIT v", spot, EXIT_COLOR, 0.9);
  }
}
