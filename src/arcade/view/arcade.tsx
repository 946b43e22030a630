/** The arcade's one entry point. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { pollGamepads } from "../../input/gamepad.ts";
import { onFileDrop, pickFile } from "../../ui/kit/files.ts";
import { notifyTrouble } from "../../ui/kit/notices.tsx";
import { options } from "../../ui/player.ts";
import { drawSeed } from "../../ui/seeds.ts";
import { Cabinet } from "./cabinet/cabinet.tsx";
import { escapeTable, mazeCalled, openMaze } from "./mazes.ts";
import { type GameName, Menus } from "./menus.tsx";
import { Play } from "./play.tsx";
import { ArcadeLoop } from "./arcade-loop.ts";
import { ChaseShow } from "./shows/chase-show.ts";
import { EscapeShow } from "./shows/escape-show.ts";
import type { Show } from "./shows/show.ts";
import { StoryShow } from "./shows/story-show.ts";
import "./tube.css";

export type ArcadeStart =
  | { kind: "menu" }
  | { kind: "chase" | "escape"; seed: number | undefined; debug: "manual" | "live" | null }
  | { kind: "maze"; file: File }
  | { kind: "story"; night: number };

interface ArcadeProps {
  start: ArcadeStart;
  onExit: () => void;
}

function showOf(game: GameName, seed = drawSeed()): Show {
  const { maze: id, escapeSize, difficulty, speed, simple } = options.peek().arcade;
  if (game === "escape") return new EscapeShow(escapeSize, seed, escapeTable(escapeSize));
  const { maze, table } = mazeCalled(id);
  return new ChaseShow(maze, { seed, difficulty, speed, simple }, table);
}

function exposeToScripts(loop: ArcadeLoop): void {
  const untilSix = {
    view: () => ({ ...loop.show.game.view(), paused: loop.state.peek() === "paused" }),
    advance(seconds: number): void {
      pollGamepads();
      loop.advance(seconds);
    },
  };
  Object.assign(window, { untilSix });
}

function StoryRound({ night, onExit }: { night: number; onExit: () => void }): JSX.Element {
  const [loop] = useState(() => new ArcadeLoop(new StoryShow(night), false));
  return (
    <Cabinet program="story">
      <Play loop={loop} onAgain={onExit} onLeave={onExit} />
    </Cabinet>
  );
}

function FreePlay({ start, onExit }: ArcadeProps): JSX.Element {
  const direct = "debug" in start ? start : null;
  const begin = (name: GameName, seed?: number): ArcadeLoop =>
    new ArcadeLoop(showOf(name, seed), direct?.debug === "manual");
  const [game, setGame] = useState<GameName>(direct?.kind ?? "chase");
  const [loop, setLoop] = useState(() => direct && begin(direct.kind, direct.seed));

  function play(name: GameName, seed?: number): void {
    setGame(name);
    setLoop(begin(name, seed));
  }

  function open(file: File | null): void {
    if (!file) return;
    openMaze(file).then((good) => good && play("chase", direct?.seed), notifyTrouble);
  }

  useLayoutEffect(() => {
    if (start.kind === "maze") open(start.file);
    return onFileDrop(open);
  }, []);

  useLayoutEffect(() => {
    if (loop && direct?.debug) exposeToScripts(loop);
  }, [loop]);

  const pick = (): void => void pickFile(".txt,.lay,text/plain").then(open);
  return (
    <Cabinet program={game}>
      {loop ? (
        <Play key={loop} loop={loop} onAgain={() => play(game)} onLeave={() => setLoop(null)} />
      ) : (
        <Menus first={game} onPlay={play} onPickMaze={pick} onExit={onExit} />
      )}
    </Cabinet>
  );
}

export function Arcade({ start, onExit }: ArcadeProps): JSX.Element {
  return start.kind === "story" ? (
    <StoryRound key={start} night={start.night} onExit={onExit} />
  ) : (
    <FreePlay key={start} start={start} onExit={onExit} />
  );
}
