import type { JSX } from "preact";
import { Toggle } from "../../ui/kit/fields.tsx";
import { comfort, options, setOptions } from "../../ui/player.ts";
import { COMFORT_LABELS } from "../../ui/replace-options.tsx";

const SETTINGS = [
  ["noFlashes", "Steady lights, and no bursts of static"],
  ["lessMotion", "No shake, drift or flip"],
  ["gentleScares", "A slow, quiet fade"],
] as const;

export function ComfortFields(): JSX.Element {
  return (
    <>
      {SETTINGS.map(([name, help]) => (
        <Toggle
          key={name}
          label={COMFORT_LABELS[name]}
          help={help}
          value={comfort.value[name]}
          onChange={(on) => setOptions({ [name]: on })}
        />
      ))}
      <Toggle
        label="Captions"
        help="Who made each sound, and on which side"
        value={options.value.captions}
        onChange={(captions) => setOptions({ captions })}
      />
    </>
  );
}
