import type { JSX } from "preact";
import { panOf, placeOfDoor } from "../../audio/placing.ts";
import type { Door } from "../../core/vocabulary.ts";
import type { Action } from "../../input/actions.ts";
import { heldActions } from "../../input/controls.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { entrancesWith } from "../../tools/entrances.ts";
import { ActionButton } from "../../ui/hud/action-button.tsx";
import { whoIsThere } from "../../ui/hud/narration.ts";
import { isAtDesk } from "../posture.ts";
import { FACING, type Office, type ToolControls, type ToolScreen } from "../tool-screen.ts";
import { actions } from "./actions.ts";

function button(door: Door, view: PlayerView): JSX.Element {
  const lit = view.light === door;
  const action = `light-${door}`;
  return (
    <ActionButton
      action={action}
      label={actions[action].label}
      pressed={lit}
      idle={!isAtDesk(view)}
    >
      {door === "vent" && "Vent "}
      {lit ? "lit" : "light"}
    </ActionButton>
  );
}

function attach(office: Office): ToolControls {
  const doors = entrancesWith(office.map, "lights");
  const doorOf = (action: Action): Door | undefined =>
    doors.find((door) => action === `light-${door}`);
  const putOut = (door: Door | null | undefined): void => {
    if (door && door === office.view().light) office.send({ type: "light", door, on: false });
  };
  return {
    press(action) {
      const door = doorOf(action);
      if (door && isAtDesk(office.view())) office.turnTo(FACING[door]);
    },
    release: (action) => putOut(doorOf(action)),
    followHeld() {
      const door = heldActions().map(doorOf).findLast(Boolean);
      const view = office.view();
      if (door && door !== view.light && isAtDesk(view))
        office.send({ type: "light", door, on: true });
    },
    letGo: () => putOut(office.view().light),
    buttons: (view) => Object.fromEntries(doors.map((door) => [door, button(door, view)])),
  };
}

export const lightsScreen: ToolScreen = {
  name: "lights",
  attach,
  summary: (map) => [
    ["Lights (hold)", entrancesWith(map, "lights").map((door) => `light-${door}`)],
  ],
  loops: ({ light }) => (light ? [{ name: "light", pan: panOf(placeOfDoor(light)) }] : []),
  sight: (map, view) =>
    view.light && `${actions[`light-${view.light}`].label}: ${whoIsThere(map, view, view.light)}`,
  inWords: (_, { light }) => (light ? [`${light} light on`] : []),
  lane: { color: "var(--ink)", atEntrance: [0.62, 0.92] },
};
