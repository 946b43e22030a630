import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { autopilot } from "../rules/autopilot.ts";
import { ARCADE_TICK_MS } from "../rules/mover.ts";
import type { Screen } from "./art/screen.ts";
import { mazeCalled } from "./mazes.ts";
import { Picture } from "./picture.tsx";
import { ChaseShow } from "./shows/chase-show.ts";

const MOST_TICKS_A_FRAME = 10;

function newDemo(seed: number): { show: ChaseShow; pilot: () => void } {
  const { maze, table } = mazeCalled();
  const show = new ChaseShow(maze, { seed, difficulty: 5, speed: 0.8, simple: false }, table);
  return { show, pilot: autopilot(show.game) };
}

/** The cabinet plays by itself, dim and silent, behind its menu. */
export function Attract(): JSX.Element {
  const demo = useRef<ReturnType<typeof newDemo> | null>(null);

  function paint(screen: Screen, elapsedMs: number): void {
    const { show, pilot } = (demo.current ??= newDemo(1));
    const { game } = show;
    const ticks = Math.min(MOST_TICKS_A_FRAME, Math.round(elapsedMs / ARCADE_TICK_MS));
    for (let tick = 0; tick < ticks && !screen.comfort.lessMotion && !game.outcome; tick++) {
      pilot();
      game.tick();
    }
    game.events.length = 0;
    if (game.outcome) demo.current = newDemo(game.setup.seed + 1);
    show.paint(screen);
    screen.wash("rgb(8 7 13 / 62%)");
  }

  return <Picture label="The chase, playing by itself" paint={paint} />;
}
