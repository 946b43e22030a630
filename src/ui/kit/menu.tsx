import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isDirection } from "../../input/actions.ts";
import { device, takeControls } from "../../input/controls.ts";
import { chooseFocused, controlsIn, moveFocus } from "../../input/menu-focus.ts";
import { dismissTrouble } from "./notices.tsx";

interface MenuProps {
  label: string;
  class?: string;
  /** It lies over another screen, which the caller makes `inert`. */
  modal?: boolean;
  /** It says something that a key pressed once too often must not skip. */
  mustRead?: boolean;
  /** Escape, or the gamepad's B. */
  onBack?: () => void;
  /** The pause key. */
  onPause?: () => void;
  children: ComponentChildren;
}

/**
 * A screen of DOM controls. While it is mounted it has the controls, so arrows and a gamepad move
 * the focus, which starts on the control marked `data-first`, or else on the first.
 */
export function Menu(props: MenuProps): JSX.Element {
  const element = useRef<HTMLElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const clicked = useRef(false);

  /** The second half of a double click belongs to the screen that got the first. */
  function stopLeftoverClick(event: MouseEvent): void {
    clicked.current ||= event.detail <= 1;
    if (clicked.current) return;
    event.preventDefault();
    event.stopPropagation();
  }

  useLayoutEffect(() => {
    const menu = element.current as HTMLElement;
    const first = menu.querySelector<HTMLElement>("[data-first]") ?? controlsIn(menu)[0];
    first?.focus({ preventScroll: true });
    return takeControls({
      context: "menu",
      wariness: props.onPause ? "none" : props.mustRead ? "all" : "play",
      press(action) {
        if (action === "back" && device.value === "gamepad" && dismissTrouble()) return;
        if (isDirection(action)) moveFocus(menu, action);
        else if (action === "choose") chooseFocused(menu);
        else if (action === "back") latest.current.onBack?.();
        else if (action === "pause") latest.current.onPause?.();
      },
    });
  }, []);

  return (
    <section
      ref={element}
      class={`menu ${props.class ?? ""}`}
      aria-label={props.label}
      role={props.modal ? "dialog" : undefined}
      aria-modal={props.modal}
      onClickCapture={stopLeftoverClick}
    >
      {props.children}
    </section>
  );
}

interface PageProps {
  title: string;
  class?: string;
  modal?: boolean;
  onBack: () => void;
  /** Buttons beside Back. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A menu with a heading, a body that scrolls, and a Back button. */
export function Page({ title, actions, children, ...menu }: PageProps): JSX.Element {
  return (
    <Menu {...menu} label={title} class={`page ${menu.class ?? ""}`}>
      <h1>{title}</h1>
      <div class="page-body">{children}</div>
      <div class="buttons">
        {actions}
        <button type="button" onClick={menu.onBack}>
          Back
        </button>
      </div>
    </Menu>
  );
}
