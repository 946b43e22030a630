import type { JSX } from "preact";
import { behaviorOf } from "../../behaviors/registry.ts";
import type { GameMap } from "../../building/game-map.ts";
import { isHeld } from "../../input/controls.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { ActionButton } from "../../ui/hud/action-button.tsx";
import { RoomBadge } from "../room-badge.tsx";
import type { Office, ToolControls, ToolScreen } from "../tool-screen.ts";
import { picture } from "./picture.ts";
import { loops } from "./sounds.ts";

const LOW_PERCENT = 30;

/** The emptiest box on the watched camera. */
function woundIn({ seen }: PlayerView): number | null {
  const boxes = seen.flatMap(({ wound }) => wound ?? []);
  return boxes.length > 0 ? Math.min(...boxes) : null;
}

/** One whose room is drawn, or that has yet to be woken, must be found. */
function knownBoxRooms({ animatronics }: GameMap): string[] {
  const known = animatronics.filter(
    (one) => behaviorOf(one).kind === "sleeper" && one.starts.length === 1 && !one.asleep,
  );
  return [...new Set(known.map(({ start }) => start))];
}

function Gauge({ wound }: { wound: number }): JSX.Element {
  return (
    <p class={`box-gauge${wound < LOW_PERCENT ? " alarm" : ""}`} style={{ "--wound": `${wound}%` }}>
      <i />
      <span>
        Music box <b>{Math.ceil(wound)}%</b>
      </span>
    </p>
  );
}

function attach(office: Office): ToolControls {
  const { map } = office;
  const boxRooms = knownBoxRooms(map);
  const inReach = (view: PlayerView): boolean =>
    view.monitor && (woundIn(view) !== null || boxRooms.some((room) => room === view.camera));
  const stop = (): void => {
    if (office.view().winding) office.send({ type: "wind", on: false });
  };
  return {
    press(action) {
      // With the cameras down, a box that was found earlier can still be wound by feel.
      if (action === "wind" && !inReach(office.view())) office.send({ type: "wind", on: true });
    },
    release: (action) => action === "wind" && stop(),
    followHeld() {
      const view = office.view();
      if (isHeld("wind") && inReach(view) && !view.winding) office.send({ type: "wind", on: true });
    },
    letGo: stop,
    monitorButtons: (view) => ({
      left: (
        <ActionButton
          action="wind"
          label="Wind the box"
          pressed={view.winding}
          idle={!inReach(view)}
        >
          {view.winding ? "Winding" : "Wind box"}
        </ActionButton>
      ),
    }),
    overlay(view) {
      const wound = view.monitor ? woundIn(view) : null;
      return wound !== null && <Gauge wound={wound} />;
    },
    planMarks: (_, unit) =>
      boxRooms.map((room) => <RoomBadge key={room} map={map} room={room} unit={unit} text="BOX" />),
  };
}

function narrate(_: GameMap, before: PlayerView, view: PlayerView): string[] {
  const wound = woundIn(view);
  if (view.winding && !before.winding) return ["Winding"];
  if (view.winding && wound === 100 && woundIn(before) !== 100) return ["The box is fully wound"];
  const arrived = woundIn(before) === null || before.camera !== view.camera;
  const stopped = before.winding && !view.winding;
  return wound !== null && (arrived || stopped) ? [`Music box ${Math.ceil(wound)}%`] : [];
}

export const windScreen: ToolScreen = {
  name: "wind",
  attach,
  picture,
  loops,
  summary: () => [["Wind the box (hold)", ["wind"]]],
  narrate,
  inWords: (_, { winding }) => (winding ? ["winding the box"] : []),
  lane: { color: "#d9a0e8", label: "Wind" },
  xrayMarks: (map, { winding, camera }, unit) =>
    winding && camera !== null && <RoomBadge map={map} room={camera} unit={unit} text="WIND" />,
};
