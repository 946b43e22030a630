import type { JSX } from "preact";
import type { PowerReading, Result } from "../../analysis/result.ts";
import { hourLabel } from "../../core/time.ts";
import { HOURS_IN_NIGHT } from "../../core/vocabulary.ts";
import { Chart, PercentAxis, PLOT, PLOT_BOX, plotY } from "./chart.tsx";

function xOf(hour: number): number {
  return PLOT.left + 8 + (hour / HOURS_IN_NIGHT) * (PLOT.right - PLOT.left - 24);
}

function pointsOf(readings: PowerReading[], which: "low" | "median" | "high"): string {
  return readings.map((one) => `${xOf(one.hour)},${plotY(one[which] / 100)}`).join(" ");
}

export function PowerChart({ result: { power } }: { result: Result }): JSX.Element {
  const last = power[power.length - 1];
  const ending = last.hour < HOURS_IN_NIGHT ? ", and every night ends before the next hour" : "";
  const summary = `The median is ${last.median}% at ${hourLabel(last.hour)}${ending}.`;
  const row = ({ hour, low, median, high }: PowerReading): string[] => [
    hourLabel(hour),
    ...[low, median, high].map((percent) => `${percent}%`),
  ];
  return (
    <Chart
      title="Power through the night"
      summary={summary}
      viewBox={PLOT_BOX}
      caption={
        <small>{summary} The band holds 8 in 10 of the nights not yet lost to an attack.</small>
      }
      table={() => [["Hour", "Worst tenth", "Median", "Best tenth"], ...power.map(row)]}
    >
      <PercentAxis />
      {Array.from({ length: HOURS_IN_NIGHT + 1 }, (_, hour) => (
        <text key={hour} class="middle" x={xOf(hour)} y={PLOT.bottom + 15}>
          {hourLabel(hour)}
        </text>
      ))}
      <polygon
        class="band"
        points={`${pointsOf(power, "high")} ${pointsOf(power.toReversed(), "low")}`}
      />
      <g class="series expert">
        <polyline points={pointsOf(power, "median")} />
        {power.map(({ hour, median }) => (
          <circle key={hour} class="mark" cx={xOf(hour)} cy={plotY(median / 100)} r={2} />
        ))}
      </g>
    </Chart>
  );
}
