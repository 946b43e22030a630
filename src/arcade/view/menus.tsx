/** The pages on the tube between games. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ACTIONS, actionsIn } from "../../input/actions.ts";
import { resetKeys } from "../../input/bindings.ts";
import { defaultOptions } from "../../save/options.ts";
import { KeyOptions } from "../../ui/key-options.tsx";
import { Choice, percent, Slider } from "../../ui/kit/fields.tsx";
import { Menu, Page } from "../../ui/kit/menu.tsx";
import { ScoreTable } from "../../ui/kit/score-table.tsx";
import { options } from "../../ui/player.ts";
import { ResetButton, takeOptions } from "../../ui/replace-options.tsx";
import { ESCAPE_SIZES, type EscapeSize } from "../rules/escape.ts";
import { pose } from "./art/figures.ts";
import { EXIT_DOOR, PIZZA } from "./art/props.ts";
import { Attract } from "./attract.tsx";
import { Decal } from "./cabinet/decal.tsx";
import {
  chooseMaze,
  escapeTable,
  mazeCalled,
  mazes,
  setArcadeOptions,
  strayTables,
} from "./mazes.ts";

export type GameName = "chase" | "escape";

const SIZES = Object.keys(ESCAPE_SIZES) as EscapeSize[];
const ARCADE_ACTIONS = actionsIn("arcade");

function MazeChoice(): JSX.Element {
  return (
    <Choice
      label="Maze"
      value={mazeCalled(options.value.arcade.maze).table}
      choices={mazes.value.map(({ table, name }) => [table, name])}
      onChange={chooseMaze}
    />
  );
}

/** Pause, mute and full screen belong to the whole game, so the cabinet leaves them. */
function resetOptions(): void {
  const own = ARCADE_ACTIONS.filter((action) => !ACTIONS[action].contexts.includes("menu"));
  const keys = resetKeys(options.value.keys, own);
  takeOptions(
    { ...options.value, arcade: defaultOptions().arcade, keys },
    "The cabinet's options and keys are back at their defaults.",
  );
}

function ArcadeOptions({ onBack }: { onBack: () => void }): JSX.Element {
  const { difficulty, speed, simple } = options.value.arcade;
  return (
    <Page title="Chase options" onBack={onBack} actions={<ResetButton onReset={resetOptions} />}>
      <Slider
        label="Difficulty"
        min={0}
        max={10}
        value={difficulty}
        onChange={(value) => setArcadeOptions({ difficulty: value })}
      />
      <Slider
        label="Speed"
        min={0.5}
        max={2}
        step={0.1}
        format={percent}
        value={speed}
        onChange={(value) => setArcadeOptions({ speed: value })}
      />
      <Choice
        label="Chasers"
        value={simple}
        choices={[
          [false, "a search each"],
          [true, "simple"],
        ]}
        onChange={(value) => setArcadeOptions({ simple: value })}
      />
      <MazeChoice />
      <h2>Keys</h2>
      <KeyOptions actions={ARCADE_ACTIONS} />
    </Page>
  );
}

function TopTens({ onBack }: { onBack: () => void }): JSX.Element {
  const [table, setTable] = useState(mazeCalled(options.value.arcade.maze).table);
  const chases = mazes.value.map((maze) => [maze.table, `Chase: ${maze.name}`] as const);
  const strays = strayTables().map(
    (key, index) => [key, `Chase: earlier maze ${index + 1}`] as const,
  );
  const escapes = SIZES.map((size) => [escapeTable(size), `Escape: ${size}`] as const);
  return (
    <Page title="Top ten" onBack={onBack}>
      <Choice
        label="Game"
        value={table}
        choices={[...chases, ...strays, ...escapes]}
        onChange={setTable}
      />
      <ScoreTable table={table} timed={escapes.some(([key]) => key === table)} />
    </Page>
  );
}

interface MenusProps {
  /** The game whose button has the focus. */
  first: GameName;
  onPlay: (game: GameName) => void;
  onPickMaze: () => void;
  onExit: () => void;
}

export function Menus({ first, onPlay, onPickMaze, onExit }: MenusProps): JSX.Element {
  const [page, setPage] = useState<"games" | "options" | "scores">("games");
  if (page === "options") return <ArcadeOptions onBack={() => setPage("games")} />;
  if (page === "scores") return <TopTens onBack={() => setPage("games")} />;

  const playButton = (game: GameName, pitch: string): JSX.Element => (
    <button type="button" data-first={game === first || undefined} onClick={() => onPlay(game)}>
      <span class="arcade-cast">
        <Decal
          sprite={game === "chase" ? pose("bear", "right", 1) : pose("bear", "right", 0, "eyes")}
        />
        <Decal sprite={pose("guard", "right", 2)} />
        <Decal sprite={game === "chase" ? PIZZA : EXIT_DOOR} />
      </span>
      <b>{game}</b> <small>{pitch}</small>
    </button>
  );
  const others = [
    ["Top ten", () => setPage("scores")],
    ["Options", () => setPage("options")],
    ["Open a maze", onPickMaze],
    ["Leave", onExit],
  ] as const;

  return (
    <>
      <Attract />
      <Menu label="Arcade" class="arcade-menu" onBack={onExit}>
        <h1>Free play</h1>
        <div class="arcade-games">
          <div>
            {playButton("chase", "Clear the floor. Dodge the band.")}
            <MazeChoice />
          </div>
          <div>
            {playButton("escape", "Find the exit by flashlight.")}
            <Choice
              label="Size"
              value={options.value.arcade.escapeSize}
              choices={SIZES.map((size) => [size, size])}
              onChange={(escapeSize) => setArcadeOptions({ escapeSize })}
            />
          </div>
        </div>
        <div class="buttons">
          {others.map(([label, onClick]) => (
            <button key={label} type="button" onClick={onClick}>
              {label}
            </button>
          ))}
        </div>
      </Menu>
    </>
  );
}
