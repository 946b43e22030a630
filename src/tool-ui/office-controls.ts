import { type Action, ACTIONS, isDirection } from "../input/actions.ts";
import { borrowedButtons } from "../input/controls.ts";
import { screensOf } from "./screens.ts";
import type { Office, ToolControls } from "./tool-screen.ts";
import type { PlayerView } from "../night/player-view.ts";

/** Turns the guard's actions, which toggle and are held, into the rules' absolute commands. */
export class OfficeControls {
  readonly tools: ToolControls[];
  private readonly office: Office;
  private readonly actions: Action[];
  private posture: "desk" | "monitor" | null = null;

  constructor(office: Office) {
    const screens = screensOf(office.map);
    this.office = office;
    this.tools = screens.map((screen) => screen.attach(office));
    this.actions = screens.flatMap((screen) =>
      screen.summary(office.map).flatMap(([, actions]) => actions),
    );
    for (const tool of this.tools) tool.letGo?.();
    this.lendButtons(office.view());
  }

  press(action: Action): void {
    const { office } = this;
    if (isDirection(action) && !office.view().monitor) {
      const sideways = action === "left" || action === "right";
      office.turnTo(sideways ? Math.round(office.facing()) + (action === "left" ? -1 : 1) : 0);
    }
    for (const tool of this.tools) tool.press?.(action);
    this.followHeld();
  }

  release(action: Action): void {
    for (const tool of this.tools) tool.release?.(action);
    this.followHeld();
  }

  followHeld(): void {
    for (const tool of this.tools) tool.followHeld?.();
  }

  /** Call it after any change of view: a gamepad has too few buttons to give each tool its own. */
  lendButtons({ monitor }: PlayerView): void {
    const posture = monitor ? "monitor" : "desk";
    if (posture === this.posture) return;
    this.posture = posture;
    borrowedButtons.value = new Map(
      this.actions.flatMap((action) => {
        const button = ACTIONS[action].borrows?.[posture];
        return button === undefined ? [] : [[action, button] as const];
      }),
    );
  }
}
