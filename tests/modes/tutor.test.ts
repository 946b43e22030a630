import { expect, test } from "vitest";
import { type Lesson, Tutor } from "../../src/modes/tutor.ts";
import type { Command } from "../../src/night/command.ts";
import { Night } from "../../src/night/night.ts";
import type { Cue } from "../../src/night/player-view.ts";
import { pizzeria } from "../pizzeria.ts";

function obey(lesson: Lesson, monitor: boolean): Command {
  if (lesson.teach === "raise") return { type: "monitor", up: true };
  if (lesson.teach === "camera") return { type: "camera", room: "dining" };
  if (!("door" in lesson) || monitor) return { type: "monitor", up: false };
  if (lesson.teach === "light") return { type: "light", door: lesson.door, on: true };
  return { type: "door", door: lesson.door, shut: lesson.teach !== "open" };
}

/** A newcomer who does only what the tutor says. */
function lessonsOf(seed: number) {
  const night = new Night(pizzeria, { seed });
  const tutor = new Tutor(11);
  const taught: string[] = [];
  while (!night.outcome && taught.length < 100) {
    const view = night.view();
    const lesson = tutor.lessonFor(view);
    if (lesson) {
      taught.push(lesson.teach);
      night.send(obey(lesson, view.monitor));
    } else if (view.light) {
      night.send({ type: "light", door: view.light, on: false });
    } else {
      night.tick();
    }
  }
  return taught;
}

test("it shows the monitor first, then each control at the first threat that needs it", () => {
  const nights = Array.from({ length: 30 }, (_, seed) => lessonsOf(seed));
  for (const taught of nights) {
    expect(taught.slice(0, 3)).toEqual(["raise", "camera", "lower"]);
    expect(taught.length).toBeLessThan(100);
    // Nobody is caught before a door has been taught.
    expect(taught.some((lesson) => lesson === "shut" || lesson === "run")).toBe(true);
    if (taught.includes("shut")) expect(taught[taught.indexOf("shut") - 1]).toBe("light");
  }
  expect(new Set(nights.flat())).toEqual(
    new Set(["raise", "camera", "lower", "light", "shut", "run", "open"]),
  );
});

test("the advice to open a door is dropped once someone else comes for it", () => {
  const tutor = new Tutor(0);
  const hear = (t: number, ...sounds: [Cue["kind"], string][]) =>
    tutor.lessonFor({
      ...new Night(pizzeria, { seed: 1 }).view(),
      seconds: t,
      shut: ["left"],
      cues: sounds.map(([kind, who]) => ({ t, kind, who, door: "left", distance: "near" })),
    });
  expect(hear(10, ["retreat", "bonnie"], ["footsteps", "bonnie"])).toMatchObject({ teach: "open" });
  expect(hear(11)).toMatchObject({ teach: "open" });
  expect(hear(12, ["running", "foxy"])).toBeNull();
  expect(hear(16, ["bang", "foxy"])).toMatchObject({ teach: "open", who: "foxy" });
});
