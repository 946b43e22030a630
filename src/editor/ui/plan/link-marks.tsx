/** What is special about each link, drawn over the rooms. */
import type { JSX } from "preact";
import type { Link, Point, Room } from "../../../building/game-map.ts";
import { linkEnds, planUnit } from "../../../ui/plan/geometry.ts";
import { type Plan, roomOf } from "../../model/plan.ts";
import { isFitted } from "../../model/tool-edits.ts";
import { ICONS } from "../icon.tsx";

/** A link's middle, and whether it runs more across the plan than down it. */
function middleOf(plan: Plan, { from, to }: Link): { at: Point; level: boolean } {
  const rooms = [roomOf(plan, from), roomOf(plan, to)] as [Room, Room];
  const [[x1, y1], [x2, y2]] = linkEnds(...rooms);
  const touching = x1 === x2 && y1 === y2;
  const [across, down] = touching
    ? [0, 1].map((axis) => rooms[0].at[axis] - rooms[1].at[axis])
    : [x2 - x1, y2 - y1];
  return { at: [(x1 + x2) / 2, (y1 + y2) / 2], level: Math.abs(across) >= Math.abs(down) };
}

export function LinkMarks({ plan, cut }: { plan: Plan; cut: Set<number> }): JSX.Element {
  const unit = planUnit(plan.rooms);
  const marks = plan.links.flatMap((link) => {
    const { door, sealable, index, oneWay } = link;
    const badges = [
      ...(sealable ? ["seal" as const] : []),
      ...(cut.has(index) ? ["cut" as const] : []),
    ];
    if (!door && badges.length === 0) return [];
    const { at, level } = middleOf(plan, link);
    const aside = (steps: number): Point => (level ? [0, steps] : [steps, 0]);
    const open = door && !isFitted(plan, "doors", door);
    // Badges keep clear of doorposts and arrows.
    const first = door || oneWay ? 1.25 : 0.55 - badges.length * 0.55;
    return (
      <g transform={`translate(${at.join(" ")}) scale(${unit})`} data-link={index}>
        {door && (
          <text class={`ed-door${open ? " open" : ""}`} x={level ? 0 : 1} y={level ? 1.2 : 0.2}>
            {door[0].toUpperCase()}
            {open && (
              <tspan x={level ? 0 : 1} dy={0.6} font-size={0.6}>
                open
              </tspan>
            )}
          </text>
        )}
        {badges.map((badge, place) => (
          <g
            class={`ed-badge ${badge}`}
            transform={`translate(${aside(-first - place * 1.1).join(" ")})`}
          >
            <circle r={0.52} />
            <path class="ed-glyph" d={ICONS[badge]} transform="scale(0.045) translate(-8 -8)" />
          </g>
        ))}
      </g>
    );
  });
  return <>{marks}</>;
}
