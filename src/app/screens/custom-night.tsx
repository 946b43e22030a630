import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Blackout, MAX_LEVEL } from "../../core/vocabulary.ts";
import { challengesFor, challengeWith, customSetup, recordOf } from "../../modes/challenges.ts";
import type { OpenMap } from "../../modes/night-request.ts";
import { progressOn } from "../../save/progress.ts";
import { Choice, Slider } from "../../ui/kit/fields.tsx";
import { Page } from "../../ui/kit/menu.tsx";
import { notify, withdraw } from "../../ui/kit/notices.tsx";
import { save } from "../../ui/player.ts";
import { faceUrl } from "../../art/current.ts";
import { play, toTitle } from "../flow.ts";

interface Form {
  levels: number[];
  blackout: Blackout;
  seed: string;
}

const BLACKOUT_CHOICES = [
  ["lose", "Ends the night"],
  ["grace", "A last chance"],
] as const;

/** So that a player who loses can come back and ease one level. */
const lastForms = new WeakMap<OpenMap, Form>();

function begin(place: OpenMap, { levels, blackout, seed }: Form, challenge?: string): void {
  withdraw("seed");
  if (!Number.isSafeInteger(Number(seed))) {
    return notify(`The seed must be a whole number, not "${seed}".`, "trouble", "seed");
  }
  const night = challenge === undefined ? customSetup(place.map, levels, blackout) : { challenge };
  const setup = { ...night, ...(seed !== "" && { seed: Number(seed) }) };
  play({ place, mode: "custom", setup });
}

export function CustomNight({ place }: { place: OpenMap }): JSX.Element {
  const { map } = place;
  const [form, setForm] = useState<Form>(
    lastForms.get(place) ?? {
      levels: map.animatronics.map(() => 5),
      blackout: map.rules.blackout,
      seed: "",
    },
  );
  const change = (changes: Partial<Form>): void => setForm((now) => ({ ...now, ...changes }));
  useEffect(() => void lastForms.set(place, form), [form]);
  const challenges = challengesFor(map);
  const won = progressOn(save.value.progress, place.id).challenges;
  const start = (
    <button type="button" class="primary" onClick={() => begin(place, form)}>
      Start
    </button>
  );
  return (
    <Page title="Custom night" actions={start} onBack={toTitle}>
      <div class="columns">
        <div>
          {map.animatronics.length > 0 && <h2>Levels</h2>}
          {map.animatronics.map(
            ({ id, name, look, asleep }, index) =>
              !asleep && (
                <Slider
                  key={id}
                  label={
                    <span class="named-face">
                      <img class="face" src={faceUrl(look, id)} alt="" /> {name}
                    </span>
                  }
                  min={0}
                  max={MAX_LEVEL}
                  value={form.levels[index]}
                  onChange={(level) => change({ levels: form.levels.with(index, level) })}
                />
              ),
          )}
          <Choice
            label="Blackout"
            choices={BLACKOUT_CHOICES}
            value={form.blackout}
            onChange={(blackout) => change({ blackout })}
          />
          <label class="field">
            <span>Seed</span>
            <input
              type="number"
              placeholder="random"
              value={form.seed}
              onInput={(event) => change({ seed: event.currentTarget.value })}
            />
          </label>
        </div>
        <div class="entries">
          {map.challenges.length > 0 && <h2>Challenges</h2>}
          {map.challenges.map(({ id, name, description }) => (
            <button
              key={recordOf({ id })}
              type="button"
              class="challenge"
              onClick={() => begin(place, form, id)}
            >
              {name} {won.includes(recordOf({ id })) && <span class="note">won</span>}
              {description && <small>{description}</small>}
            </button>
          ))}
          {challenges.length > 0 && (
            <h2>{map.challenges.length > 0 ? "Level presets" : "Challenges"}</h2>
          )}
          {challenges.map(({ id, name, levels }) => (
            <button
              key={id}
              type="button"
              aria-pressed={challengeWith(map, form.levels)?.id === id}
              onClick={() => change({ levels })}
            >
              {name} {won.includes(id) && <span class="note">won</span>}
            </button>
          ))}
        </div>
      </div>
    </Page>
  );
}
