import type { JSX } from "preact";
import { AnalysisPanel } from "../analysis/analysis-panel.tsx";
import type { Analyst } from "../analysis/analyst.ts";
import { useAnalyst } from "../analysis/use-analyst.ts";
import type { MapEditor, Tab } from "./map-editor.ts";
import { EditTab } from "./forms/edit-tab.tsx";
import { MapTab } from "./forms/map-tab.tsx";
import { NightsTab } from "./forms/nights-tab.tsx";
import { ToolsTab } from "./forms/tools-tab.tsx";
import { GameTab } from "./game/game-tab.tsx";
import { StoryTab } from "./story/story-tab.tsx";
import { TextTab } from "./text/text-tab.tsx";

const TABS: [Tab, string][] = [
  ["game", "Game"],
  ["edit", "Edit"],
  ["map", "Map"],
  ["tools", "Tools"],
  ["nights", "Nights"],
  ["story", "Story"],
  ["text", "Text"],
  ["bots", "Fairness"],
];
const FORMS = {
  game: GameTab,
  edit: EditTab,
  map: MapTab,
  tools: ToolsTab,
  nights: NightsTab,
  story: StoryTab,
};

interface PaneProps {
  editor: MapEditor;
  active: boolean;
}

function Body({ editor, active, analyst }: PaneProps & { analyst: Analyst }): JSX.Element | null {
  const { text, map, sheet } = editor.reading.value;
  const tab = editor.tab.value;
  if (tab === "text") return <TextTab editor={editor} />;
  if (!sheet) {
    return (
      <div class="ed-form">
        <p class="ed-note error">The text is broken, so the forms wait. Nothing is lost.</p>
        <button type="button" onClick={() => (editor.tab.value = "text")}>
          Show the text
        </button>
      </div>
    );
  }
  if (tab !== "bots") {
    const Form = FORMS[tab];
    return <Form editor={editor} sheet={sheet} />;
  }
  if (!map) return <p class="ed-note error">The bots play once the map has no errors.</p>;
  // The bots would take the processor from a playtest.
  if (!active) return null;
  return (
    <AnalysisPanel
      analyst={analyst}
      map={map}
      text={text}
      onTuned={(tuned) => editor.write(tuned)}
      onHeat={(heat) => (editor.heat.value = heat)}
    />
  );
}

export function SidePane({ editor, active }: PaneProps): JSX.Element {
  const analyst = useAnalyst(editor.reading);
  const chosen = editor.tab.value;

  function choose(tab: Tab): void {
    // There the plan shows what a trigger names, in place of a selection.
    if (tab === "story") editor.select(null);
    editor.tab.value = tab;
  }

  function stepAlong(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const place = (TABS.findIndex(([tab]) => tab === chosen) + step + TABS.length) % TABS.length;
    choose(TABS[place][0]);
    ((event.currentTarget as Element).children[place] as HTMLElement).focus();
  }

  return (
    <div class="ed-pane" data-tab={chosen}>
      <div class="ed-tabs" role="tablist" aria-label="Panes" onKeyDown={stepAlong}>
        {TABS.map(([tab, label]) => (
          <button
            key={tab}
            type="button"
            role="tab"
            id={`ed-tab-${tab}`}
            aria-selected={tab === chosen}
            tabindex={tab === chosen ? 0 : -1}
            onClick={() => choose(tab)}
          >
            {label}
          </button>
        ))}
      </div>
      <div key={chosen} class="ed-pane-body" role="tabpanel" aria-labelledby={`ed-tab-${chosen}`}>
        <Body editor={editor} active={active} analyst={analyst} />
      </div>
    </div>
  );
}
