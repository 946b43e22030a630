/** The pieces of a floor plan, shared by the monitor, the x-ray and the editor. */
import type { JSX } from "preact";
import type { Link, Room } from "../../building/game-map.ts";
import { boxOf, linkEnds, textWidth } from "./geometry.ts";
import "../styles/plan.css";

/** How far below a text's middle its baseline lies. Browsers misplace it at such small font sizes. */
export const BASELINE = 0.28;

interface LinkProps {
  link: Link;
  from: Room;
  to: Room;
  unit: number;
  /** By a door, a seal or a trigger. */
  cut?: boolean;
}

export function PlanLink({ link, from, to, unit, cut }: LinkProps): JSX.Element {
  const [[x1, y1], [x2, y2]] = linkEnds(from, to);
  const length = Math.hypot(x2 - x1, y2 - y1);
  // Rooms that touch have a link of no length, whose marks still need a heading.
  const [dx, dy] = length > 0 ? [x2 - x1, y2 - y1] : [to.at[0] - from.at[0], to.at[1] - from.at[1]];
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
  const half = Math.max(length / 2 / unit, 0.3);
  const place = `translate(${(x1 + x2) / 2} ${(y1 + y2) / 2}) scale(${unit})`;
  return (
    <g class={`plan-link${cut ? " cut" : ""}`} transform={place} data-door={link.door ?? undefined}>
      <g transform={`rotate(${degrees})`}>
        <path d={cut ? `M${-half} 0H-.5M.5 0H${half}` : `M${-half} 0H${half}`} />
        {cut && <path class="cross" d="M-.42 -.55l.84 1.1M-.42 .55l.84 -1.1" />}
        {!cut && link.door && <path class="doorposts" d="M0 -.6v.35M0 .6v-.35" />}
        {!cut && link.oneWay && <path d="M-.2 -.35l.4 .35l-.4 .35" />}
      </g>
      {link.cost > 1 && (
        <text x={0.55} y={-0.45} font-size={0.85}>
          ×{link.cost}
        </text>
      )}
    </g>
  );
}

/** A tall, narrow room has its text on its side; any other, a long text on two lines. */
function fit(text: string, [width, height]: Room["size"]): { lines: string[]; turned: boolean } {
  if (text.length > 4 && height > width * 2) return { lines: [text], turned: true };
  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  const [middle] = spaces.sort(
    (a, b) => Math.abs(a - text.length / 2) - Math.abs(b - text.length / 2),
  );
  const wraps = middle !== undefined && textWidth(text) > (width / height) * 1.6;
  return { lines: wraps ? [text.slice(0, middle), text.slice(middle + 1)] : [text], turned: false };
}

interface RoomProps {
  room: Room;
  unit: number;
  text: string;
  /** `office`, `selected`, `blind` or `lit`. */
  class?: string;
}

export function PlanRoom({ room, unit, text, class: kind = "" }: RoomProps): JSX.Element {
  const { lines, turned } = fit(text, room.size);
  const [across, down] = turned ? [room.size[1], room.size[0]] : room.size;
  const widest = Math.max(...lines.map(textWidth));
  const size = Math.min(
    unit * (text.length > 3 ? 0.95 : 1.5),
    (across * 0.9) / widest,
    (down * 0.9) / lines.length,
  );
  const place = `translate(${room.at.join(" ")}) rotate(${turned ? -90 : 0}) scale(${size})`;
  return (
    <g class={`plan-room ${kind}`}>
      <rect {...boxOf(room)} stroke-width={unit * 0.11} />
      {lines.map((line, index) => (
        <text
          key={index}
          transform={place}
          y={(index - (lines.length - 1) / 2) * 0.85 + BASELINE}
          font-size={1}
        >
          {line}
        </text>
      ))}
    </g>
  );
}
