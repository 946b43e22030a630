import { expect, test } from "vitest";
import { Building } from "../../src/building/building.ts";
import type { GameMap } from "../../src/building/game-map.ts";
import type { NightSetup } from "../../src/engine/setup.ts";
import { Tutor } from "../../src/modes/tutor/tutor.ts";
import type { Night } from "../../src/night/night.ts";
import { wordsOf } from "../../src/ui/hud/lesson-words.ts";
import { forRandomOffices } from "../night/random-offices.ts";
import { blame, type Step, study, TirelessTutor } from "./pupil.ts";

function checkTruth({ lesson, view }: Step, night: Night) {
  const { map } = night;
  const building = Building.of(map);
  expect(wordsOf(map, lesson, view, "Tap a room").text).not.toMatch(/undefined|null|  /);
  const who = "who" in lesson ? lesson.who : null;
  const truth = () => night.inspect().animatronics.find(({ id }) => id === who)!;
  if (lesson.teach === "lure") expect(truth().room).toBe(lesson.from);
  if (lesson.teach === "wind") expect(truth().room).toBe(lesson.room);
  if (!("reason" in lesson)) return;
  const { stoppedBy } = map.animatronics.find(({ id }) => id === who)!.settings;
  expect(stoppedBy).toContain(lesson.teach === "shut" ? "door" : lesson.teach);
  if (lesson.reason === "running") expect(truth().doing).toBe("running");
  if (lesson.reason === "seen")
    expect(truth().room).toBe(building.id(building.doorRooms[lesson.door]));
}

function obey(map: GameMap, setup: Partial<NightSetup>, tutor: typeof Tutor) {
  const studied = study(map, setup, { tutor, onStep: checkTruth });
  expect(studied.log.events.filter((event) => "refused" in event)).toEqual([]);
  expect(blame(studied)).toBeNull();
  return studied;
}

test.each([
  ["a newcomer", Tutor],
  ["one who repeats each lesson", TirelessTutor],
])("in any office, every tip is true and can be obeyed, and none gets %s caught", (_, tutor) => {
  const taught = new Set<string>();
  forRandomOffices(100, ({ map, setup }) => {
    for (const teach of obey(map, { ...setup, endless: false, startHour: 0 }, tutor).taught) {
      taught.add(teach);
    }
  });
  const all =
    "raise camera lower light shut open mask unmask flash stun find seek lure seal unseal wind look-away reboot";
  expect([...taught].sort()).toEqual(all.split(" ").sort());
});
