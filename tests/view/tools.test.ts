/** What the tools, the sleeper, the phantom and the triggers look like. */
import { expect, test } from "vitest";
import type { PlayerView } from "../../src/night/player-view.ts";
import { buttonNear } from "../../src/view/shots/buttons.ts";
import { filesForView, firstFiles, laterFiles } from "../../src/view/shots/needs.ts";
import { type Draw, filesOf } from "../../src/view/shots/shot.ts";
import { composerFor, FRAME_MS, fullyEquipped, leapAt, view } from "./fake-art.ts";

const EQUIPPED = fullyEquipped();
const play = (comfort = {}) => composerFor(comfort, EQUIPPED);
const watching = (camera: string, more: Partial<PlayerView> = {}) => ({
  monitor: true,
  camera,
  ...more,
});

function flat(shot: Draw[]): Draw[] {
  return shot.flatMap((draw) => ("plate" in draw.source ? flat(draw.source.plate.draws) : draw));
}
const sketches = (shot: Draw[], name: string) =>
  flat(shot).filter(({ source }) => "sketch" in source && source.sketch.name === name);
const print = (shot: Draw[], file: string) =>
  flat(shot).find(({ source }) => "file" in source && source.file === file);

test("tools that are not in use change nothing in the picture", () => {
  const bare = composerFor({}, fullyEquipped({ tools: {} }));
  const { film } = play();
  for (const fields of [{ light: "left" as const }, watching("dining")]) {
    expect(film(fields)).toEqual(bare.film(fields));
  }
});

test("a button that an entrance lacks is covered, and cannot be pressed", () => {
  const mapArt = fullyEquipped({ tools: { doors: { at: ["right"] }, lights: false } });
  const shot = composerFor({}, mapArt).hold({});
  expect(sketches(shot, "blanking-plate").map(({ x, y }) => [x, y])).toEqual([
    [480, 302],
    [480, 372],
    [1220, 372],
  ]);
  expect(buttonNear(mapArt, 510, 330)).toBeNull();
  expect(buttonNear(mapArt, 1250, 330)).toEqual({ door: "right", kind: "door" });
});

test("the beam shows who is at its own entrance, and a light does not show them too", () => {
  const fields = {
    flash: "right",
    light: "left",
    seen: [{ who: "bonnie", room: "corner-right" }],
  } satisfies Partial<PlayerView>;
  const files = play().files(fields, FRAME_MS);
  expect(files).toContain("right-fox");
  expect(files).not.toContain("left-fox");
  expect(filesForView(EQUIPPED, view(fields), new Set())).toContain("right-fox");
});

test("the beam brightens a camera for as long as it is held", () => {
  const { hold } = play();
  const gains = (["camera", null] as const).map(
    (flash) => print(hold(watching("dining", { flash })), "dining")!.source,
  );
  expect(gains).toMatchObject([{ gain: 2.8 }, { gain: 1 }]);
});

test("the mask comes down, covers the frame and goes up", () => {
  const { film, hold } = play();
  const heights = film({ mask: true }, 300).map((shot) => sketches(shot, "mask")[0]?.height ?? 0);
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));
  expect([heights[1] < 200, heights.at(-1)]).toEqual([true, 720]);
  expect(sketches(hold({}, 300), "mask")).toEqual([]);
});

test("failed cameras show static and no room, until they are rebooted", () => {
  const { files, hold } = play();
  expect(files(watching("dining", { failed: ["cameras"] }))).toEqual([]);
  expect(
    sketches(hold({ rebooting: { system: "cameras", secondsLeft: 1 } }), "terminal"),
  ).toHaveLength(1);
  expect(files(watching("dining"))).toEqual(["dining"]);
});

test("bad air draws the whole view once, small, and always fills the frame", () => {
  const { film, hold } = play();
  const fields = {
    failed: ["air"],
    light: "left",
    seen: [{ who: "bonnie", room: "corner-left" }],
  } satisfies Partial<PlayerView>;
  expect(filesOf(hold(fields))).toContain("left-fox");
  for (const shot of film(fields, 20_000)) {
    const [{ source, x, y, width, height }] = shot;
    expect([shot.length, "plate" in source && source.plate.width]).toEqual([1, 320]);
    expect(x <= 0 && y <= 0 && x + width >= 1280 && y + height >= 720).toBe(true);
  }
});

test("a shutter comes down in both of its rooms and no other, behind whoever is there", () => {
  const { hold } = play();
  const link: [string, string] = ["stage", "dining"];
  const heightIn = (fields: Partial<PlayerView>, forMs = 1000) =>
    sketches(hold(fields, forMs), "shutter")[0]?.height;
  expect(heightIn(watching("dining", { sealing: link }), 500)).toBeLessThan(500);
  const rooms = ["dining", "stage", "backstage"];
  expect(rooms.map((room) => heightIn(watching(room, { sealed: [link] })))).toEqual([
    720,
    720,
    undefined,
  ]);
  const shot = hold(
    watching("dining", { sealed: [link], seen: [{ who: "bonnie", room: "dining" }] }),
  );
  expect(flat(shot).indexOf(sketches(shot, "shutter")[0])).toBeLessThan(
    flat(shot).indexOf(print(shot, "dining-fox")!),
  );
  expect(heightIn(watching("dining"))).toBeUndefined();
});

test("a sleeper rises as its box runs down, and leaves the box behind", () => {
  const { hold } = play();
  const inBox = (wound: number) =>
    watching("backstage", { seen: [{ who: "sleeper", room: "backstage", wound }] });
  const tops = [100, 70, 30, 0].map((wound) => print(hold(inBox(wound), 300), "rabbit")!.y);
  expect(new Set(tops).size).toBe(4);
  expect(tops).toEqual(tops.toSorted((a, b) => b - a));
  const gone = hold(watching("backstage"));
  expect([filesOf(gone), sketches(gone, "music-box").length]).toEqual([["backstage"], 1]);
});

test("a phantom is at the lens in the next frame, burnt, from a picture that came with the office", () => {
  const { hold } = play();
  hold(watching("dining"));
  const shot = hold(
    watching("dining", { seen: [{ who: "phantom", room: "dining", phantom: true }] }),
    FRAME_MS,
  );
  const phantom = print(shot, "scare-chicken-4")!;
  expect(phantom.source).toMatchObject({ finish: { name: "burnt" } });
  expect(firstFiles(EQUIPPED)).toEqual(
    expect.arrayContaining(["scare-chicken-4", "scare-chicken-7"]),
  );
});

test("a leap in a tick between two frames is shown once, and ends nothing", () => {
  const { composer, files } = play();
  composer.apparitions.notice(view(leapAt(1)));
  expect(files({}, FRAME_MS)).toContain("scare-chicken-7");
  expect(files(leapAt(1), 900)).not.toContain("scare-chicken-7");
  expect(composer.endingFor(view())).toBeNull();
});

test("a trigger's picture waits for its file, and goes after a moment", () => {
  let loaded = false;
  const { composer, files } = composerFor(
    {},
    EQUIPPED,
    (file) => loaded || file !== "scare-bear-4",
  );
  expect(files({ notices: [{ t: 1, picture: "bear" }] }, 200)).not.toContain("scare-bear-4");
  expect(composer.apparitions.files).toEqual(["scare-bear-4"]);
  loaded = true;
  expect(files({}, FRAME_MS)).toContain("scare-bear-4");
  expect(files({})).not.toContain("scare-bear-4");
  expect(laterFiles(EQUIPPED)).toContain("scare-bear-4");
});
