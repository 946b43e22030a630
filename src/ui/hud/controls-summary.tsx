import type { JSX } from "preact";
import type { Action } from "../../input/actions.ts";
import type { GameMap } from "../../building/game-map.ts";
import { Building } from "../../building/building.ts";
import { controlLabel } from "../player.ts";

/** The keys or buttons of a night. Touch has none to list. */
export function ControlsSummary({ map }: { map: GameMap }): JSX.Element | null {
  const { doors } = Building.of(map);
  const rows: [string, Action[]][] = [
    ["Doors", doors.map((door) => `door-${door}` as const)],
    ["Lights (hold)", doors.map((door) => `light-${door}` as const)],
    ["Monitor", ["monitor"]],
    ["Turn, cameras", ["left", "right", "up", "down"]],
    ["Mute", ["mute"]],
  ];
  if (controlLabel("monitor") === null) return null;
  return (
    <dl class="controls-summary">
      {rows.map(([label, actions]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {actions.map((action) => (
              <kbd key={action}>{controlLabel(action) ?? "none"}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
