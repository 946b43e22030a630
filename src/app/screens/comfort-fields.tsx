import type { JSX } from "preact";
import { Toggle } from "../../ui/kit/fields.tsx";
import { comfort, options, setOptions } from "../../ui/player.ts";

const SETTINGS = [
  ["noFlashes", "No flashes", "Steady lights, and no bursts of static"],
  ["lessMotion", "Less motion", "No shake, drift or flip"],
  ["gentleScares", "Gentle jumpscares", "A slow, quiet fade"],
] as const;

export function ComfortFields(): JSX.Element {
  return (
    <>
      {SETTINGS.map(([name, label, help]) => (
        <Toggle
          key={name}
          label={label}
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
