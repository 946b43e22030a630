import type { JSX } from "preact";
import { percentLabel } from "../../analysis/rates.ts";
import { causeName, type Loss, type Result } from "../../analysis/result.ts";
import { hourLabel } from "../../core/time.ts";
import { HOURS_IN_NIGHT } from "../../core/vocabulary.ts";
import type { GameMap } from "../../building/game-map.ts";
import { Chart, CHART_WIDTH } from "./chart.tsx";

const HOURS = Array.from({ length: HOURS_IN_NIGHT }, (_, hour) => hour);
const ROW_HEIGHT = 30;
const NAME_LETTERS = 12;
const BARS_LEFT = 136;
const HOUR_WIDTH = (CHART_WIDTH - BARS_LEFT) / HOURS_IN_NIGHT;

function shortened(name: string): string {
  const letters = Array.from(name);
  return letters.length > NAME_LETTERS ? `${letters.slice(0, NAME_LETTERS - 1).join("")}…` : name;
}

function HourBars({ byHour, most }: { byHour: number[]; most: number }): JSX.Element {
  return (
    <>
      {byHour.map((count, hour) => {
        const height = count === 0 ? 0 : Math.max(1.5, (count / most) * (ROW_HEIGHT - 5));
        return (
          <rect
            key={hour}
            class="bar"
            x={BARS_LEFT + hour * HOUR_WIDTH + 4}
            y={-height}
            width={HOUR_WIDTH - 8}
            height={height}
          >
            <title>{`${hourLabel(hour)}: ${count} lost`}</title>
          </rect>
        );
      })}
    </>
  );
}

export function LossChart({ map, result }: { map: GameMap; result: Result }): JSX.Element {
  const title = "Who kills, and when";
  const { losses, runs } = result;
  if (losses.length === 0) {
    return (
      <div class="analysis-chart">
        <h2>{title}</h2>
        <p class="faint">Nobody: this bot won all {runs} nights.</p>
      </div>
    );
  }
  const share = ({ count }: Loss): string => percentLabel(count / runs);
  const worstHour = ({ byHour }: Loss): string => hourLabel(byHour.indexOf(Math.max(...byHour)));
  const spoken = (loss: Loss): string =>
    `${causeName(map, loss)}: ${share(loss)} of nights, most often in the hour from ${worstHour(loss)}.`;
  const most = Math.max(...losses.flatMap(({ byHour }) => byHour));
  const bottom = losses.length * ROW_HEIGHT;
  return (
    <Chart
      title={title}
      summary={losses.map(spoken).join(" ")}
      viewBox={`0 0 ${CHART_WIDTH} ${bottom + 22}`}
      table={() => [
        [`Of ${runs} nights`, ...HOURS.map(hourLabel)],
        ...losses.map((loss) => [causeName(map, loss), ...loss.byHour.map(String)]),
      ]}
    >
      {losses.map((loss, row) => (
        <g key={row} transform={`translate(0 ${(row + 1) * ROW_HEIGHT})`}>
          <line class="rule" x2={CHART_WIDTH} />
          <text class="strong" y={-11}>
            {shortened(causeName(map, loss))}
          </text>
          <text class="strong end" x={BARS_LEFT - 6} y={-11}>
            {share(loss)}
          </text>
          <HourBars byHour={loss.byHour} most={most} />
        </g>
      ))}
      {HOURS.map((hour) => (
        <text key={hour} class="middle" x={BARS_LEFT + (hour + 0.5) * HOUR_WIDTH} y={bottom + 13}>
          {hourLabel(hour)}
        </text>
      ))}
    </Chart>
  );
}
