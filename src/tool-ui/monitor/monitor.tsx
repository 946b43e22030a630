import type { Sound } from "../../audio/sound-names.ts";
import { roomName } from "../../building/wording.ts";
import { isDirection } from "../../input/actions.ts";
import { cameraArrows } from "../../input/camera-arrows.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { ActionButton } from "../../ui/hud/action-button.tsx";
import { whoIsThere } from "../../ui/hud/narration.ts";
import { isAtDesk } from "../posture.ts";
import type { Office, ToolControls, ToolScreen } from "../tool-screen.ts";
import { MonitorOverlay } from "./overlay.tsx";

function attach(office: Office): ToolControls {
  const { map } = office;
  const arrows = cameraArrows(map);
  const select = (room: string): void => office.send({ type: "camera", room });
  return {
    press(action) {
      const { monitor, camera } = office.view();
      if (action === "monitor") office.send({ type: "monitor", up: !monitor });
      if (!isDirection(action) || !monitor || camera === null) return;
      const room = arrows.get(camera)?.[action];
      if (room && room !== camera) select(room);
    },
    buttons: (view) => ({
      middle: (
        <ActionButton
          action="monitor"
          label="Monitor"
          pressed={view.monitor}
          idle={!view.monitor && !isAtDesk(view)}
        >
          <span class="chevron" /> Monitor
        </ActionButton>
      ),
    }),
    overlay: (view, around) =>
      view.monitor && <MonitorOverlay map={map} view={view} onSelect={select} {...around} />,
  };
}

function feedOf(view: PlayerView): string {
  return JSON.stringify(view.seen.map(({ who, stage }) => [who, stage]));
}

function sounds(before: PlayerView, view: PlayerView): Sound[] {
  if (before.monitor !== view.monitor)
    return [{ name: view.monitor ? "monitor-up" : "monitor-down" }];
  if (!view.monitor) return [];
  if (before.camera !== view.camera) return [{ name: "camera" }];
  return feedOf(before) === feedOf(view) ? [] : [{ name: "static" }];
}

export const monitorScreen: ToolScreen = {
  name: "monitor",
  attach,
  summary: () => [["Monitor", ["monitor"]]],
  sounds,
  loops: ({ monitor }) => (monitor ? [{ name: "monitor-hum" }] : []),
  sight(map, view) {
    if (!view.monitor) return null;
    if (view.camera === null) return "No cameras";
    const there = view.failed?.includes("cameras") ? "no picture" : whoIsThere(map, view);
    return `${roomName(map, view.camera)}: ${there}`;
  },
  narrate: (_, before, view) => (before.monitor && !view.monitor ? ["Monitor down"] : []),
  inWords(map, { monitor, camera }) {
    if (!monitor) return [];
    return [camera === null ? "monitor up" : `watching ${roomName(map, camera)}`];
  },
  lane: { color: "var(--phosphor)", label: "Monitor" },
};
