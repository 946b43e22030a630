import { signal } from "@preact/signals";
import type { GameMap, Link } from "../../building/game-map.ts";
import { linkName, roomName } from "../../building/wording.ts";
import type { PlayerView } from "../../night/player-view.ts";
import { ActionButton } from "../../ui/hud/action-button.tsx";
import { announce } from "../../ui/kit/notices.tsx";
import type { Office, ToolControls, ToolScreen } from "../tool-screen.ts";
import { ShutterMark, stateOf } from "./shutter-mark.tsx";
import { picture } from "./picture.ts";
import { loops, sounds } from "./sounds.ts";

function shuttersOf(map: GameMap): Link[] {
  return map.links.filter(({ sealable }) => sealable);
}

function shortName(map: GameMap, { from, to }: Link): string {
  return `${roomName(map, from)} / ${roomName(map, to)}`;
}

/** The keys work one shutter: one of the watched room's, until the player steps on to the others. */
function attach(office: Office): ToolControls {
  const { map } = office;
  const shutters = shuttersOf(map);
  const picked = signal<{ link: Link; camera: string | null } | null>(null);
  const touches = (link: Link, room: string | null): boolean =>
    link.from === room || link.to === room;
  const inOrder = (camera: string | null): Link[] =>
    shutters.toSorted((a, b) => Number(touches(b, camera)) - Number(touches(a, camera)));
  const chosenIn = ({ camera }: PlayerView): Link | undefined => {
    const [first] = inOrder(camera);
    const last = picked.value;
    const stands =
      last && (last.camera === camera || touches(last.link, camera) || !touches(first, camera));
    return stands ? last.link : first;
  };
  const toggle = (link: Link): void => {
    const view = office.view();
    picked.value = { link, camera: view.camera };
    office.send({
      type: "seal",
      from: link.from,
      to: link.to,
      shut: stateOf(view, link) === "open",
    });
  };
  return {
    press(action) {
      const view = office.view();
      const chosen = chosenIn(view);
      if (action === "seal" && chosen) toggle(chosen);
      if (action !== "seal-next" || !chosen || !view.monitor) return;
      const order = inOrder(view.camera);
      const link = order[(order.indexOf(chosen) + 1) % order.length];
      picked.value = { link, camera: view.camera };
      announce(`Shutter on ${linkName(map, link.from, link.to)}: ${stateOf(view, link)}`);
    },
    monitorButtons(view) {
      const chosen = chosenIn(view);
      if (!chosen) return {};
      const state = stateOf(view, chosen);
      const verb = { open: "Seal", closing: "Closing", sealed: "Unseal" }[state];
      const left = (
        <>
          <ActionButton
            action="seal"
            label={`Seal ${linkName(map, chosen.from, chosen.to)}`}
            pressed={state !== "open"}
          >
            {verb} <small>{shortName(map, chosen)}</small>
          </ActionButton>
          {shutters.length > 1 && (
            <ActionButton action="seal-next" label="Next shutter">
              Next
            </ActionButton>
          )}
        </>
      );
      return { left };
    },
    planMarks(view, unit) {
      const chosen = chosenIn(view);
      return shutters.map((link, index) => (
        <ShutterMark
          key={index}
          {...{ map, link, unit }}
          state={stateOf(view, link)}
          chosen={link === chosen}
          onPress={() => toggle(link)}
        />
      ));
    },
  };
}

function narrate(map: GameMap, before: PlayerView, view: PlayerView): string[] {
  if (String([before.sealed, "/", before.sealing]) === String([view.sealed, "/", view.sealing]))
    return [];
  return shuttersOf(map).flatMap((link) => {
    const [was, is] = [stateOf(before, link), stateOf(view, link)];
    const news = {
      open: was === "closing" ? "Not sealed" : "Opened",
      closing: "Sealing",
      sealed: "Sealed",
    }[is];
    return was === is ? [] : `${news}: ${linkName(map, link.from, link.to)}`;
  });
}

export const sealScreen: ToolScreen = {
  name: "seal",
  attach,
  picture,
  loops,
  sounds,
  summary: () => [["Seal, next shutter", ["seal", "seal-next"]]],
  narrate,
  inWords: (map, { sealed = [] }) =>
    sealed.map(([from, to]) => `${roomName(map, from)} / ${roomName(map, to)} sealed`),
  lane: { color: "#ff9a5c", label: "Seal" },
  cutLinks: (_, { sealed = [] }) => sealed,
  xrayMarks: (map, view, unit) =>
    shuttersOf(map).map((link, index) => (
      <ShutterMark key={index} {...{ map, link, unit }} state={stateOf(view, link)} />
    )),
};
