import type { JSX } from "preact";
import type { GameMap } from "../../building/game-map.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { whoIsThere } from "../../ui/hud/narration.ts";
import { CameraPlan } from "../../ui/plan/camera-plan.tsx";
import type { PlanExtras } from "../tool-screen.ts";
import { CameraKeys } from "./camera-keys.tsx";

interface MonitorProps {
  map: GameMap;
  view: PlayerView;
  plan: PlanExtras;
  /** How many in the room the picture had no spot for. */
  unseen: number;
  onSelect: (room: string) => void;
}

/** What the monitor writes over its camera's picture. */
export function MonitorOverlay({ map, view, plan, unseen, onSelect }: MonitorProps): JSX.Element {
  const { camera } = view;
  const room = map.rooms.find(({ id }) => id === camera);
  return (
    <div class="monitor-overlay">
      <div class="camera-name">
        <p class="recording">{room ? `Cam ${room.camera}` : "No cameras"}</p>
        <p>{room?.name}</p>
        {unseen > 0 && <p class="alarm">and {unseen} more</p>}
      </div>
      {room?.audioOnly && !view.failed?.includes("cameras") && (
        <p class="audio-only">
          Camera disabled: audio only
          <small>
            {view.seen.length > 0 ? `[ You hear ${whoIsThere(map, view)} ]` : "[ Silence ]"}
          </small>
        </p>
      )}
      <CameraKeys map={map} camera={camera} onSelect={onSelect} />
      <CameraPlan map={map} camera={camera} onSelect={onSelect} {...plan} />
    </div>
  );
}
