import { expect, test } from "vitest";
import type { PlayerView } from "../../src/night/player-view.ts";
import { filesForView, firstFiles, laterFiles } from "../../src/view/shots/needs.ts";
import { filesOf } from "../../src/view/shots/shot.ts";
import { PIZZERIA, mapArt, composerFor, seen, view } from "./fake-art.ts";

const pizzeria = mapArt();

test("the background load goes: visitors, first camera, jumpscares, other rooms, blackout, dawn", () => {
  const order = [
    "right-fox",
    "stage",
    "scare-bear-0",
    "scare-fox-11",
    "dining",
    "blackout",
    "dawn",
  ];
  expect(laterFiles(pizzeria).filter((file) => order.includes(file))).toEqual(order);
});

test("a map loads no look, scene or door that it does not show", () => {
  const small = mapArt({ animatronics: PIZZERIA.animatronics.slice(1, 2) });
  const files = [...firstFiles(small), ...laterFiles(small)];
  expect(files.filter((file) => /chicken|fox|vent|arcade|kitchen|run|curtain/.test(file))).toEqual(
    [],
  );
  expect(files).toContain("scare-bear-0");
});

test("whatever a view draws is among the pictures that it waits for", () => {
  const companies = [
    [],
    seen("freddy", "chica"),
    [{ who: "foxy", room: "any", running: true as const }],
  ];
  const views: Partial<PlayerView>[] = companies.flatMap((company) => [
    { light: "left", shut: ["left"], seen: company },
    { power: 0, blackout: "music" },
    ...PIZZERIA.rooms.map(({ id }: any) => ({ monitor: true, camera: id, seen: company })),
  ]);
  const stocked = [...firstFiles(pizzeria), ...laterFiles(pizzeria)];
  for (const fields of views) {
    const awaited = [...firstFiles(pizzeria), ...filesForView(pizzeria, view(fields), new Set())];
    const drawn = new Set(composerFor({}, pizzeria).film(fields, 700).flatMap(filesOf));
    expect(awaited).toEqual(expect.arrayContaining([...drawn]));
    expect(stocked).toEqual(expect.arrayContaining(awaited));
  }
});

test("a jumpscare is awaited from its owner's first cue, and all of them later in the night", () => {
  const scares = (fields: Partial<PlayerView>, ...heard: string[]) =>
    filesForView(pizzeria, view(fields), new Set(heard)).filter((file) =>
      /^scare-.*-0$/.test(file),
    );
  expect(scares({})).toEqual([]);
  expect(scares({}, "foxy")).toEqual(["scare-fox-0"]);
  expect(scares({ power: 5 })).toEqual(["scare-bear-0"]);
  expect(scares({ seconds: 100 })).toHaveLength(4);
});
