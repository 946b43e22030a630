import { Chase, type ChaseSetup, PHASE_MS, POINTS } from "../../rules/chase.ts";
import type { Chaser } from "../../rules/chaser.ts";
import type { Spot } from "../../rules/grid.ts";
import type { ChaserKind, Maze } from "../../rules/maze.ts";
import { type Mood, pose, walking } from "../art/figures.ts";
import { PIZZA } from "../art/props.ts";
import type { Screen } from "../art/screen.ts";
import { type Sprite, turned } from "../art/sprite.ts";
import { LEVEL_DECORS, Walls } from "../art/walls.ts";
import { TUNES } from "../sound/tunes.ts";
import { CHASER_COLORS, Radar } from "./radar.ts";
import type { Result, Show, Status } from "./show.ts";

const FADING_MS = 1500;
/** Half of a blink, which makes two a second. */
const BLINK_MS = 250;
const BITE_SHOWN_MS = 900;
const FREEZE_MS = 450;
const PELLET_COLOR = "#ffe9b0";

/** So that plans through one corridor lie side by side. */
const LANES: Record<ChaserKind, number> = {
  bear: -0.3,
  rabbit: -0.1,
  chicken: 0.1,
  fox: 0.3,
  spare: 0,
};

const UPRIGHT = pose("guard", "down");
const SPIN = [UPRIGHT, turned(UPRIGHT), turned(turned(UPRIGHT)), turned(turned(turned(UPRIGHT)))];

function moodOf({ frightMs }: Chaser, noFlashes: boolean): Mood {
  if (frightMs === 0) return "usual";
  const lit = noFlashes || Math.floor(frightMs / BLINK_MS) % 2 === 1;
  return frightMs < FADING_MS && lit ? "fading" : "frightened";
}

export class ChaseShow implements Show {
  readonly title = "Chase";
  readonly quitLabel = "End the game";
  readonly game: Chase;
  private readonly table: string;
  private drawn: { walls: Walls; radar: Radar; rubble: number } | null = null;

  constructor(maze: Maze, setup: ChaseSetup, table: string) {
    this.game = new Chase(maze, setup);
    this.table = table;
  }

  cheat(on: boolean): void {
    this.game.cheat(on);
  }

  paint(screen: Screen): void {
    const { grid, guard, cheating, phase, phaseMs, lastBite, playedMs } = this.game;
    const { walls, radar } = this.scenery();
    screen.frame(grid, { focus: guard.spot, leastTile: 14, rows: 22 });
    screen.walls(walls);
    this.paintFood(screen);
    if (cheating) this.paintPlans(screen);
    const alone = phase === "cleared" || (phase === "caught" && phaseMs > FREEZE_MS);
    this.paintGuard(screen);
    if (!alone) for (const chaser of this.game.chasers) this.paintChaser(screen, chaser);
    if (lastBite && playedMs - lastBite.atMs < BITE_SHOWN_MS && !alone) {
      const [column, row] = lastBite.spot;
      screen.text(String(POINTS.chaser), [column, row - 1], "#d6fff4", 1.3);
    }
    if (screen.scrolls) radar.paint(screen);
  }

  status(): Status {
    const { score, level, lives, phase, pellets, cheating, cheated } = this.game;
    const readouts: Status["readouts"] = [
      ["Score", String(score).padStart(5, "0")],
      ["Level", String(level)],
      ["Left", String(pellets.size)],
    ];
    if (cheated) readouts.push([cheating ? "Cheat" : "Unranked", cheating ? "on" : ""]);
    const banners = { ready: "Ready!", cleared: `Clear! +${POINTS.life * lives}` };
    return { readouts, lives, banner: banners[phase as keyof typeof banners] };
  }

  music(): ReturnType<Show["music"]> {
    const { phase, chasers, pace, setup } = this.game;
    if (phase !== "playing") return null;
    const frightened = chasers.some(({ frightMs }) => frightMs > 0);
    return { tune: frightened ? TUNES.fright : TUNES.chase, pace: pace / setup.speed };
  }

  result(): Result {
    const { score, level, playedMs, cheated, setup } = this.game;
    const marks = [`level ${level}`, `difficulty ${setup.difficulty}`];
    if (setup.speed !== 1) marks.push(`speed ${Math.round(setup.speed * 100)}%`);
    if (setup.simple) marks.push("simple");
    const note = cheated ? " A cheated game is not ranked." : "";
    return {
      heading: "Game over",
      detail: `${score.toLocaleString()} points on level ${level}.${note}`,
      table: this.table,
      entry:
        cheated || score === 0 ? undefined : { points: score, seconds: playedMs / 1000, marks },
    };
  }

  private scenery(): { walls: Walls; radar: Radar } {
    const { grid, level, rubble } = this.game;
    if (this.drawn?.walls.grid !== grid) {
      const walls = new Walls(grid, LEVEL_DECORS[(level - 1) % LEVEL_DECORS.length]);
      this.drawn = { walls, radar: new Radar(this.game), rubble: 0 };
    }
    for (const tile of rubble.slice(this.drawn.rubble)) this.drawn.walls.forget(tile);
    this.drawn.rubble = rubble.length;
    return this.drawn;
  }

  private paintFood(screen: Screen): void {
    const { grid, pellets, superPellets } = this.game;
    screen.pen.fillStyle = PELLET_COLOR;
    screen.eachTileInView(grid, (tile, spot) => {
      if (pellets.has(tile)) screen.dot(spot, 2);
      else if (superPellets.has(tile)) screen.sprite(PIZZA, [spot[0], spot[1] + screen.bob()]);
    });
  }

  private paintPlans(screen: Screen): void {
    for (const { kind, spot, next, plan, awayMs } of this.game.chasers) {
      if (awayMs > 0) continue;
      const spots = [spot, ...[next, ...plan].map((tile) => this.game.grid.spotOf(tile))];
      const inLane = spots.map((each) => each.map((at) => at + LANES[kind]) as Spot);
      screen.line(inLane, CHASER_COLORS[kind], 1);
    }
  }

  private paintGuard(screen: Screen): void {
    const { guard, phase, phaseMs } = this.game;
    if (phase === "cleared") {
      return screen.sprite(UPRIGHT, [guard.spot[0], guard.spot[1] + screen.bob() * 2]);
    }
    if (phase !== "caught" || phaseMs < FREEZE_MS) {
      return this.paintWrapped(screen, walking("guard", guard), guard.spot);
    }
    const gone = Math.min(1, (phaseMs - FREEZE_MS) / (PHASE_MS.caught - FREEZE_MS - 200));
    const turns = screen.comfort.lessMotion ? 0 : Math.floor(gone * 8);
    screen.sprite(SPIN[turns % 4], guard.spot, 1 - gone);
  }

  private paintChaser(screen: Screen, chaser: Chaser): void {
    const mood = chaser.awayMs > 0 ? "eyes" : moodOf(chaser, screen.comfort.noFlashes);
    screen.pen.globalAlpha = chaser.solid ? 1 : 0.45;
    this.paintWrapped(screen, walking(chaser.kind, chaser, mood), chaser.spot);
    screen.pen.globalAlpha = 1;
  }

  /** Someone in a tunnel shows in part at both of its ends. */
  private paintWrapped(screen: Screen, sprite: Sprite, spot: Spot): void {
    const { width, height } = this.game.grid;
    const other = [width, height].map((side, axis) => {
      return spot[axis] + (spot[axis] < 0 ? side : spot[axis] > side - 1 ? -side : 0);
    }) as Spot;
    if (other[0] === spot[0] && other[1] === spot[1]) return screen.sprite(sprite, spot);
    const { pen, tilePixels } = screen;
    pen.save();
    pen.beginPath();
    pen.rect(...screen.pixelOf([-0.5, -0.5]), width * tilePixels, height * tilePixels);
    pen.clip();
    for (const end of [spot, other]) screen.sprite(sprite, end);
    pen.restore();
  }
}
