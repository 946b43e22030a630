/** A map's story, as data. */
import type { System } from "../core/vocabulary.ts";

/** All that it gives must hold. */
export interface When {
  night?: number | number[];
  hour?: number;
  seconds?: number;
  watched?: { room: string; seconds: number };
  in?: { who: string; room: string };
  powerBelow?: number;
  flag?: string;
  notFlag?: string;
  won?: boolean;
  chance?: number;
  every?: number;
}

export interface Ending {
  title: string;
  text: string;
  picture?: string;
}

/** All that it gives is done, in this order. */
export interface Deed {
  open?: [string, string];
  cut?: [string, string];
  level?: { who: string; to: number };
  wake?: string;
  move?: { who: string; to: string };
  fail?: System;
  clear?: string;
  set?: string;
  message?: string;
  /** A look, a scene or a path. */
  picture?: string;
  /** One of `STORY_SOUNDS`, or a path. */
  sound?: string;
  ending?: Ending;
}

export interface Trigger {
  when: When;
  then: Deed[];
}
