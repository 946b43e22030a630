import { expect, test } from "vitest";
import { behaviorOf } from "../../src/behaviors/registry.ts";
import { doorName, secondsLabel } from "../../src/building/wording.ts";
import { NightLog } from "../../src/night/log.ts";
import { Night } from "../../src/night/night.ts";
import { debrief } from "../../src/replay/debrief/debrief.ts";
import { Playback } from "../../src/replay/playback.ts";
import { entrancesWith } from "../../src/tools/entrances.ts";
import { LONGEST_MS } from "../night/random-nights.ts";
import { forRandomOffices, type RandomOffice } from "../night/random-offices.ts";

function play({ map, setup, commands }: RandomOffice) {
  const log = new NightLog();
  const night = new Playback(new Night(map, setup, { log }), commands).runUntil(LONGEST_MS);
  return { map: night.map, view: night.view(), log, told: debrief(night.map, log) };
}

test("the card names the true catcher, entrance and tell, and advises only what stops that one here", () => {
  const kinds = new Set<string>();
  forRandomOffices(500, (office) => {
    const { map, view, log, told } = play(office);
    expect([told.headline, ...told.details].join()).not.toMatch(/undefined|null|NaN|-\d+\.\d s/);
    if (!view.caught) return;
    const { who, door } = view.caught;
    const catcher = map.animatronics.find(({ id }) => id === who)!;
    const { kind } = behaviorOf(catcher);
    expect(told.headline).toContain(`${catcher.name} came in by ${doorName(door, map)} at`);

    const own = log.events.filter((event) => "who" in event && event.who === who);
    const cues = own.filter(({ type }) => type === "cue");
    const tell = { type: "cue", ...told.missedCue! };
    if (kind === "sleeper") expect(cues).toContainEqual({ ...tell, kind: "unwinding" });
    else expect(tell).toEqual(cues.at(-1));
    const lastChance = own.find(({ type }) => type === "woke")?.t ?? view.seconds;
    expect(lastChance - tell.t).toBeGreaterThan(1.99);
    expect(told.details[0]).toContain(`It left you ${secondsLabel(lastChance - tell.t)} to`);
    if (catcher.settings.tell === "vague") expect(told.details[0]).toContain("near the office.");

    const stoppedBy = (catcher.settings.stoppedBy ?? []) as string[];
    const helps = (stopper: string, has: unknown) => stoppedBy.includes(stopper) && has;
    const tip = told.details.at(-1)!;
    expect(tip).toMatch(/^Tip: /);
    const advice = `${told.details[0].split("It left you")[1]} ${tip}`;
    const allowed: [RegExp, unknown][] = [
      [
        /shut (it|the)|door shut|doors work/,
        helps("door", entrancesWith(map, "doors").includes(door)),
      ],
      [/mask/, helps("mask", map.tools.mask)],
      [/(hold|use|only) the flashlight|flashlight stops/, helps("flash", map.tools.flash)],
      [/flashlight/, map.tools.flash],
      [
        /side's light/,
        entrancesWith(map, "lights").includes(door) && !catcher.settings.hidesFromLight,
      ],
      [/\blure\b/, map.tools.lure && catcher.settings.lured],
      [/\bseal\b/i, map.tools.seal && kind !== "sleeper"],
      [/\bwind/i, map.tools.wind && kind === "sleeper"],
      [/reboot/, map.tools.reboot],
    ];
    for (const [words, may] of allowed) {
      if (!may) expect(advice).not.toMatch(words);
      else if (words.test(advice)) kinds.add(words.source);
    }
  });
  expect(kinds.size).toBe(9);
});

test("the bangs and leaps on the card took no more power than there was", () => {
  let counted = 0;
  forRandomOffices(100, (office) => {
    const { map, view, log } = play({ ...office, setup: { ...office.setup, endless: false } });
    const taken = log.losses.reduce((sum, { percent }) => sum + percent, 0);
    expect(taken).toBeLessThanOrEqual(100 - view.power + 1e-6);
    if (!map.tools.power) expect(log.losses).toEqual([]);
    counted += log.losses.length;
  });
  expect(counted).toBeGreaterThan(5);
});
