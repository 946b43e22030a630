import type { JSX } from "preact";
import type { Door } from "../../core/vocabulary.ts";
import { ACTIONS } from "../../input/actions.ts";
import type { GameMap } from "../../building/game-map.ts";
import { Building } from "../../building/building.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { ActionButton } from "./action-button.tsx";

/** The strip along the bottom: it shows each door, and works it by mouse or by thumb. */
export function DeskButtons({ map, view }: { map: GameMap; view: PlayerView }): JSX.Element {
  const pair = (door: Door): JSX.Element | null => {
    if (!Building.of(map).doors.includes(door)) return null;
    const shut = view.shut.includes(door);
    return (
      <>
        <ActionButton
          action={`door-${door}`}
          label={ACTIONS[`door-${door}`].label}
          pressed={shut}
          idle={view.monitor}
        >
          {door === "vent" ? "Vent" : "Door"} {shut ? "shut" : "open"}
        </ActionButton>
        <ActionButton
          action={`light-${door}`}
          label={ACTIONS[`light-${door}`].label}
          pressed={view.light === door}
          idle={view.monitor}
        >
          {door === "vent" && "Vent "}
          {view.light === door ? "lit" : "light"}
        </ActionButton>
      </>
    );
  };
  return (
    <div class="desk">
      <div class="desk-left">{pair("left")}</div>
      <div class="desk-middle">
        <ActionButton action="monitor" label="Monitor" pressed={view.monitor}>
          <span class="chevron" /> Monitor
        </ActionButton>
        {pair("vent")}
      </div>
      <div class="desk-right">{pair("right")}</div>
    </div>
  );
}
