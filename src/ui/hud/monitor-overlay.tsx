import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GameMap } from "../../building/game-map.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { CameraPlan } from "../plan/camera-plan.tsx";
import { whoIsThere } from "./narration.ts";

interface MonitorProps {
  map: GameMap;
  view: PlayerView;
  /** How many in the room the picture had no spot for. */
  unseen: number;
  onSelect: (room: string) => void;
}

/** What the monitor writes over its camera's picture. */
export function MonitorOverlay({ map, view, unseen, onSelect }: MonitorProps): JSX.Element {
  const { camera, shut } = view;
  const room = map.rooms.find(({ id }) => id === camera);
  const plan = useMemo(
    () => <CameraPlan map={map} shut={shut} camera={camera} onSelect={onSelect} />,
    [map, camera, shut.join()],
  );
  return (
    <div class="monitor-overlay">
      <div class="camera-name">
        <p class="recording">{room ? `Cam ${room.camera}` : "No cameras"}</p>
        <p>{room?.name}</p>
        {unseen > 0 && <p class="alarm">and {unseen} more</p>}
      </div>
      {room?.audioOnly && (
        <p class="audio-only">
          Camera disabled: audio only
          <small>
            {view.seen.length > 0 ? `[ You hear ${whoIsThere(map, view)} ]` : "[ Silence ]"}
          </small>
        </p>
      )}
      {plan}
    </div>
  );
}
