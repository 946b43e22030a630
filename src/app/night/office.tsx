import type { JSX } from "preact";
import { nightTitle } from "../../modes/night-request.ts";
import { Captions } from "../../ui/hud/captions.tsx";
import { ToolMeters, ToolOverlays, ToolStrip } from "../../tool-ui/hud.tsx";
import { holdWhilePressed } from "../../ui/hud/hold.ts";
import { LessonCard } from "../../ui/hud/lesson-card.tsx";
import { Meters } from "../../ui/hud/meters.tsx";
import { SixAm } from "../../ui/hud/six-am.tsx";
import { Subtitle } from "../../ui/hud/subtitle.tsx";
import { Xray } from "../../tool-ui/xray.tsx";
import { options } from "../../ui/player.ts";
import { soundFailed } from "../devices.ts";
import { where } from "../flow.ts";
import { stageHost } from "./night-assets.ts";
import type { NightLoop } from "./night-loop.ts";
import { usePlanCover } from "./plan-cover.ts";

/** The pointer turns the guard fully before it reaches the edge, where the buttons are. */
const POINTER_REACH = 1.5;
const DRAG_REACH = 5;

function mountStage(element: HTMLElement | null): void {
  element?.append(stageHost);
}

function Picture({ loop: { stage, live } }: { loop: NightLoop }): JSX.Element {
  let draggedFromX = 0;
  function onPointerMove(event: PointerEvent): void {
    if (live.view.peek().monitor || !event.isPrimary) return;
    const element = event.currentTarget as HTMLElement;
    const { left, width } = element.getBoundingClientRect();
    if (event.pointerType === "mouse") {
      stage.turnTo((((event.clientX - left) / width) * 2 - 1) * POINTER_REACH);
      element.style.cursor = stage.buttonAt(event.clientX, event.clientY) ? "pointer" : "";
    } else {
      stage.turnTo(stage.turn - ((event.clientX - draggedFromX) / width) * DRAG_REACH);
      draggedFromX = event.clientX;
    }
  }
  function onPointerDown(event: PointerEvent): void {
    if (event.isPrimary) draggedFromX = event.clientX;
    const button = stage.buttonAt(event.clientX, event.clientY);
    if (button) holdWhilePressed(event, `${button.kind}-${button.door}`);
  }
  return <div class="picture" ref={mountStage} {...{ onPointerMove, onPointerDown }} />;
}

function Hud({ loop }: { loop: NightLoop }): JSX.Element | null {
  const { live, telephone } = loop;
  const { map, setup } = live.night;
  const { tools } = loop.controls;
  const view = live.view.value;
  const { captions, muted, mono, master, effects } = options.value;
  const unheard = muted || master * effects === 0 || soundFailed.value || loop.needsCaptions();
  const captioned = captions || mono || unheard;
  const lesson = loop.lesson.value;
  usePlanCover(loop.stage, view.monitor);
  if (view.outcome === "survived") return where.value.step === "playing" ? <SixAm /> : null;
  if (view.outcome) return null;
  return (
    <div class="hud">
      <ToolOverlays tools={tools} map={map} view={view} unseen={loop.unseen.value} />
      {live.xray.value && (
        <div class="hud-xray">
          <Xray map={map} view={view} inspection={live.night.inspect()} />
          <small>X-ray: this night is not ranked</small>
        </div>
      )}
      <Meters
        view={view}
        title={nightTitle({ mode: live.request.mode, setup })}
        endless={setup.endless}
        hasPower={map.tools.power !== undefined}
      />
      {!view.blackout && <ToolMeters tools={tools} view={view} />}
      {captioned && (
        <Captions
          captions={loop.captions.value}
          blackout={view.blackout}
          ventInSight={!view.monitor && map.links.some(({ door }) => door === "vent")}
        />
      )}
      <div class="hud-middle">
        {loop.story.shown.value
          .filter(({ caption }) => captioned || !caption)
          .map(({ text }) => (
            <p key={text} class="story-line" aria-hidden="true">
              {text}
            </p>
          ))}
        {loop.buffering.value && (
          <p class="buffering">Waiting for the {loop.buffering.value}. The clock has stopped.</p>
        )}
        {lesson && (
          <LessonCard
            map={map}
            lesson={lesson}
            view={view}
            calling={telephone.subtitle.value !== null}
            onDismiss={() => loop.dismissTutor()}
          />
        )}
      </div>
      {telephone.subtitle.value !== null && <Subtitle text={telephone.subtitle.value} />}
      {!view.blackout && <ToolStrip tools={tools} view={view} />}
    </div>
  );
}

/** The guard's office: the picture, with the HUD over it. */
export function Office({ loop, inert }: { loop: NightLoop; inert: boolean }): JSX.Element {
  return (
    <section
      class="post"
      aria-label="The office"
      inert={inert}
      onContextMenu={(event) => event.preventDefault()}
    >
      <h1 class="unseen">{loop.live.night.map.name}</h1>
      <Picture loop={loop} />
      <Hud loop={loop} />
    </section>
  );
}
