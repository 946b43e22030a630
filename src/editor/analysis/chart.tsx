/** The frame that every chart shares: a title, a picture, and the same numbers as a table. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

export const CHART_WIDTH = 400;

interface ChartProps {
  title: string;
  /** What the picture shows, for someone who cannot see it. */
  summary: string;
  viewBox: string;
  caption?: ComponentChildren;
  /** The first row is the heading, and the first cell of each row names it. */
  table: () => string[][];
  children: ComponentChildren;
}

function Numbers({ title, rows }: { title: string; rows: string[][] }): JSX.Element {
  const [heading, ...body] = rows;
  return (
    <div class="analysis-table" role="group" aria-label={title} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {heading.map((text, column) => (
              <th key={column} scope="col">
                {text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {body.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((text, column) => (
                <td key={column}>{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Chart(props: ChartProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const { title } = props;
  return (
    <div class="analysis-chart">
      <h2>{title}</h2>
      <svg role="img" aria-label={`${title}. ${props.summary}`} viewBox={props.viewBox}>
        {props.children}
      </svg>
      {props.caption}
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span class="unseen">{title}: </span>Numbers
        </summary>
        {open && <Numbers title={title} rows={props.table()} />}
      </details>
    </div>
  );
}

/** The part of a chart inside its axes. */
export const PLOT = { left: 42, right: CHART_WIDTH - 6, top: 10, bottom: 140 };
export const PLOT_BOX = `0 0 ${CHART_WIDTH} ${PLOT.bottom + 24}`;

export function plotY(share: number): number {
  return PLOT.bottom - share * (PLOT.bottom - PLOT.top);
}

export function PercentAxis(): JSX.Element {
  return (
    <>
      {[0, 25, 50, 75, 100].map((percent) => (
        <g key={percent} transform={`translate(0 ${plotY(percent / 100)})`}>
          <line class="rule" x1={PLOT.left} x2={PLOT.right} />
          <text class="end" x={PLOT.left - 6}>
            {percent}%
          </text>
        </g>
      ))}
    </>
  );
}
