import type { JSX } from "preact";
import { Building } from "../../building/building.ts";
import type { GameMap } from "../../building/game-map.ts";
import { doorName } from "../../building/wording.ts";
import type { Door } from "../../core/vocabulary.ts";
import type { Action } from "../../input/actions.ts";
import { heldActions } from "../../input/controls.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { entrancesWith } from "../../tools/entrances.ts";
import { ActionButton } from "../../ui/hud/action-button.tsx";
import { whoIsThere } from "../../ui/hud/narration.ts";
import { isAtDesk } from "../posture.ts";
import { RoomBadge } from "../room-badge.tsx";
import { FACING, type Office, type ToolControls, type ToolScreen } from "../tool-screen.ts";
import { actions } from "./actions.ts";
import { picture } from "./picture.ts";
import { DEAD_CLICK, sounds } from "./sounds.ts";

const LOW_BATTERY = 20;

/** An entrance with no light of its own lends the flashlight that light's key. */
function actionAt(map: GameMap, door: Door): Action {
  return entrancesWith(map, "lights").includes(door) ? `flash-${door}` : `light-${door}`;
}

function entranceButton(map: GameMap, door: Door, view: PlayerView): JSX.Element {
  return (
    <ActionButton
      action={actionAt(map, door)}
      likeAction="flash"
      label={actions[`flash-${door}`].label}
      pressed={view.flash === door}
      idle={!isAtDesk(view) || !view.battery}
    >
      {door === "vent" ? "Vent flash" : "Flash"}
    </ActionButton>
  );
}

function Battery({ battery = 0 }: PlayerView): JSX.Element {
  return (
    <p
      class={`tool-meter${battery <= LOW_BATTERY ? " alarm" : ""}`}
      style={{ "--full": `${battery}%` }}
    >
      Battery {Math.ceil(battery)}%
    </p>
  );
}

function attach(office: Office): ToolControls {
  const { map } = office;
  const { doors } = Building.of(map);
  const named = (action: Action): Door | undefined =>
    doors.find((door) => action === `flash-${door}` || action === actionAt(map, door));
  const isOwn = (action: Action): boolean => action === "flash" || named(action) !== undefined;
  const offBy = (door: Door): number => Math.abs(FACING[door] - office.facing());
  const putOut = (): void => {
    if (office.view().flash) office.send({ type: "flash", on: false });
  };
  return {
    release(action) {
      if (isOwn(action) && !heldActions().some(isOwn)) putOut();
    },
    followHeld() {
      const view = office.view();
      const held = heldActions().findLast(isOwn);
      if (!held || !view.battery) return;
      if (view.monitor && held === "flash" && !view.flash) office.send({ type: "flash", on: true });
      const door = named(held) ?? doors.toSorted((a, b) => offBy(a) - offBy(b)).at(0);
      if (!door || !isAtDesk(view) || view.flash === door) return;
      office.turnTo(FACING[door]);
      office.send({ type: "flash", on: true, door });
    },
    letGo: putOut,
    buttons: (view) =>
      Object.fromEntries(doors.map((door) => [door, entranceButton(map, door, view)])),
    monitorButtons: (view) => ({
      right: (
        <ActionButton
          action="flash"
          label="Flashlight"
          pressed={view.flash === "camera"}
          idle={!view.battery}
        >
          Flash room
        </ActionButton>
      ),
    }),
    meter: (view) => <Battery {...view} />,
  };
}

function aimInWords(map: GameMap, flash: Door | "camera"): string {
  return flash === "camera" ? "the room" : doorName(flash, map);
}

function narrate(_: GameMap, before: PlayerView, { flash, battery = 0 }: PlayerView): string[] {
  const had = before.battery ?? 0;
  if (battery === 0 && had > 0) return ["The battery is dead"];
  if (battery <= LOW_BATTERY && had > LOW_BATTERY) return [`Low battery ${Math.ceil(battery)}%`];
  return flash === "camera" && before.flash !== flash ? ["Flashlight on the room"] : [];
}

export const flashScreen: ToolScreen = {
  name: "flash",
  attach,
  picture,
  sounds,
  refusal(action, { battery }, map) {
    const lent = Building.of(map).doors.some((door) => action === actionAt(map, door));
    return !battery && (lent || action in actions) ? [DEAD_CLICK] : [];
  },
  summary(map) {
    const lent = Building.of(map)
      .doors.map((door) => actionAt(map, door))
      .filter((action) => !(action in actions));
    return [["Flashlight (hold)", ["flash", ...lent]]];
  },
  sight(map, view) {
    const { flash } = view;
    return flash && flash !== "camera"
      ? `Flashlight on ${doorName(flash, map)}: ${whoIsThere(map, view, flash)}`
      : null;
  },
  narrate,
  inWords: (map, { flash }) => (flash ? [`flashlight on ${aimInWords(map, flash)}`] : []),
  lane: { color: "#fff3a0", label: "Flash", atEntrance: [0.62, 0.92] },
  xrayMarks(map, { flash, camera }, unit) {
    const building = Building.of(map);
    const room = flash === "camera" ? camera : flash && building.id(building.doorRooms[flash]);
    return room && <RoomBadge map={map} room={room} unit={unit} text="FLASH" />;
  },
};
