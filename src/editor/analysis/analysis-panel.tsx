import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { nightsOf } from "../../analysis/analyze.ts";
import { percentLabel } from "../../analysis/rates.ts";
import { heatOf, type Result } from "../../analysis/result.ts";
import { verdictOn } from "../../analysis/verdict.ts";
import { BOT_NAMES, type BotName, BOTS } from "../../bots/registry.ts";
import type { GameMap } from "../../building/game-map.ts";
import { Choice, Toggle } from "../../ui/kit/fields.tsx";
import { type Analyst, type Findings, RUNS } from "./analyst.ts";
import { HeatChart } from "./heat-chart.tsx";
import { LossChart } from "./loss-chart.tsx";
import { PowerChart } from "./power-chart.tsx";
import { WinChart } from "./win-chart.tsx";
import "./analysis.css";

export interface AnalysisPanelProps {
  analyst: Analyst;
  map: GameMap;
  text: string;
  onTuned: (text: string) => void;
  /** For each room's id, how busy it is from 0 to 1; null to paint nothing. */
  onHeat: (heat: ReadonlyMap<string, number> | null) => void;
}

function statusOf({ task, findings }: Analyst, finished: boolean): string {
  if (task.value) return task.value.kind === "tuning" ? "Tuning the levels…" : "Bots are playing…";
  if (finished) return `Each bot played each night ${RUNS} times.`;
  return findings.value ? "Stopped. These figures are unfinished." : "Stopped.";
}

function Controls(props: { analyst: Analyst; map: GameMap; onTune: () => void }): JSX.Element {
  const { analyst, map, onTune } = props;
  const [task, findings, note] = [analyst.task.value, analyst.findings.value, analyst.note.value];
  const finished = findings?.map === map && findings.complete;
  const resume = (): void => {
    analyst.note.value = null;
    void analyst.analyze(map);
  };
  return (
    <div class="analysis-controls">
      <div class="buttons">
        <progress aria-label="Progress" value={task?.done ?? Number(finished)} />
        <button type="button" onClick={task ? () => analyst.cancel() : resume}>
          {task ? "Cancel" : "Run again"}
        </button>
        <button
          type="button"
          class="primary"
          title="Fit the levels to a rising difficulty curve"
          aria-disabled={task?.kind === "tuning"}
          onClick={task?.kind === "tuning" ? undefined : onTune}
        >
          Tune
        </button>
      </div>
      <div role="status">
        <p class="faint">{statusOf(analyst, finished)}</p>
        {note && (
          <p class={note.trouble ? "analysis-note trouble" : "analysis-note"}>{note.text}</p>
        )}
      </div>
    </div>
  );
}

function Verdict({ findings: { map, results } }: { findings: Findings }): JSX.Element {
  const lines = verdictOn(map, results);
  return (
    <div class="analysis-verdict">
      {lines.map(({ text, trouble }) => (
        <p key={text} class={trouble ? "analysis-note trouble" : "analysis-note"}>
          {text}
        </p>
      ))}
    </div>
  );
}

function Report(props: { findings: Findings; onHeat: AnalysisPanelProps["onHeat"] }): JSX.Element {
  const { map, results } = props.findings;
  const [chosenNight, setNight] = useState(Infinity);
  const [bot, setBot] = useState<BotName>("casual");
  const [painting, setPainting] = useState(true);
  const night = Math.min(chosenNight, map.nights.length);
  const result = results.find((one) => one.night === night && one.bot === bot) as Result;
  useEffect(() => props.onHeat(painting ? heatOf(result) : null), [result, painting]);
  const nights = nightsOf(map).map((one) => [one, String(one)] as const);
  return (
    <>
      <Verdict findings={props.findings} />
      <WinChart results={results} night={night} />
      <div class="analysis-choices">
        <Choice label="Night" value={night} choices={nights} onChange={setNight} />
        <Choice
          label="Bot"
          value={bot}
          choices={BOT_NAMES.map((name) => [name, name] as const)}
          onChange={setBot}
        />
        <small>
          {BOTS[bot].description} Wins {percentLabel(result.winRate)} of night {night}.
        </small>
      </div>
      <LossChart map={map} result={result} />
      <PowerChart result={result} />
      <HeatChart map={map} result={result} />
      <Toggle label="Paint the visits on the plan" value={painting} onChange={setPainting} />
    </>
  );
}

/** Lets the bots play the map after each edit, and tunes its levels on request. */
export function AnalysisPanel(props: AnalysisPanelProps): JSX.Element {
  const { analyst, map, text, onTuned, onHeat } = props;

  useEffect(() => {
    analyst.show();
    return () => {
      analyst.hide();
      onHeat(null);
    };
  }, [analyst]);

  useEffect(() => {
    if (!analyst.tuning) void analyst.analyze(map);
  }, [analyst, map]);

  const findings = analyst.findings.value;
  return (
    <section class="analysis" aria-label="Fairness">
      <Controls analyst={analyst} map={map} onTune={() => void analyst.tune(map, text, onTuned)} />
      {findings && (
        <div class="analysis-report" data-stale={findings.map !== map}>
          <Report findings={findings} onHeat={onHeat} />
        </div>
      )}
    </section>
  );
}
