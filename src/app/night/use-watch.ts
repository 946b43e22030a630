import { useLayoutEffect, useState } from "preact/hooks";
import type { Shift } from "../../modes/shift.ts";
import { messageOf } from "../../ui/kit/notices.tsx";
import { options } from "../../ui/player.ts";
import { go } from "../flow.ts";
import { holdUpdates } from "../offline.ts";
import { drawSeed } from "../../ui/seeds.ts";
import { equip } from "./equipment.ts";
import { Session } from "./session.ts";
import { Watch } from "./watch.ts";

export interface Setback {
  message: string;
  /** Absent where trying again cannot help. */
  retry?: () => void;
}

/** Loads what a shift needs, and keeps its watch for as long as the screen shows. */
export function useWatch(shift: Shift): { watch: Watch | null; setback: Setback | null } {
  const [watch, setWatch] = useState<Watch | null>(null);
  const [setback, setSetback] = useState<Setback | null>(null);

  useLayoutEffect(() => {
    let made: Watch | null = null;
    let gone = false;
    const offer = (error: unknown, again: () => void): void => {
      const retry = (): void => {
        setSetback(null);
        again();
      };
      setSetback({ message: messageOf(error), retry });
    };

    async function load(session: Session): Promise<void> {
      try {
        const stage = await equip(shift.place.map);
        if (gone) return;
        stage.onTrouble((error) => {
          if (gone) return;
          go({ type: "pause" });
          offer(error, () => stage.retry());
        });
        setWatch((made = new Watch(session, stage)));
        go({ type: "ready" });
      } catch (error) {
        offer(error, () => void load(session));
      }
    }

    try {
      const { difficulty, speed } = options.peek();
      void load(new Session(shift, { seed: drawSeed(), difficulty }, speed));
    } catch (error) {
      setSetback({ message: messageOf(error) });
    }
    const allowUpdates = holdUpdates();
    return () => {
      gone = true;
      made?.dispose();
      allowUpdates();
    };
  }, [shift]);

  return { watch, setback };
}
