/** Asks for each button of a gamepad that the browser does not know. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ACTION_NAMES, ACTIONS } from "../input/actions.ts";
import { connectedPads, setAside } from "../input/gamepad.ts";
import { buttonLabel } from "../input/labels.ts";
import { PadLearner } from "../input/pad-learner.ts";
import { notify } from "./kit/notices.tsx";
import { closePopup, showPopup } from "./kit/popup.tsx";
import { keepLayout } from "./pad-layouts.ts";

/** The standard layout's numbers, with where each is on most pads. */
const WANTED: [button: number, place: string][] = [
  [0, "the bottom face button"],
  [1, "the right face button"],
  [2, "the left face button"],
  [3, "the top face button"],
  [4, "the left shoulder button"],
  [5, "the right shoulder button"],
  [6, "the left trigger"],
  [7, "the right trigger"],
  [9, "Start"],
  [8, "Select or Back"],
  [10, "the left stick, pressed in"],
  [11, "the right stick, pressed in"],
  [12, "up on the d-pad"],
  [13, "down on the d-pad"],
  [14, "left on the d-pad"],
  [15, "right on the d-pad"],
];

function jobOf(button: number): string {
  const action = ACTION_NAMES.find((name) => ACTIONS[name].buttons.includes(button));
  return action ? ACTIONS[action].label : "";
}

function finish(padId: string, { layout }: PadLearner): void {
  closePopup();
  if (Object.keys(layout).length === 0) return;
  const kept = keepLayout(padId, layout);
  notify(kept ? "The gamepad is set up." : "The gamepad is set up, for this visit only.");
}

function PadSetup({ padId, learner }: { padId: string; learner: PadLearner }): JSX.Element {
  const [step, setStep] = useState(0);
  useLayoutEffect(() => {
    let request = requestAnimationFrame(function onFrame(nowMs) {
      const pad = connectedPads().find(({ id }) => id === padId);
      if (pad) learner.watch(pad, nowMs);
      setStep(Math.min(learner.step, WANTED.length - 1));
      if (learner.done) finish(padId, learner);
      else request = requestAnimationFrame(onFrame);
    });
    setAside(padId);
    return () => {
      cancelAnimationFrame(request);
      setAside(null);
    };
  }, []);
  const [button, place] = WANTED[step];
  return (
    <>
      <p class="faint">The browser does not know where this gamepad's buttons are.</p>
      <div role="status">
        <h2>Press {place}</h2>
        <p>
          <kbd>{buttonLabel(button)}</kbd> {jobOf(button)} ({step + 1} of {WANTED.length})
        </p>
      </div>
      <div class="buttons">
        <button type="button" onClick={() => learner.skip()}>
          Skip
        </button>
        <button type="button" onClick={closePopup}>
          Cancel
        </button>
      </div>
      <small>A button that you have already used also skips. Options, Keys does this again.</small>
    </>
  );
}

export function setUpPad(pad: Gamepad): void {
  const buttons = WANTED.map(([button]) => button);
  const learner = new PadLearner(buttons, connectedPads().find(({ id }) => id === pad.id) ?? pad);
  showPopup("Set up the gamepad", <PadSetup key={learner} padId={pad.id} learner={learner} />);
}
