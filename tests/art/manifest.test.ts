/** A map's own art, added to the real manifest and followed to the picture, the menus and the phone. */
import { afterEach, expect, test, vi } from "vitest";
import { Telephone } from "../../src/app/night/telephone.ts";
import { BUILT_IN, pictureUrl } from "../../src/art/built-in.ts";
import { faceUrl, manifest, ownArt, thumbnailUrl } from "../../src/art/current.ts";
import { extended, type Extension } from "../../src/art/manifest.ts";
import { MissingArtError } from "../../src/art/required.ts";
import { callOf } from "../../src/audio/calls.ts";
import type { PlayerView } from "../../src/night/player-view.ts";
import { artFor } from "../../src/view/art/map-art.ts";
import { filesForView, firstFiles, laterFiles } from "../../src/view/shots/needs.ts";
import { filesOf } from "../../src/view/shots/shot.ts";
import { building, composerFor, find, PIZZERIA, seen, view } from "../view/fake-art.ts";

const picture = (name: string, width = 1280, height = 720) => ({
  file: `blob:${name}`,
  x: 0,
  y: 0,
  width,
  height,
});
const MEMO = { sound: { url: "blob:memo", format: "m4a", lengthMs: 20_000 } };
const LIBRARY = {
  background: picture("library"),
  spares: [300, 900].map((x) => ({ x, y: 650, pixelsPerMeter: 200 })),
};
const JANITOR = {
  standing: { ...picture("janitor", 80, 210), spot: { x: 40, y: 210, pixelsPerMeter: 100 } },
  jumpscare: [picture("boo")],
};
const SCHOOL: Extension = {
  scenes: { library: LIBRARY },
  figures: { janitor: JANITOR },
  voices: { memo: MEMO },
  uses: { rooms: { dining: "library" }, animatronics: { bonnie: "janitor" }, calls: { 1: "memo" } },
};
const map = building({ nights: [{ levels: {}, call: "Mind the janitor." }, { levels: {} }] });

/** The last frame of a view, having checked that each of its pictures is waited for and stocked. */
function shown(extension: Extension, fields: Partial<PlayerView>, forMs = 500) {
  ownArt.value = extension;
  const dressed = artFor(map, manifest.value);
  const shot = composerFor({}, dressed).hold(fields, forMs);
  const awaited = filesForView(dressed, view(fields), new Set(dressed.figures.keys()));
  for (const others of [awaited, laterFiles(dressed)]) {
    expect([...firstFiles(dressed), ...others]).toEqual(expect.arrayContaining(filesOf(shot)));
  }
  expect(filesOf(shot).filter((file) => !pictureUrl(file))).toEqual([]);
  return shot;
}

afterEach(() => void (ownArt.value = {}));

test("a new scene shows a new figure and a built-in one, and a built-in scene the new figure", () => {
  const watching = (camera: string) =>
    filesOf(shown(SCHOOL, { monitor: true, camera, seen: seen("bonnie", "freddy") }));
  expect(watching("dining")).toEqual(["blob:library", "blob:janitor", "poses/bear-standing.webp"]);
  expect(watching("stage").toSorted()).toEqual([
    "blob:janitor",
    "stage/background.webp",
    "stage/bear.webp",
  ]);
});

test("a new figure stands in a doorway, and its one still is a jumpscare", () => {
  const visitor = find(shown(SCHOOL, { light: "left", seen: seen("bonnie") }), "blob:janitor")!;
  const { lit } = BUILT_IN.offices.pizzeria.doorways.left;
  expect(visitor.width).toBeGreaterThan(lit.width / 2);
  expect(visitor.y + visitor.height).toBe(lit.y + lit.height);
  const caught = shown(SCHOOL, { outcome: "caught", caught: { who: "bonnie", door: "left" } });
  expect(filesOf(caught)).toContain("blob:boo");
});

test("any figure has a lair and a run wherever a scene declares them", () => {
  const den = map.animatronics.find(({ id }) => id === "foxy")!.start;
  const lairs = { janitor: { stages: [picture("shut"), picture("ajar")], gone: picture("gone") } };
  const runs = { janitor: { frames: [picture("far"), picture("near")] } };
  const extension = {
    scenes: { library: { ...LIBRARY, lairs, runs } },
    figures: { janitor: JANITOR },
    uses: { rooms: { [den]: "library" }, animatronics: { foxy: "janitor" } },
  };
  const front = [{ stage: 0 }, { stage: 1 }, { stage: 2 }, { running: true as const }, null].map(
    (how) => {
      const company = how ? [{ who: "foxy", room: den, ...how }] : [];
      return filesOf(shown(extension, { monitor: true, camera: den, seen: company })).at(-1);
    },
  );
  expect(front).toEqual(["blob:shut", "blob:ajar", "blob:ajar", "blob:near", "blob:gone"]);
});

test("another office is shown, and brings its own figure for a blackout", () => {
  const cabin = {
    ...BUILT_IN.offices.pizzeria,
    background: picture("cabin"),
    blackoutFigure: "janitor",
  };
  const extension = { ...SCHOOL, offices: { cabin }, uses: { office: "cabin" } };
  expect(filesOf(shown(extension, {}))[0]).toBe("blob:cabin");
  const { hold, files } = composerFor({}, artFor(map, manifest.value));
  hold({ blackout: "black" });
  expect(files({ outcome: "power-out" }, 20)).toEqual(["blob:boo"]);
});

test("the menus and the editor get new thumbnails and faces, until the map's art is put away", () => {
  const urls = () => [thumbnailUrl("dining", "dining"), faceUrl("rabbit", "bonnie")];
  ownArt.value = SCHOOL;
  expect(urls()).toEqual(["blob:library", "blob:janitor"]);
  ownArt.value = {};
  expect(urls()).toEqual([
    pictureUrl("dining/thumbnail.webp"),
    pictureUrl("portraits/rabbit-face.webp"),
  ]);
});

test.each([
  [1, "Mind the janitor."],
  [2, ""],
])("night %i's voice is found by name, and is on the line to its end", (night, subtitle) => {
  ownArt.value = { voices: { memo: MEMO }, uses: { calls: { [night]: "memo" } } };
  const audio = { playCall: vi.fn(), stopCall: vi.fn() };
  const telephone = new Telephone(audio, map, night);
  const subtitles = [0, 3000, 15_000, 5000].map((elapsedMs) => {
    telephone.follow(view({ seconds: 1 }), elapsedMs);
    return telephone.subtitle.value;
  });
  expect(audio.playCall.mock.calls).toEqual([[MEMO]]);
  expect(subtitles).toEqual([null, subtitle, "", null]);
});

test.each<[any, string]>([
  [{ uses: { rooms: { dining: "attic" } } }, 'There is no art for the scene "attic".'],
  [{ uses: { animatronics: { foxy: "constructor" } } }, 'no art for the figure "constructor".'],
  [{ uses: { office: "booth" } }, 'no art for the office "booth".'],
  [{ scenes: { dining: { spares: [] } } }, 'the scene "dining" lacks: background, spares.'],
  [{ scenes: { cove: { ...LIBRARY, lairs: { fox: { stages: [] } } } } }, "lacks: stages, gone."],
  [{ figures: { fox: { ...JANITOR, jumpscare: [] } } }, 'the figure "fox" lacks: jumpscare.'],
  [{ offices: { pizzeria: { ...BUILT_IN.offices.pizzeria, doorways: {} } } }, "the left doorway"],
])("a gap is a named error (%#)", (extension, message) => {
  const dress = () => artFor(map, extended(BUILT_IN, extension));
  expect(dress).toThrow(MissingArtError);
  expect(dress).toThrow(message);
});

test("a voice that is named and not there is a named error", () => {
  const broken = extended(BUILT_IN, { uses: { calls: { 1: "memo" } } });
  expect(() => callOf(broken, 1, "Hello")).toThrow('There is no sound for the voice "memo".');
});

test("a partial bake can be previewed: unused gaps do no harm, and a missing layer has a stand-in", () => {
  const partial: any = {
    scenes: { boiler: {}, dining: { ...BUILT_IN.scenes.dining, layers: {} } },
  };
  const shot = shown(partial, { monitor: true, camera: "dining", seen: seen("chica") });
  expect(filesOf(shot)).toEqual(["dining/background.webp", "poses/chicken-standing.webp"]);
});

test("an id such as constructor is only an id", () => {
  const odd = building({ animatronics: [{ ...PIZZERIA.animatronics[1], id: "constructor" }] });
  expect(artFor(odd, BUILT_IN).figures.get("constructor")!.name).toBe("rabbit");
});
