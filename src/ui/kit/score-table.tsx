import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { durationLabel, stopwatchLabel } from "../../core/time.ts";
import { sameScore, type Score, topTen, withScore } from "../../save/scores.ts";
import { save, updateSave } from "../player.ts";

const NAME_LENGTH = 16;

interface ScoreTableProps {
  table: string;
  /** The score just set, which is marked. */
  fresh?: Score | null;
  /** A table of best times has no points, and shows tenths of a second. */
  timed?: boolean;
}

export function ScoreTable({ table, fresh, timed }: ScoreTableProps): JSX.Element {
  const scores = topTen(save.value.scores, table);
  if (scores.length === 0) return <p class="faint">No scores yet.</p>;
  return (
    <div class="scores" tabIndex={0} role="group" aria-label="Top ten">
      <table>
        <thead>
          <tr>
            {["Rank", "Name", !timed && "Points", "Duration", "Date and time", "Notes"].map(
              (heading) => heading && <th key={heading}>{heading}</th>,
            )}
          </tr>
        </thead>
        <tbody>
          {scores.map((score, index) => (
            <tr key={score.atMs} aria-current={Boolean(fresh && sameScore(score, fresh))}>
              <td>{index + 1}</td>
              <td>{score.name}</td>
              {!timed && <td>{score.points.toLocaleString()}</td>}
              <td>{(timed ? stopwatchLabel : durationLabel)(score.seconds)}</td>
              <td>
                {new Date(score.atMs).toLocaleString([], {
                  dateStyle: "short",
                  timeStyle: "short",
                })}
              </td>
              <td>{score.marks.join(", ")}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A letter typed anywhere on the card starts the name afresh, and is no shortcut. */
function catchTyping(field: HTMLInputElement): () => void {
  const onKey = (event: KeyboardEvent): void => {
    const { key, repeat, ctrlKey, altKey, metaKey, target } = event;
    const shortcut = metaKey || (ctrlKey && !altKey);
    if (target === field || repeat || shortcut || !/^(\S|Dead)$/u.test(key)) return;
    event.stopPropagation();
    field.focus();
    field.select();
  };
  addEventListener("keydown", onKey, { capture: true });
  return () => removeEventListener("keydown", onKey, { capture: true });
}

function finishOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const card = (event.target as HTMLElement).closest(".menu");
  card?.querySelector<HTMLElement>("[data-first]")?.focus();
}

/** Lets the player sign a score that made the top ten. It is saved as they type, unless blank. */
export function ScoreName({ score }: { score: Score }): JSX.Element | null {
  const [typed, setTyped] = useState(score.name);
  const field = useRef<HTMLInputElement>(null);
  const rank = topTen(save.value.scores, score.table).findIndex((each) => sameScore(each, score));
  useLayoutEffect(() => (field.current ? catchTyping(field.current) : undefined), [rank < 0]);
  if (rank < 0) return null;
  const sign = (text: string): void => {
    const kept = text.slice(0, NAME_LENGTH);
    const name = kept.trim() || score.name;
    setTyped(kept);
    updateSave(({ scores }) => ({ name, scores: withScore(scores, { ...score, name }) }));
  };
  return (
    <label class="field">
      <span>Rank {rank + 1}. Your name</span>
      <input
        ref={field}
        type="text"
        maxLength={NAME_LENGTH}
        placeholder={score.name}
        value={typed}
        onInput={(event) => sign(event.currentTarget.value)}
        onKeyDown={finishOnEnter}
      />
    </label>
  );
}
