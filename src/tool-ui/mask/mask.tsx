import { ActionButton } from "../../ui/hud/action-button.tsx";
import { isAtDesk } from "../posture.ts";
import { RoomBadge } from "../room-badge.tsx";
import type { Office, ToolControls, ToolScreen } from "../tool-screen.ts";
import { picture } from "./picture.ts";
import { loops, sounds } from "./sounds.ts";

function attach(office: Office): ToolControls {
  return {
    press(action) {
      if (action !== "mask") return;
      // One press does both, since whoever needs the mask needs it now.
      if (office.view().monitor) office.send({ type: "monitor", up: false });
      office.send({ type: "mask", on: !office.view().mask });
    },
    buttons: (view) => ({
      middle: (
        <ActionButton
          action="mask"
          label="Mask"
          pressed={view.mask}
          idle={!view.mask && !view.monitor && !isAtDesk(view)}
        >
          Mask {view.mask && "on"}
        </ActionButton>
      ),
    }),
  };
}

export const maskScreen: ToolScreen = {
  name: "mask",
  attach,
  picture,
  loops,
  sounds,
  summary: () => [["Mask", ["mask"]]],
  narrate: (_, before, { mask }) => (before.mask === mask ? [] : [mask ? "Mask on" : "Mask off"]),
  inWords: (_, { mask }) => (mask ? ["mask on"] : []),
  lane: { color: "#c98a5a", label: "Mask" },
  xrayMarks: (map, { mask }, unit) =>
    mask && <RoomBadge map={map} room={map.office} unit={unit} text="MASK" />,
};
