import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { takeControls } from "../../input/controls.ts";
import type { Shift } from "../../modes/shift.ts";
import "../../ui/styles/post.css";
import "../../ui/styles/overlays.css";
import "../../ui/styles/upright.css";
import "../../ui/styles/night-cards.css";
import { debug } from "../address.ts";
import { TapeReview } from "../features.ts";
import { go, type NightStep, where } from "../flow.ts";
import { prepareForOffline } from "../offline.ts";
import { OptionsPage } from "../screens/options.tsx";
import { Trouble } from "../screens/trouble.tsx";
import { problems } from "../shelf.ts";
import { exposeToScripts } from "./debug-hook.ts";
import { IntroCard } from "./intro-card.tsx";
import { leave, PauseMenu } from "./pause-menu.tsx";
import { Post } from "./post.tsx";
import { ResultCard } from "./result-card.tsx";
import { useWatch } from "./use-watch.ts";
import type { Watch } from "./watch.ts";

/** Long enough for the pictures that the night needs first to arrive before the rest of the game. */
const PLAY_BEFORE_CACHING_MS = 3000;
const PLAYTEST_KEY = "F4";

function runWatch(watch: Watch): () => void {
  const stop = watch.run();
  const giveBack = takeControls({
    context: "night",
    press: (action) => action !== "choose" && action !== "back" && watch.press(action),
    release: (action) => watch.desk.release(action),
  });
  if (debug) exposeToScripts(watch);
  return () => {
    giveBack();
    stop();
  };
}

function listenToPage(shift: Shift, watch: Watch | null): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  const onVisibility = (): void => {
    if (document.hidden || document.visibilityState === "hidden") go({ type: "pause" });
    watch?.records.keep();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.code !== PLAYTEST_KEY || event.altKey || event.repeat || shift.mode !== "playtest")
      return;
    event.preventDefault();
    event.stopImmediatePropagation();
    leave(shift);
  };
  document.addEventListener("visibilitychange", onVisibility, { signal, capture: true });
  // In full screen the browser keeps Escape for itself, though the player pressed it to pause.
  const onFullScreen = (): void => {
    if (!document.fullscreenElement) go({ type: "pause" });
  };
  document.addEventListener("fullscreenchange", onFullScreen, { signal });
  addEventListener("pagehide", () => watch?.records.keep(), { signal });
  addEventListener("keydown", onKey, { signal, capture: true });
  return () => stop.abort();
}

function overlay(step: NightStep | null, shift: Shift, watch: Watch | null): JSX.Element | null {
  const back = (): void => go({ type: "back" });
  const { tape } = where.value;
  if (!watch || step === "intro") return <IntroCard shift={shift} ready={step === "intro"} />;
  if (step === "paused") return <PauseMenu watch={watch} />;
  if (step === "options") return <OptionsPage onBack={back} />;
  if (step === "over") return <ResultCard watch={watch} />;
  if (step !== "review" || !tape) return null;
  return (
    <div class="layer opaque">
      <TapeReview tape={tape} onExit={back} />
    </div>
  );
}

export function NightScreen({ shift }: { shift: Shift }): JSX.Element {
  const { step } = where.value;
  const { watch, setback } = useWatch(shift);
  const mapBroken = problems.value !== null && shift.mode !== "playtest";
  const running = step === "playing" && !setback && !mapBroken;

  useLayoutEffect(() => (watch && running ? runWatch(watch) : undefined), [watch, running]);
  useLayoutEffect(() => listenToPage(shift, watch), [watch]);
  useEffect(() => {
    if (!watch) return;
    if (debug && shift.resume) exposeToScripts(watch);
    const timer = setTimeout(prepareForOffline, PLAY_BEFORE_CACHING_MS);
    return () => clearTimeout(timer);
  }, [watch]);

  return (
    <div class="layer night">
      {watch && <Post watch={watch} inert={!running} />}
      {setback ? (
        <Trouble message={setback.message} onRetry={setback.retry} onBack={() => leave(shift)} />
      ) : (
        overlay(step, shift, watch)
      )}
    </div>
  );
}
