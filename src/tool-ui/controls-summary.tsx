import type { JSX } from "preact";
import type { Action } from "../input/actions.ts";
import type { GameMap } from "../building/game-map.ts";
import { screensOf } from "./screens.ts";
import { controlLabel } from "../ui/player.ts";

/** The keys or buttons of a night. Touch has none to list. */
export function ControlsSummary({ map }: { map: GameMap }): JSX.Element | null {
  const rows: [string, Action[]][] = [
    ...screensOf(map)
      .flatMap((screen) => screen.summary(map))
      .filter(([, actions]) => actions.length > 0),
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
