import { useLayoutEffect, useState } from "preact/hooks";
import { filesOf } from "../../art/game-files.ts";
import type { NightRequest } from "../../modes/night-request.ts";
import { applyOwnArt } from "../../own/apply-art.ts";
import { messageOf } from "../../ui/kit/notices.tsx";
import { options } from "../../ui/player.ts";
import { go, where } from "../flow.ts";
import { drawSeed } from "../../ui/seeds.ts";
import { loadNightAssets } from "./night-assets.ts";
import { LiveNight } from "./live-night.ts";
import { NightLoop } from "./night-loop.ts";

export interface Setback {
  message: string;
  /** Absent where trying again cannot help. */
  retry?: () => void;
}

/** Whether the night that takes this one's place is a new try at it. */
function isStartedOver({ place, mode }: NightRequest): boolean {
  const { screen, request: next } = where.peek();
  return screen === "night" && next?.place.id === place.id && next.mode === mode && !next.resume;
}

/** Loads what a night needs, and keeps its loop for as long as the screen shows. */
export function useNightLoop(request: NightRequest): {
  loop: NightLoop | null;
  setback: Setback | null;
} {
  const [loop, setLoop] = useState<NightLoop | null>(null);
  const [setback, setSetback] = useState<Setback | null>(null);

  useLayoutEffect(() => {
    let made: NightLoop | null = null;
    let gone = false;
    const offer = (error: unknown, again: () => void): void => {
      const retry = (): void => {
        setSetback(null);
        again();
      };
      setSetback({ message: messageOf(error), retry });
    };

    async function load(live: LiveNight): Promise<void> {
      try {
        await applyOwnArt(request.place.map, filesOf(request.place.id), live.night.setup.night);
        if (gone) return;
        const stage = await loadNightAssets(live.night.map);
        if (gone) return;
        stage.onTrouble((error) => {
          if (gone) return;
          go({ type: "pause" });
          offer(error, () => stage.retry());
        });
        setLoop((made = new NightLoop(live, stage)));
        go({ type: "ready" });
      } catch (error) {
        offer(error, () => void load(live));
      }
    }

    try {
      const { difficulty, speed } = options.peek();
      void load(new LiveNight(request, { seed: drawSeed(), difficulty }, speed));
    } catch (error) {
      setSetback({ message: messageOf(error) });
    }
    return () => {
      gone = true;
      if (isStartedOver(request)) made?.records.giveUp();
      made?.dispose();
    };
  }, [request]);

  return { loop, setback };
}
