import type { JSX } from "preact";
import { panOf, placeOfDoor } from "../../audio/placing.ts";
import { Building } from "../../building/building.ts";
import { doorName } from "../../building/wording.ts";
import { type Door, DOORS } from "../../core/vocabulary.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { entrancesWith } from "../../tools/entrances.ts";
import { ActionButton } from "../../ui/hud/action-button.tsx";
import { isAtDesk } from "../posture.ts";
import { FACING, type Office, type ToolControls, type ToolScreen } from "../tool-screen.ts";
import { actions } from "./actions.ts";

function moved(before: PlayerView, view: PlayerView): Door[] {
  return DOORS.filter((door) => before.shut.includes(door) !== view.shut.includes(door));
}

function button(door: Door, view: PlayerView): JSX.Element {
  const shut = view.shut.includes(door);
  const action = `door-${door}`;
  return (
    <ActionButton
      action={action}
      label={actions[action].label}
      pressed={shut}
      idle={!isAtDesk(view)}
    >
      {door === "vent" ? "Vent" : "Door"} {shut ? "shut" : "open"}
    </ActionButton>
  );
}

function attach(office: Office): ToolControls {
  const doors = entrancesWith(office.map, "doors");
  return {
    press(action) {
      const door = doors.find((each) => action === `door-${each}`);
      if (!door) return;
      if (isAtDesk(office.view())) office.turnTo(FACING[door]);
      office.send({ type: "door", door, shut: !office.view().shut.includes(door) });
    },
    buttons: (view) => Object.fromEntries(doors.map((door) => [door, button(door, view)])),
  };
}

export const doorsScreen: ToolScreen = {
  name: "doors",
  attach,
  summary: (map) => [["Doors", entrancesWith(map, "doors").map((door) => `door-${door}`)]],
  sounds: (before, view) =>
    moved(before, view).map((door) => ({
      name: view.shut.includes(door) ? "door-shut" : "door-open",
      pan: panOf(placeOfDoor(door)),
    })),
  narrate: (_, before, view) =>
    moved(before, view).map(
      (door) => `${actions[`door-${door}`].label} ${view.shut.includes(door) ? "shut" : "open"}`,
    ),
  inWords: (_, { shut }) => shut.map((door) => `${doorName(door).replace("the ", "")} shut`),
  lane: { color: "var(--shut)", atEntrance: [0.44, 0.92] },
  cutLinks(map, { shut }) {
    const building = Building.of(map);
    return shut.map((door) => [building.id(building.doorRooms[door]), map.office]);
  },
};
