/** What the tools, the sleeper, the phantom and the triggers look like. */
import { expect, test } from "vitest";
import type { PlayerView } from "../../src/night/player-view.ts";
import { bulbAt } from "../../src/tool-ui/flash/bulb.ts";
import { buttonNear } from "../../src/view/shots/buttons.ts";
import { filesForView, firstFiles, laterFiles } from "../../src/view/shots/needs.ts";
import { type Draw, filesOf, isVisible } from "../../src/view/shots/shot.ts";
import { SLEEPER, WALKER } from "./equipped.ts";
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
const prints = (shot: Draw[], file: string) =>
  flat(shot).filter(
    (draw) => isVisible(draw) && "file" in draw.source && draw.source.file === file,
  );
const print = (shot: Draw[], file: string) =>
  flat(shot).find(({ source }) => "file" in source && source.file === file);

test("tools that are not in use change nothing in the picture", () => {
  const bare = composerFor({}, fullyEquipped({ tools: {} }));
  const { film } = play();
  for (const fields of [{ light: "left" as const }, watching("corner-left")]) {
    expect(film(fields)).toEqual(bare.film(fields));
  }
});

test("a button that an entrance lacks is covered, and cannot be pressed", () => {
  const mapArt = fullyEquipped({ tools: { doors: { at: ["right"] }, lights: false } });
  const shot = composerFor({}, mapArt).hold({});
  expect(prints(shot, "blank").map(({ x, y }) => [x, y])).toEqual([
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
  expect(gains).toMatchObject([{ gain: 3.8 }, { gain: 1 }]);
});

test("the mask comes down, covers the frame and goes up", () => {
  const { film, hold } = play();
  const heights = film({ mask: true }, 300).map((shot) => prints(shot, "mask")[0]?.height ?? 0);
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));
  expect([heights[1] < 200, heights.at(-1)]).toEqual([true, 720]);
  expect(prints(hold({}, 300), "mask")).toEqual([]);
});

test("failed cameras show static and no room, until they are rebooted", () => {
  const { files, hold } = play();
  expect(files(watching("dining", { failed: ["cameras"] }))).toEqual([]);
  expect(
    prints(hold({ rebooting: { system: "cameras", secondsLeft: 1 } }), "terminal"),
  ).toHaveLength(1);
  expect(files(watching("dining"))).toContain("dining");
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
  const bottomsIn = (fields: Partial<PlayerView>, forMs = 1000) =>
    prints(hold(fields, forMs), "shutter").map(({ y, height }) => y + height);
  expect(filesOf(hold(watching("dining")))).toEqual(["dining", "shutter-frame"]);
  const lowest = (forMs: number, more = {}) =>
    Math.min(...bottomsIn(watching("dining", more), forMs));
  const falling = [1, 2, 3].map(() => lowest(200, { sealing: link }));
  expect(falling).toEqual([...new Set(falling)].toSorted((a, b) => a - b));
  const rooms = ["dining", "stage", "backstage"];
  expect(rooms.map((room) => bottomsIn(watching(room, { sealed: [link] })))).toEqual([
    [896],
    [896],
    [],
  ]);
  const shot = hold(
    watching("dining", { sealed: [link], seen: [{ who: "bonnie", room: "dining" }] }),
  );
  expect(flat(shot).indexOf(prints(shot, "shutter")[0])).toBeLessThan(
    flat(shot).indexOf(print(shot, "dining-fox")!),
  );
  expect(lowest(200)).toBeGreaterThan(lowest(200));
  expect(bottomsIn(watching("dining"))).toEqual([]);
});

test("a sleeper rises as its box runs down, and leaves the box behind", () => {
  const { hold } = play();
  const inBox = (wound: number) =>
    watching("backstage", { seen: [{ who: "sleeper", room: "backstage", wound }] });
  const tops = [100, 70, 30, 0].map((wound) => print(hold(inBox(wound), 300), "rabbit")!.y);
  expect(new Set(tops).size).toBe(4);
  expect(tops).toEqual(tops.toSorted((a, b) => b - a));
  const gone = hold(watching("backstage"));
  expect(filesOf(gone)).toEqual(["backstage", "box", "crank-0"]);
});

test("a sleeper is cut off at the rim of its box", () => {
  const seen = [{ who: "sleeper", room: "backstage", wound: 30 }];
  const shot = play().hold(watching("backstage", { seen }));
  const [box, body] = [print(shot, "box")!, print(shot, "rabbit")!];
  expect(body.y + body.height).toBeCloseTo(box.y + (box.height * 90) / 200);
});

test("the crank goes round only while the box is wound, and stays where it is let go", () => {
  const { film } = play();
  const cranks = (winding: boolean, forMs: number) => [
    ...new Set(
      film(watching("backstage", { winding }), forMs)
        .flatMap(filesOf)
        .filter((file) => file.startsWith("crank")),
    ),
  ];
  expect(cranks(false, 1000)).toEqual(["crank-0"]);
  expect(cranks(true, 640)).toEqual(["crank-0", "crank-1", "crank-2", "crank-3"]);
  expect(cranks(false, 1000)).toEqual(["crank-2"]);
});

test("the beam is dimmer and yellower as its battery dies", () => {
  const bulbs = [100, 40, 20, 1].map(bulbAt);
  const blues = bulbs.map(({ color }) => parseInt(color.slice(5), 16));
  for (const levels of [bulbs.map(({ power }) => power), blues]) {
    expect(levels).toEqual([...new Set(levels)].toSorted((a, b) => b - a));
  }
  const { hold } = play();
  for (const fields of [{ flash: "left" as const }, watching("dining", { flash: "camera" })]) {
    const shades = [100, 1].map((battery) => print(hold({ ...fields, battery }), "beam")!.source);
    expect(shades).toMatchObject(
      [bulbs[0], bulbs[3]].map(({ color }) => ({ finish: { name: `thrown ${color}` } })),
    );
  }
});

test("a worn feed drains, tears, stalls, drops out and rolls, and mostly shows who is there", () => {
  const seen = [{ who: "bonnie", room: "dining" }];
  const filmAt = (cameras: number) =>
    play()
      .film(watching("dining", { seen, wear: { cameras } }), 12_000)
      .slice(25);
  const slices = (shot: Draw[]) => shot.filter(({ source }) => "plate" in source);
  const sound = filmAt(40);
  expect(sound.every((shot) => slices(shot).length === 1)).toBe(true);
  const worn = filmAt(99);
  const torn = worn.filter((shot) => slices(shot).length > 2);
  expect(torn.length / worn.length).toBeGreaterThan(0.75);
  expect(torn.every((shot) => print(shot, "dining-fox"))).toBe(true);
  expect(JSON.stringify(print(torn[0], "dining"))).toContain("drained");
  expect(worn.some((shot) => slices(shot).length === 0)).toBe(true);
  expect(worn.some((shot) => slices(shot).length === 2 && slices(shot)[0].y > 300)).toBe(true);
  const pans = (shots: Draw[][]) => shots.map((shot) => slices(shot).at(-1)?.part?.x);
  expect(pans(worn).some((pan, frame) => pan && pans(sound)[frame] !== pan)).toBe(true);
});

test("a worn feed shows a newcomer in the next frame, whatever fault it is in", () => {
  const wear = { cameras: 99 };
  for (let afterMs = 900; afterMs < 3200; afterMs += 360) {
    const { hold, files } = play();
    hold(watching("dining", { wear }), afterMs);
    const seen = [{ who: "bonnie", room: "dining" }];
    expect(files(watching("dining", { wear, seen }), FRAME_MS)).toContain("dining-fox");
  }
});

test.each<[string, object, Partial<PlayerView>, string]>([
  ["mask", { tools: { mask: true } }, { mask: true }, "mask"],
  ["beam", { tools: { flash: true } }, { flash: "left" }, "beam"],
  ["shutter", { tools: { seal: true } }, watching("dining"), "shutter"],
  [
    "box",
    { tools: { wind: true }, animatronics: [SLEEPER] },
    watching("backstage", { winding: true }),
    "crank-3",
  ],
  [
    "terminal",
    { tools: { reboot: true } },
    { rebooting: { system: "air", secondsLeft: 1 } },
    "terminal",
  ],
  ["blank", { tools: { lights: false } }, {}, "blank"],
])("only a map with the %s fetches it, first of the later pictures", (_, fields, shown, file) => {
  const plain = { tools: {}, animatronics: [WALKER] };
  const [without, art] = [plain, { ...plain, ...fields }].map((each) => fullyEquipped(each));
  const stocked = [...firstFiles(without), ...laterFiles(without)];
  expect([...stocked, ...firstFiles(art)]).not.toContain(file);
  expect(laterFiles(art).slice(0, 5)).toContain(file);
  const awaited = [...firstFiles(art), ...filesForView(art, view(shown), new Set())];
  expect(awaited).toContain(file);
  expect(awaited).toEqual(expect.arrayContaining(composerFor({}, art).files(shown)));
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
