import type { JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { exportedGame } from "../art/exported-game.ts";
import { setTitleMusic } from "../audio/menu-sounds.ts";
import type { EditorStart } from "../editor/ui/editor.tsx";
import { onDrop } from "../ui/kit/dropped.ts";
import { messageOf, Notices, notifyTrouble } from "../ui/kit/notices.tsx";
import { Popup, popup } from "../ui/kit/popup.tsx";
import { Arcade, Editor, NightScreen, TapeReview } from "./features.ts";
import { go, isInMenus, play, toTitle, where, type Where } from "./flow.ts";
import { Credits } from "./screens/credits.tsx";
import { CustomNight } from "./screens/custom-night.tsx";
import { Ending } from "./screens/ending.tsx";
import { MapProblems } from "./screens/map-problems.tsx";
import { Maps } from "./screens/maps.tsx";
import { Nights } from "./screens/nights.tsx";
import { OptionsPage } from "./screens/options.tsx";
import { ResumeOffer } from "./screens/resume-offer.tsx";
import { Scores } from "./screens/scores.tsx";
import { Title } from "./screens/title.tsx";
import { Loading, Trouble } from "./screens/trouble.tsx";
import { Warning } from "./screens/warning.tsx";
import { chooseDraftAgain, chosen, DRAFT_ID_PREFIX, problems } from "./shelf.ts";
import { playSharedMap } from "./shared-map.ts";
import { openDropped, startFailure } from "./start.ts";

function screenAt(at: Where): JSX.Element | null {
  const place = chosen.value;
  switch (at.screen) {
    case "starting":
      if (!startFailure.value) return <Loading />;
      return <Trouble message={startFailure.value} onRetry={() => location.reload()} />;
    case "warning":
      return <Warning />;
    case "offer":
      return <ResumeOffer />;
    case "title":
      return <Title place={place} />;
    case "maps":
      return exportedGame ? null : <Maps />;
    case "nights":
      return place && <Nights place={place} />;
    case "custom":
      return place && <CustomNight key={place} place={place} />;
    case "scores":
      return place && <Scores place={place} />;
    case "options":
      return <OptionsPage onBack={toTitle} />;
    case "credits":
      return <Credits />;
    case "ending":
      return at.request && <Ending place={at.request.place} />;
    case "night":
      return at.request && <NightScreen key={at.tries} request={at.request} />;
    case "review":
      return at.tape && <TapeReview key={at.tape} tape={at.tape} onExit={toTitle} />;
    case "arcade":
      return (
        at.arcade && (
          <Arcade start={at.arcade} onExit={() => go(at.afterArcade ?? { type: "title" })} />
        )
      );
    case "editor":
      return null;
  }
}

/** It stays mounted through a playtest, so that the way back leads to where the user was. */
function EditorLayer({ start, active }: { start: EditorStart; active: boolean }): JSX.Element {
  return (
    <div class="layer" hidden={!active}>
      <Editor
        start={start}
        active={active}
        onExit={toTitle}
        onCampaign={playSharedMap}
        onPlaytest={({ text, map, draftId, night, challenge, startHour, xray }) => {
          const place = { id: DRAFT_ID_PREFIX + draftId, text, map };
          play({
            place,
            mode: "playtest",
            setup: { night, startHour, difficulty: "normal", ...(challenge && { challenge }) },
            xray,
          });
        }}
      />
    </div>
  );
}

function Screens(): JSX.Element {
  const at = where.value;
  const [error, reset] = useErrorBoundary() as [unknown, () => void];
  const inMenus = isInMenus(at);

  useEffect(() => {
    setTitleMusic(inMenus);
    return inMenus ? onDrop((all) => void all.then(openDropped).catch(notifyTrouble)) : undefined;
  }, [inMenus]);

  useEffect(() => {
    return at.editor ? () => void chooseDraftAgain().catch(notifyTrouble) : undefined;
  }, [at.editor]);

  if (error) {
    const leave = (): void => {
      toTitle();
      reset();
    };
    return <Trouble message={messageOf(error)} onBack={leave} />;
  }
  return (
    <>
      {at.editor && (
        <EditorLayer key={at.editor} start={at.editor} active={at.screen === "editor"} />
      )}
      {screenAt(at)}
    </>
  );
}

export function App(): JSX.Element {
  const { editor, screen, step } = where.value;
  const broken = editor ? null : problems.value;
  return (
    <main>
      <div class="layer" inert={broken !== null || popup.value !== null}>
        <Screens />
      </div>
      {/* The key makes it take the controls back from any menu that opens under it. */}
      {broken && screen !== "starting" && <MapProblems key={step ?? screen} {...broken} />}
      {popup.value && <Popup key={popup.value} {...popup.value} />}
      <Notices />
    </main>
  );
}
