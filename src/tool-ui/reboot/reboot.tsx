import type { JSX } from "preact";
import type { GameMap } from "../../building/game-map.ts";
import { type System, SYSTEMS } from "../../core/vocabulary.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { ActionButton } from "../../ui/hud/action-button.tsx";
import { controlLabel } from "../../ui/player.ts";
import { RoomBadge } from "../room-badge.tsx";
import type { Office, ToolControls, ToolScreen } from "../tool-screen.ts";
import { picture } from "./picture.ts";
import { loops, sounds } from "./sounds.ts";

const NAMES: Record<System, string> = { cameras: "Cameras", lure: "Lure", air: "Air" };
const WORN_PERCENT = 80;

function systemsOf(map: GameMap): System[] {
  return SYSTEMS.filter((system) => system !== "lure" || map.tools.lure);
}

function wearOf(view: PlayerView, system: System): number {
  return view.wear?.[system] ?? 0;
}

function SystemButton({ view, system }: { view: PlayerView; system: System }): JSX.Element {
  const failed = view.failed?.includes(system);
  const wear = wearOf(view, system);
  const state = failed ? "failed" : `${Math.ceil(100 - wear)}%`;
  return (
    <span
      class={`system${failed ? " failed" : wear >= WORN_PERCENT ? " worn" : ""}`}
      style={{ "--full": `${100 - wear}%` }}
    >
      <ActionButton
        action={`reboot-${system}`}
        label={`Reboot ${system}`}
        pressed={view.rebooting?.system === system}
      >
        {NAMES[system]} {state}
      </ActionButton>
    </span>
  );
}

function overlay({ rebooting, monitor, failed }: PlayerView): JSX.Element | null {
  if (rebooting) {
    return (
      <p class="system-notice">
        Rebooting {rebooting.system}
        <small>{Math.ceil(rebooting.secondsLeft)} s</small>
      </p>
    );
  }
  if (!monitor || !failed?.includes("cameras")) return null;
  const key = controlLabel("reboot-cameras") ?? controlLabel("reboot");
  return (
    <p class="system-notice alarm">
      Video error
      <small>Reboot the cameras {key && <kbd>{key}</kbd>}</small>
    </p>
  );
}

function attach(office: Office): ToolControls {
  const systems = systemsOf(office.map);
  return {
    press(action) {
      const view = office.view();
      // A second press must not throw away a reboot that is under way.
      const worst =
        view.rebooting?.system ?? systems.toSorted((a, b) => wearOf(view, b) - wearOf(view, a))[0];
      const system =
        action === "reboot" ? worst : systems.find((each) => action === `reboot-${each}`);
      if (system) office.send({ type: "reboot", system });
    },
    meter: (view) =>
      systems.map((system) => <SystemButton key={system} view={view} system={system} />),
    overlay,
  };
}

function narrate(map: GameMap, before: PlayerView, view: PlayerView): string[] {
  return systemsOf(map).flatMap((system) => {
    const [was, is] = [before, view].map(({ rebooting }) => rebooting?.system === system);
    const [wasWorn, isWorn] = [before, view].map((each) => wearOf(each, system) >= WORN_PERCENT);
    if (view.failed?.includes(system) && !before.failed?.includes(system))
      return `${NAMES[system]} failed`;
    if (is && !was) return `Rebooting ${system}`;
    if (was && !is && wearOf(view, system) < wearOf(before, system))
      return `${NAMES[system]} restored`;
    return isWorn && !wasWorn ? `${NAMES[system]} nearly worn out` : [];
  });
}

function inWords(_: GameMap, { failed = [], rebooting }: PlayerView): string[] {
  return [
    ...(rebooting ? [`rebooting ${rebooting.system}`] : []),
    ...failed.map((system) => `${system} failed`),
  ];
}

export const rebootScreen: ToolScreen = {
  name: "reboot",
  attach,
  picture,
  loops,
  sounds,
  summary: () => [["Reboot the most worn", ["reboot"]]],
  narrate,
  inWords,
  lane: { color: "var(--amber)", label: "Reboot" },
  xrayMarks(map, view, unit) {
    const [first] = inWords(map, view);
    return (
      first && <RoomBadge map={map} room={map.office} unit={unit} text={first.toUpperCase()} />
    );
  },
};
