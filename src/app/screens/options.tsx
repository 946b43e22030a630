import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { defaultOptions } from "../../save/options.ts";
import { Choice, percent, Slider, Toggle } from "../../ui/kit/fields.tsx";
import { Page } from "../../ui/kit/menu.tsx";
import { Tabs } from "../../ui/kit/tabs.tsx";
import { options, setOptions } from "../../ui/player.ts";
import { ResetButton, takeOptions } from "../../ui/replace-options.tsx";
import { ComfortFields } from "./comfort-fields.tsx";
import { KeyOptions } from "../../ui/key-options.tsx";
import { oddPad, setUp } from "../odd-pads.ts";
import { SaveOptions } from "./save-options.tsx";

const VOLUMES = [
  ["master", "Volume"],
  ["effects", "Cues and effects"],
  ["ambience", "Ambience and music"],
  ["voice", "Phone calls"],
] as const;

const DIFFICULTY_CHOICES = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["hard", "Hard"],
] as const;

function GameOptions(): JSX.Element {
  const { difficulty, speed, brightness } = options.value;
  return (
    <div class="columns">
      <div>
        <Choice
          label="Difficulty"
          choices={DIFFICULTY_CHOICES}
          value={difficulty}
          onChange={(chosen) => setOptions({ difficulty: chosen })}
        />
        <Slider
          label="Game speed"
          min={0.5}
          max={2}
          step={0.25}
          format={percent}
          value={speed}
          onChange={(chosen) => setOptions({ speed: chosen })}
        />
        <Slider
          label="Brightness"
          min={0.5}
          max={2}
          step={0.1}
          format={percent}
          value={brightness}
          onChange={(chosen) => setOptions({ brightness: chosen })}
        />
        <small>
          Easy lowers levels, lengthens warnings and saves power; hard raises levels. A difficulty
          applies from the next night. The score table marks easy and slowed nights.
        </small>
      </div>
      <div>
        <ComfortFields />
      </div>
    </div>
  );
}

function SoundOptions(): JSX.Element {
  return (
    <div class="columns">
      <div>
        {VOLUMES.map(([name, label]) => (
          <Slider
            key={name}
            label={label}
            min={0}
            max={1}
            step={0.05}
            format={percent}
            value={options.value[name]}
            onChange={(volume) => setOptions({ [name]: volume })}
          />
        ))}
      </div>
      <div>
        <Toggle
          label="Mute"
          help="Captions show while the cues are silent"
          value={options.value.muted}
          onChange={(muted) => setOptions({ muted })}
        />
        <Toggle
          label="Mono"
          help="The same in both ears; captions give the side"
          value={options.value.mono}
          onChange={(mono) => setOptions({ mono })}
        />
      </div>
    </div>
  );
}

function ControlOptions(): JSX.Element {
  const pad = oddPad.value;
  return (
    <>
      {pad && (
        <button type="button" onClick={() => setUp(pad)}>
          Set up the gamepad
        </button>
      )}
      <KeyOptions />
    </>
  );
}

const SECTIONS = {
  Game: GameOptions,
  Sound: SoundOptions,
  Keys: ControlOptions,
  Save: SaveOptions,
};
type Section = keyof typeof SECTIONS;

function reset(): void {
  takeOptions(defaultOptions(), "Options and keys are back at their defaults.");
}

export function OptionsPage({ onBack }: { onBack: () => void }): JSX.Element {
  const [section, setSection] = useState<Section>("Game");
  const Shown = SECTIONS[section];
  return (
    <Page title="Options" actions={<ResetButton onReset={reset} />} onBack={onBack}>
      <Tabs
        tabs={(Object.keys(SECTIONS) as Section[]).map((name) => [name, name])}
        value={section}
        onChange={setSection}
      />
      <Shown />
    </Page>
  );
}
