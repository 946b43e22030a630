import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { starsFor } from "../../modes/results.ts";
import {
  MODE_NAMES,
  type OpenMap,
  RANKED_MODES,
  type RankedMode,
} from "../../modes/night-request.ts";
import { progressOn } from "../../save/progress.ts";
import { tableKey } from "../../save/scores.ts";
import { Page } from "../../ui/kit/menu.tsx";
import { ScoreTable } from "../../ui/kit/score-table.tsx";
import { Tabs } from "../../ui/kit/tabs.tsx";
import { save } from "../../ui/player.ts";
import { toTitle } from "../flow.ts";

export function Scores({ place }: { place: OpenMap }): JSX.Element {
  const [mode, setMode] = useState<RankedMode>("campaign");
  const stars = starsFor(place.map, progressOn(save.value.progress, place.id));
  return (
    <Page title={`Top ten in ${place.map.name}`} onBack={toTitle}>
      <Tabs
        tabs={RANKED_MODES.map((each) => [each, MODE_NAMES[each]])}
        value={mode}
        onChange={setMode}
      />
      <ScoreTable table={tableKey(place.id, mode)} />
      <small>
        Stars: {stars.map(({ goal, earned }) => goal + (earned ? " (earned)." : ".")).join(" ")}
      </small>
    </Page>
  );
}
