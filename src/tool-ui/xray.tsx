import { Fragment, type JSX } from "preact";
import type { GameMap } from "../building/game-map.ts";
import type { Inspection } from "../night/night.ts";
import type { PlayerView } from "../night/player-view.ts";
import { XrayPlan } from "../ui/plan/xray-plan.tsx";
import { cutLinks, screensOf } from "./screens.ts";
import "./tools.css";

/** The x-ray, with what the tools are doing drawn on it. */
export function Xray(props: {
  map: GameMap;
  view: PlayerView;
  inspection: Inspection;
}): JSX.Element {
  const { map, view } = props;
  const marks = (unit: number): JSX.Element[] =>
    screensOf(map).map((screen) => (
      <Fragment key={screen.name}>{screen.xrayMarks?.(map, view, unit)}</Fragment>
    ));
  return <XrayPlan {...props} cut={cutLinks(map, view)} marks={marks} />;
}
