import type { JSX } from "preact";
import type { GameMap } from "../../building/game-map.ts";
import { roomName } from "../../building/wording.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { ActionButton } from "../../ui/hud/action-button.tsx";
import { RoomBadge } from "../room-badge.tsx";
import type { Office, ToolControls, ToolScreen } from "../tool-screen.ts";
import { sounds } from "./sounds.ts";

function mark(map: GameMap, { luring }: PlayerView, unit: number): JSX.Element | null {
  return luring ? <RoomBadge map={map} room={luring.room} unit={unit} text="LURE" /> : null;
}

function stateOf({ luring, failed }: PlayerView): string {
  if (failed?.includes("lure")) return "Lure failed";
  return luring ? `Lure in ${Math.ceil(luring.secondsLeft)} s` : "Lure here";
}

function attach(office: Office): ToolControls {
  return {
    press(action) {
      const { camera } = office.view();
      if (action === "lure" && camera !== null) office.send({ type: "lure", room: camera });
    },
    monitorButtons: (view) => ({
      right: (
        <ActionButton action="lure" label="Lure" idle={!view.lureReady}>
          {stateOf(view)}
        </ActionButton>
      ),
    }),
    planMarks: (view, unit) => mark(office.map, view, unit),
  };
}

export const lureScreen: ToolScreen = {
  name: "lure",
  attach,
  sounds,
  summary: () => [["Lure to this room", ["lure"]]],
  narrate(map, before, { luring, lureReady }) {
    if (luring && !before.luring) return [`The lure plays in ${roomName(map, luring.room)}`];
    return lureReady && !before.lureReady ? ["Lure ready"] : [];
  },
  inWords: (map, { luring }) => (luring ? [`lure played in ${roomName(map, luring.room)}`] : []),
  lane: { color: "#7cc8ff", label: "Lure" },
  xrayMarks: mark,
};
