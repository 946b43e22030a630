/** The timeline's pictures. Each is one unit tall, and its x is the clock in seconds. */
import type { ComponentChildren, JSX } from "preact";
import type { Door } from "../core/vocabulary.ts";
import { Building } from "../building/building.ts";
import { colorOf } from "../ui/plan/xray-plan.tsx";
import type { Reel } from "./reel.ts";
import { screensOf } from "../tool-ui/screens.ts";

export interface Scale {
  from: number;
  to: number;
}

const DOOR_LABELS: Record<Door, string> = { left: "Left", right: "Right", vent: "Vent" };

// However many marks a long shift has, each kind is a single path.
function bars(spans: readonly Scale[], top: number, bottom: number): string {
  return spans.map(({ from, to }) => `M${from} ${top}H${to}V${bottom}H${from}z`).join("");
}

function ticks(events: readonly { t: number }[], top: number, bottom: number): string {
  return events.map(({ t }) => `M${t} ${top}V${bottom}`).join("");
}

function powerCurve({ power, startSeconds, endSeconds }: Reel): JSX.Element {
  const points = power.map(([seconds, percent]) => `${seconds},${1 - percent / 100}`).join(" ");
  return (
    <>
      <polygon class="tape-charge" points={`${startSeconds},1 ${points} ${endSeconds},1`} />
      <polyline class="tape-power" points={points} />
    </>
  );
}

/** A near sound is a tall mark, and a far one a short mark. */
function cueMarks({ map, cues }: Reel): JSX.Element[] {
  return map.animatronics.map((animatronic) => {
    const own = cues.filter(({ who }) => who === animatronic.id);
    const far = own.filter(({ kind, distance }) => kind === "laugh" && distance === "far");
    const near = own.filter(({ kind, distance }) => kind !== "laugh" || distance === "near");
    const marks = ticks(near, 0.1, 0.9) + ticks(far, 0.35, 0.65);
    return (
      <path
        key={animatronic.id}
        class="tape-cue"
        style={{ stroke: colorOf(animatronic) }}
        d={marks}
      />
    );
  });
}

/** The stroke keeps the shortest use in sight. */
function toolMarks(tool: string, color: string, path: string): JSX.Element {
  return <path key={tool} data-tool={tool} style={{ fill: color, stroke: color }} d={path} />;
}

/** Above, who was coming by that door. Below, what the player did about it. */
function doorMarks({ map, spans, threats }: Reel, door: Door): JSX.Element {
  return (
    <>
      {map.animatronics.map((animatronic) => {
        const own = threats.filter((at) => at.who === animatronic.id && at.door === door);
        return (
          <path
            key={animatronic.id}
            style={{ fill: colorOf(animatronic) }}
            d={bars(own, 0.08, 0.34)}
          />
        );
      })}
      {screensOf(map).map(({ name, lane: { color, atEntrance } }) => {
        const used = spans.filter(({ tool, on }) => tool === name && on === door);
        return atEntrance && toolMarks(name, color, bars(used, ...atEntrance));
      })}
    </>
  );
}

export function Lanes({ reel, scale }: { reel: Reel; scale: Scale }): JSX.Element {
  const { events, spans } = reel;
  const hours = ticks(
    events.filter(({ type }) => type === "hour"),
    0,
    1,
  );
  const commands = ticks(
    events.filter((event) => event.type === "command" && !event.refused),
    0.78,
    1,
  );
  const lane = (label: string, marks: ComponentChildren, kind = ""): JSX.Element => (
    <div key={label} class={`tape-lane ${kind}`}>
      <span>{label}</span>
      <svg viewBox={`${scale.from} 0 ${scale.to - scale.from} 1`} preserveAspectRatio="none">
        <path class="tape-hour" d={hours} />
        {marks}
      </svg>
    </div>
  );
  return (
    <div aria-hidden="true">
      {lane(
        "Power",
        [powerCurve(reel), <path key="commands" class="tape-command" d={commands} />],
        "tall",
      )}
      {lane("Cues", cueMarks(reel))}
      {Building.of(reel.map).doors.map((door) => lane(DOOR_LABELS[door], doorMarks(reel, door)))}
      {screensOf(reel.map).map(({ name, lane: { color, label } }) => {
        const used = spans.filter(({ tool }) => tool === name);
        return label && lane(label, toolMarks(name, color, bars(used, 0.2, 0.8)));
      })}
    </div>
  );
}
