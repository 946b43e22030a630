import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { onStoreChange } from "../../ui/browser-store.ts";
import { listenInEditor } from "./editor-input.ts";
import { useOwnArt } from "./game/use-own-art.ts";
import { PlanTools } from "./plan/plan-tools.tsx";
import { PlanView } from "./plan/plan-view.tsx";
import { Problems } from "./problems.tsx";
import { downloadMap } from "./sharing.ts";
import { SidePane } from "./side-pane.tsx";
import { type BarControls, TopBar } from "./top-bar.tsx";
import type { OpenMap } from "./open-map.ts";

interface WorkspaceProps extends BarControls {
  /** No playtest is running. */
  active: boolean;
  /** A dialog lies over it. */
  covered: boolean;
}

/** A draft is saved a moment after each edit, and at once when the page or the map is left. */
function useKeeping(open: OpenMap): void {
  useLayoutEffect(() => {
    const stop = new AbortController();
    const save = (): void => open.saveChanges();
    const stopChecking = onStoreChange(() => open.checkStore());
    open.shown = true;
    open.remember();
    addEventListener("pagehide", save, { signal: stop.signal });
    document.addEventListener("visibilitychange", save, { signal: stop.signal });
    return () => {
      stop.abort();
      save();
      open.shown = false;
      stopChecking();
    };
  }, [open]);
}

/** The bar, the plan and the side pane of one open map. */
export function Workspace(props: WorkspaceProps): JSX.Element {
  const { open, active, covered } = props;
  const { editor } = open;
  const element = useRef<HTMLDivElement>(null);
  const lastFocus = useRef<HTMLElement | null>(null);
  const latest = useRef(props);
  latest.current = props;
  const [paneShows, setPaneShows] = useState(true);
  const listens = active && !covered;

  useKeeping(open);
  useOwnArt(open, active);
  useLayoutEffect(() => {
    if (!listens) return;
    const target = lastFocus.current?.isConnected ? lastFocus.current : editor.viewport.element;
    // The layer around the editor may still be hidden, and so refuse the focus.
    queueMicrotask(() => target?.focus({ preventScroll: true }));
    return listenInEditor(element.current as HTMLElement, () => ({
      editor,
      play: latest.current.onPlay,
      download: () => downloadMap(open),
      show: latest.current.onDialog,
      exit: latest.current.onExit,
    }));
  }, [listens]);
  // A problem that is clicked opens the text or a form, which must then be in sight.
  useEffect(() => editor.spotlight.subscribe((spot) => spot?.focus && setPaneShows(true)), []);
  useEffect(() => editor.tab.subscribe(() => setPaneShows(true)), []);

  return (
    <div
      ref={element}
      class="ed-workspace"
      data-pane={paneShows}
      inert={covered}
      onFocusIn={({ target }) => (lastFocus.current = target as HTMLElement)}
    >
      <TopBar {...props} paneShows={paneShows} onPane={() => setPaneShows(!paneShows)} />
      <div class="ed-stage">
        <PlanView editor={editor} />
        <PlanTools editor={editor} />
      </div>
      <SidePane editor={editor} active={active} />
      <Problems editor={editor} />
    </div>
  );
}
