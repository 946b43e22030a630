/** The flow of screens: the game's second statechart. */
import { signal } from "@preact/signals";
import { assign, createActor, setup } from "xstate";
import type { ArcadeStart } from "../arcade/view/arcade.tsx";
import type { EditorStart } from "../editor/ui/editor.tsx";
import type { NightRequest } from "../modes/night-request.ts";
import type { Tape } from "../replay/tape.ts";
import { notify } from "../ui/kit/notices.tsx";

export const PAGES = [
  "maps",
  "nights",
  "custom",
  "scores",
  "options",
  "credits",
  "ending",
] as const;
export type PageName = (typeof PAGES)[number];

interface FlowContext {
  request: NightRequest | null;
  /** Counts the nights begun, so that a retry gets a new screen. */
  tries: number;
  tape: Tape | null;
  /** Set from the moment the editor opens until it is left, playtests included. */
  editor: EditorStart | null;
  arcade: ArcadeStart | null;
  /** What follows a round between nights. */
  afterArcade: FlowEvent | null;
}

export type FlowEvent =
  | {
      type:
        "title" | "warn" | "back" | "ready" | "begin" | "pause" | "resume" | "over" | "to-editor";
    }
  | { type: "open"; page: PageName }
  | { type: "play"; request: NightRequest }
  | { type: "offer" }
  | { type: "review"; tape: Tape }
  | { type: "edit"; start: EditorStart }
  | { type: "arcade"; start: ArcadeStart; after?: FlowEvent };

const flow = setup({
  types: { context: {} as FlowContext, events: {} as FlowEvent },
  guards: {
    resuming: ({ context }) => context.request?.resume !== undefined,
    noIntro: ({ context }) =>
      context.request?.mode === "direct" || context.request?.mode === "playtest",
  },
}).createMachine({
  id: "flow",
  initial: "starting",
  context: {
    request: null,
    tries: 0,
    tape: null,
    editor: null,
    arcade: null,
    afterArcade: null,
  },
  on: {
    warn: ".warning",
    title: ".title",
    "to-editor": ".editor",
    open: PAGES.map((page) => ({
      guard: ({ event }: { event: { page: PageName } }) => event.page === page,
      target: `.${page}`,
    })),
    play: {
      target: ".night",
      actions: assign(({ context, event }) => ({
        request: event.request,
        tries: context.tries + 1,
      })),
    },
    offer: ".offer",
    review: { target: ".review", actions: assign(({ event }) => ({ tape: event.tape })) },
    edit: { target: ".editor", actions: assign(({ event }) => ({ editor: event.start })) },
    arcade: {
      target: ".arcade",
      actions: assign(({ event }) => ({ arcade: event.start, afterArcade: event.after ?? null })),
    },
  },
  states: {
    starting: {},
    warning: {},
    offer: {},
    title: { entry: assign({ editor: null, request: null, tape: null }) },
    ...Object.fromEntries(PAGES.map((page) => [page, {}])),
    editor: {},
    arcade: {},
    review: {},
    night: {
      initial: "loading",
      states: {
        loading: {
          on: {
            ready: [
              { guard: "resuming", target: "paused" },
              { guard: "noIntro", target: "playing" },
              { target: "intro" },
            ],
          },
        },
        intro: { on: { begin: "playing", pause: "paused" } },
        playing: { on: { pause: "paused", over: "over" } },
        paused: { on: { resume: "playing", open: "options", over: "over" } },
        options: { on: { back: "paused" } },
        over: {
          on: {
            review: { target: "review", actions: assign(({ event }) => ({ tape: event.tape })) },
          },
        },
        review: { on: { back: "over" } },
      },
    },
  },
});

export type NightStep = "loading" | "intro" | "playing" | "paused" | "options" | "over" | "review";
export type ScreenName =
  | PageName
  | ("starting" | "warning" | "offer" | "title" | "editor" | "arcade" | "review" | "night");

export interface Where extends FlowContext {
  screen: ScreenName;
  step: NightStep | null;
}

const actor = createActor(flow);

function whereNow(): Where {
  const { value, context } = actor.getSnapshot();
  const state = value as ScreenName | { night: NightStep };
  if (typeof state === "string") return { ...context, screen: state, step: null };
  return { ...context, screen: "night", step: state.night };
}

export const where = signal<Where>(whereNow());

actor.subscribe({
  next: () => (where.value = whereNow()),
  error: (error) => notify(`The game has stopped. Reload the page. ${String(error)}`, "trouble"),
});
actor.start();

export function isPage(screen: ScreenName): screen is PageName {
  return (PAGES as readonly string[]).includes(screen);
}

/** The title screen or one of its pages. */
export function isInMenus({ screen }: Where): boolean {
  return screen === "title" || isPage(screen);
}

export function go(event: FlowEvent): void {
  actor.send(event);
}

export function toTitle(): void {
  go({ type: "title" });
}

export function play(request: NightRequest): void {
  go({ type: "play", request });
}
