import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type NightRequest, nightTitle } from "../../modes/night-request.ts";
import { Menu } from "../../ui/kit/menu.tsx";
import { go } from "../flow.ts";
import { Loading } from "../screens/trouble.tsx";
import { leave } from "./pause-menu.tsx";

const SHOWN_MS = 2500;

function begin(): void {
  go({ type: document.hidden ? "pause" : "begin" });
}

/** It shows while the night loads, and a little longer. */
export function IntroCard({
  request,
  ready,
}: {
  request: NightRequest;
  ready: boolean;
}): JSX.Element {
  useEffect(() => {
    const timer = ready ? setTimeout(begin, SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [ready]);
  if (request.mode === "direct" || request.mode === "playtest" || request.resume)
    return <Loading />;
  const challenge = request.place.map.challenges.find(({ id }) => id === request.setup.challenge);
  return (
    <Menu label={nightTitle(request)} class="card intro" onBack={() => leave(request)}>
      <p class="clock">12:00 AM</p>
      <h1>{nightTitle(request)}</h1>
      <p class="faint">{challenge?.name ?? request.place.map.name}</p>
      {challenge?.description && <p>{challenge.description}</p>}
      <button type="button" aria-disabled={!ready} onClick={begin}>
        {ready ? "Clock in" : "Loading"}
      </button>
    </Menu>
  );
}
