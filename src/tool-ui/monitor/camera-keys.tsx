import type { JSX } from "preact";
import type { GameMap } from "../../building/game-map.ts";
import "./camera-keys.css";

interface CameraKeysProps {
  map: GameMap;
  camera: string | null;
  onSelect: (room: string) => void;
}

const inLabelOrder = new Intl.Collator("en", { numeric: true }).compare;

/** On a phone the plan's rooms are smaller than a finger, so each camera also has a key. */
export function CameraKeys({ map, camera, onSelect }: CameraKeysProps): JSX.Element {
  const keys = map.rooms
    .flatMap(({ id, camera: label }) => (label === null ? [] : [{ id, label }]))
    .sort((a, b) => inLabelOrder(a.label, b.label));
  return (
    <div class="camera-keys" role="group" aria-label="Cameras">
      {keys.map(({ id, label }) => (
        <button key={id} type="button" aria-pressed={id === camera} onClick={() => onSelect(id)}>
          {label}
        </button>
      ))}
    </div>
  );
}
