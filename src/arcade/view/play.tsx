/** A game on the tube, with its readouts, its pause and its end. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { takeControls } from "../../input/controls.ts";
import { Menu } from "../../ui/kit/menu.tsx";
import { ScoreName, ScoreTable } from "../../ui/kit/score-table.tsx";
import { controlLabel } from "../../ui/player.ts";
import type { Spot } from "../rules/grid.ts";
import { pose } from "./art/figures.ts";
import type { Screen } from "./art/screen.ts";
import { Decal } from "./cabinet/decal.tsx";
import { Picture } from "./picture.tsx";
import type { ArcadeLoop } from "./arcade-loop.ts";
import { listenToSwipes } from "./swipes.ts";

interface PlayProps {
  loop: ArcadeLoop;
  onAgain: () => void;
  onLeave: () => void;
}

/** Pauses when the player looks away, and keeps the score of a game that is walked out on. */
function attend(loop: ArcadeLoop): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  const giveBack = takeControls(loop);
  document.addEventListener("visibilitychange", () => document.hidden && loop.pause(), {
    signal,
  });
  addEventListener("blur", () => loop.pause(), { signal });
  addEventListener("pagehide", () => loop.record(), { signal });
  return () => {
    stop.abort();
    giveBack();
    loop.record();
  };
}

function Readouts({ loop }: { loop: ArcadeLoop }): JSX.Element {
  const { readouts, lives } = loop.status.value;
  const skipKey = controlLabel("maze-stop");
  return (
    <div class="arcade-readouts">
      {readouts.map(([label, value]) => (
        <span key={label}>
          {label} <b>{value}</b>
        </span>
      ))}
      {lives !== undefined && (
        <span class="arcade-lives" role="img" aria-label={`Lives: ${lives}`}>
          {Array.from({ length: lives }, (_, life) => (
            <Decal key={life} sprite={pose("guard", "down")} />
          ))}
        </span>
      )}
      {!loop.show.result() && (
        <button type="button" onClick={() => loop.quit()}>
          Skip {skipKey && <kbd>{skipKey}</kbd>}
        </button>
      )}
    </div>
  );
}

function Words({ loop }: { loop: ArcadeLoop }): JSX.Element {
  const { banner, caption } = loop.status.value;
  return (
    <div aria-live="polite">
      {banner && <p class="arcade-banner">{banner}</p>}
      {caption && <p class="arcade-caption">{caption}</p>}
    </div>
  );
}

function Paused({ loop }: { loop: ArcadeLoop }): JSX.Element {
  const resume = (): void => loop.resume();
  return (
    <Menu label="Paused" class="card" modal onBack={resume} onPause={resume}>
      <h1>Paused</h1>
      <div class="buttons">
        <button type="button" class="primary" onClick={resume}>
          Resume
        </button>
        <button type="button" onClick={() => loop.quit()}>
          {loop.show.quitLabel}
        </button>
      </div>
    </Menu>
  );
}

function Over({ loop, onAgain, onLeave }: PlayProps): JSX.Element | null {
  const result = loop.show.result();
  useLayoutEffect(() => {
    if (!result) onLeave();
  }, []);
  if (!result) return null;
  const { heading, detail, table, timed } = result;
  return (
    <Menu
      label={heading}
      class={table ? "card arcade-result" : "arcade-strip"}
      mustRead
      onBack={onLeave}
    >
      <h1>{heading}</h1>
      <p>{detail}</p>
      {loop.score && <ScoreName score={loop.score} />}
      {table && <ScoreTable table={table} fresh={loop.score} timed={timed} />}
      <div class="buttons">
        <button type="button" class="primary" data-first onClick={onAgain}>
          Play again
        </button>
        <button type="button" onClick={onLeave}>
          Menu
        </button>
      </div>
    </Menu>
  );
}

export function Play(props: PlayProps): JSX.Element {
  const { loop } = props;
  const { show } = loop;
  const field = useRef<HTMLDivElement>(null);
  /** As parts of the picture's width and height. */
  const guardAt = useRef<Spot>([0.5, 0.5]);

  useLayoutEffect(() => attend(loop), [loop]);
  useLayoutEffect(() => {
    const surface = field.current as HTMLElement;
    const onPage = (): Spot => {
      const { left, top, width, height } = surface.getBoundingClientRect();
      return [left + guardAt.current[0] * width, top + guardAt.current[1] * height];
    };
    return listenToSwipes(surface, onPage, (heading) => show.game.guard.dash(heading));
  }, [show]);

  function paint(screen: Screen, elapsedMs: number): void {
    loop.frame(elapsedMs);
    show.paint(screen);
    const [x, y] = screen.pixelOf(show.game.guard.spot);
    guardAt.current = [x / screen.size[0], y / screen.size[1]];
  }

  const state = loop.state.value;
  return (
    <div class="arcade-play">
      <div class="arcade-game" inert={state !== "playing"}>
        <Readouts loop={loop} />
        <div class="arcade-field" ref={field}>
          <Picture label={show.title} paint={paint} />
        </div>
        <Words loop={loop} />
      </div>
      {state === "paused" && <Paused loop={loop} />}
      {state === "over" && <Over {...props} />}
    </div>
  );
}
