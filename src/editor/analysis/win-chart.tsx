import type { JSX } from "preact";
import { intervalLabel, percentLabel } from "../../analysis/rates.ts";
import type { Result } from "../../analysis/result.ts";
import { BOT_NAMES, type BotName, BOTS } from "../../bots/registry.ts";
import { Chart, PercentAxis, PLOT, PLOT_BOX, plotY } from "./chart.tsx";

/** Each bot has its own shape and dash, so that the chart needs no color. */
const MARKS: Record<BotName, { shape: string; dash?: string }> = {
  expert: { shape: "M0-5 5 0 0 5-5 0Z" },
  casual: { shape: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0" },
  "no-camera": { shape: "M0-4.5 4.5 3.5H-4.5Z", dash: "6 4" },
  idle: { shape: "M-3.5-3.5 3.5 3.5M3.5-3.5-3.5 3.5", dash: "1 4" },
  turtle: { shape: "M-3-3H3V3H-3Z", dash: "1 4" },
  routine: { shape: "M0 4.5 4.5-3.5H-4.5Z", dash: "8 3 1 3" },
  blindfold: { shape: "M-4.5 0H4.5M0-4.5V4.5", dash: "3 3" },
};

const MOST_NIGHT_LABELS = 10;
/** A long summary is worse than the table. */
const MOST_NIGHTS_SPOKEN = 8;

interface SeriesProps {
  bot: BotName;
  results: Result[];
  xOf: (night: number) => number;
  markScale: number;
}

function Series({ bot, results, xOf, markScale }: SeriesProps): JSX.Element {
  const points = results.map(({ night, winRate }) => `${xOf(night)},${plotY(winRate)}`);
  return (
    <g class={`series ${bot}`}>
      <polyline points={points.join(" ")} stroke-dasharray={MARKS[bot].dash} />
      {results.map(({ night, winRate, interval }) => {
        const [low, high] = interval.map(plotY);
        return (
          <g key={night} transform={`translate(${xOf(night)} 0)`}>
            <title>{`${bot}, night ${night}: ${percentLabel(winRate)} (${intervalLabel(interval)})`}</title>
            <path d={`M-3 ${low}h6M0 ${low}V${high}M-3 ${high}h6`} opacity={markScale ** 2} />
            <path
              class="mark"
              d={MARKS[bot].shape}
              transform={`translate(0 ${plotY(winRate)}) scale(${markScale})`}
            />
          </g>
        );
      })}
    </g>
  );
}

function Legend(): JSX.Element {
  return (
    <ul class="analysis-legend">
      {BOT_NAMES.map((bot) => (
        <li key={bot} title={BOTS[bot].description}>
          <svg class={`series ${bot}`} viewBox="-7 -7 14 14" aria-hidden="true">
            <path class="mark" d={MARKS[bot].shape} />
          </svg>
          {bot}
        </li>
      ))}
    </ul>
  );
}

export function WinChart({ results, night }: { results: Result[]; night: number }): JSX.Element {
  const of = (bot: BotName): Result[] => results.filter((result) => result.bot === bot);
  const nights = of("expert").map((result) => result.night);
  const slot = (PLOT.right - PLOT.left) / nights.length;
  const center = (one: number): number => PLOT.left + (one - 0.5) * slot;
  const labelEvery = Math.ceil(nights.length / MOST_NIGHT_LABELS);
  const spoken = (bot: BotName): string =>
    `${bot}: ${of(bot)
      .slice(0, MOST_NIGHTS_SPOKEN)
      .map(({ winRate }) => percentLabel(winRate))
      .join(", ")}.`;
  const row = (one: number): string[] => [
    String(one),
    ...BOT_NAMES.map((bot) => of(bot)[one - 1]).map(
      ({ winRate, interval }) => `${percentLabel(winRate)}\n(${intervalLabel(interval)})`,
    ),
  ];
  return (
    <Chart
      title="Win rate by night"
      summary={`From night 1 on. ${BOT_NAMES.map(spoken).join(" ")}`}
      viewBox={PLOT_BOX}
      caption={
        <>
          <Legend />
          <small>Whiskers show 95% confidence.</small>
        </>
      }
      table={() => [["Night", ...BOT_NAMES], ...nights.map(row)]}
    >
      <rect class="chosen" x={center(night) - slot / 2} width={slot} height={PLOT.bottom + 24} />
      <PercentAxis />
      {nights
        .filter((one) => one % labelEvery === 0)
        .map((one) => (
          <text key={one} class="middle" x={center(one)} y={PLOT.bottom + 15}>
            {one}
          </text>
        ))}
      {BOT_NAMES.map((bot, place) => (
        <Series
          key={bot}
          bot={bot}
          results={of(bot)}
          xOf={(one) => center(one) + (place - 2) * Math.min(10, slot / 6)}
          markScale={Math.min(1, Math.max(0.5, slot / 30))}
        />
      ))}
    </Chart>
  );
}
