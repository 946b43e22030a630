import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { takeControls } from "../../input/controls.ts";
import type { NightRequest } from "../../modes/night-request.ts";
import "../../ui/styles/office.css";
import "../../ui/styles/overlays.css";
import "../../ui/styles/upright.css";
import "../../ui/styles/night-cards.css";
import { debug } from "../address.ts";
import { TapeReview } from "../features.ts";
import { go, type NightStep, where } from "../flow.ts";
import { rememberNight } from "../history.ts";
import { prepareForOffline } from "../offline.ts";
import { OptionsPage } from "../screens/options.tsx";
import { Trouble } from "../screens/trouble.tsx";
import { problems } from "../shelf.ts";
import { exposeToScripts } from "./debug-hook.ts";
import { IntroCard } from "./intro-card.tsx";
import { leave, PauseMenu } from "./pause-menu.tsx";
import { Office } from "./office.tsx";
import { ResultCard } from "./result-card.tsx";
import { useNightLoop } from "./use-night-loop.ts";
import { usePauseOnBlur } from "./use-pause-on-blur.ts";
import type { NightLoop } from "./night-loop.ts";

/** Long enough for the pictures that the night needs first to arrive before the rest of the game. */
const PLAY_BEFORE_CACHING_MS = 3000;
const PLAYTEST_KEY = "F4";

function runLoop(loop: NightLoop): () => void {
  const stop = loop.run();
  const giveBack = takeControls({
    context: "night",
    press: (action) => action !== "choose" && action !== "back" && loop.press(action),
    release: (action) => loop.controls.release(action),
  });
  if (debug) exposeToScripts(loop);
  return () => {
    giveBack();
    stop();
  };
}

function listenToPage(request: NightRequest, loop: NightLoop | null): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  const onVisibility = (): void => {
    if (document.hidden || document.visibilityState === "hidden") go({ type: "pause" });
    loop?.records.keep();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.code !== PLAYTEST_KEY || event.altKey || event.repeat || request.mode !== "playtest")
      return;
    event.preventDefault();
    event.stopImmediatePropagation();
    leave(request);
  };
  document.addEventListener("visibilitychange", onVisibility, { signal, capture: true });
  // In full screen the browser keeps Escape for itself, though the player pressed it to pause.
  const onFullScreen = (): void => {
    if (!document.fullscreenElement) go({ type: "pause" });
  };
  document.addEventListener("fullscreenchange", onFullScreen, { signal });
  addEventListener("pagehide", () => loop?.records.keep(), { signal });
  addEventListener("keydown", onKey, { signal, capture: true });
  return () => stop.abort();
}

function remember({ live }: NightLoop): void {
  const { request, night } = live;
  const unfinished = request.mode === "direct" && !night.outcome;
  rememberNight(unfinished ? { ...request, resume: live.tape() } : null);
}

function overlay(
  step: NightStep | null,
  request: NightRequest,
  loop: NightLoop | null,
): JSX.Element | null {
  const back = (): void => go({ type: "back" });
  const { tape } = where.value;
  if (!loop || step === "intro") return <IntroCard request={request} ready={step === "intro"} />;
  if (step === "paused") return <PauseMenu loop={loop} />;
  if (step === "options") return <OptionsPage onBack={back} />;
  if (step === "over") return <ResultCard loop={loop} />;
  if (step !== "review" || !tape) return null;
  return (
    <div class="layer opaque">
      <TapeReview tape={tape} onExit={back} />
    </div>
  );
}

export function NightScreen({ request }: { request: NightRequest }): JSX.Element {
  const { step } = where.value;
  const { loop, setback } = useNightLoop(request);
  const mapBroken = problems.value !== null && request.mode !== "playtest";
  const running = step === "playing" && !setback && !mapBroken;

  useLayoutEffect(() => (loop && running ? runLoop(loop) : undefined), [loop, running]);
  usePauseOnBlur(step);
  useLayoutEffect(() => listenToPage(request, loop), [loop]);
  useLayoutEffect(() => (loop ? () => remember(loop) : undefined), [loop]);
  useEffect(() => {
    if (!loop) return;
    if (debug && request.resume) exposeToScripts(loop);
    const timer = setTimeout(prepareForOffline, PLAY_BEFORE_CACHING_MS);
    return () => clearTimeout(timer);
  }, [loop]);

  return (
    <div class="layer night">
      {loop && <Office loop={loop} inert={!running} />}
      {setback ? (
        <Trouble message={setback.message} onRetry={setback.retry} onBack={() => leave(request)} />
      ) : (
        overlay(step, request, loop)
      )}
    </div>
  );
}
