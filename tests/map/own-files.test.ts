import { expect, test } from "vitest";
import { creditsOf, endingOf } from "../../src/building/own-art.ts";
import { loadMap } from "../../src/map/load.ts";
import { toMapFile } from "../../src/map/map-file.ts";
import { idFromName } from "../../src/map/own-fields.ts";
import { filesNamedBy } from "../../src/map/own-files.ts";
import { Night } from "../../src/night/night.ts";

const bare = {
  name: "Night School!",
  rooms: [{ id: "office" }, { id: "hall" }, { id: "gym" }],
  links: [
    { from: "office", to: "hall" },
    { from: "hall", to: "gym" },
  ],
  animatronics: [{ id: "janitor", start: "gym", behavior: "hunter" }],
  nights: [{ call: "Hello?" }],
};

const dressed = {
  ...bare,
  rooms: [
    { id: "office", picture: { file: "office.jpg", entrances: { left: { at: [0.1, 0.5] } } } },
    { id: "hall", picture: "hall.jpg" },
    { id: "gym", picture: { file: "gym.jpg", spots: [{ at: [0.5, 0.9], for: "janitor" }] } },
  ],
  animatronics: [
    {
      ...bare.animatronics[0],
      picture: { file: "janitor.png", rooms: { gym: "mopping.png" }, stages: ["up.png"] },
      jumpscare: "teeth.png",
      scream: { file: "scream.mp3", volume: 0.5 },
      footsteps: "steps.wav",
    },
  ],
  nights: [{ call: "Hello?", callSound: "call.m4a" }],
  titlePicture: "title.jpg",
  music: "music.ogg",
  ambience: "hum.ogg",
  ending: { text: "Home.", picture: { file: "dawn.jpg", grade: false } },
  credits: ["Photos: me"],
};

function load(file: object) {
  const { map, diagnostics } = loadMap(JSON.stringify(file));
  expect(diagnostics).toEqual([]);
  return map!;
}

test("every file that a map names is listed with its kind and its place", () => {
  const listed = filesNamedBy(load(dressed)).map((f) => `${f.kind} ${f.file} ${f.path.join(".")}`);
  expect(listed.sort()).toEqual([
    "picture dawn.jpg ending.picture.file",
    "picture gym.jpg rooms.2.picture.file",
    "picture hall.jpg rooms.1.picture",
    "picture janitor.png animatronics.0.picture.file",
    "picture mopping.png animatronics.0.picture.rooms.gym",
    "picture office.jpg rooms.0.picture.file",
    "picture teeth.png animatronics.0.jumpscare",
    "picture title.jpg titlePicture",
    "picture up.png animatronics.0.picture.stages.0",
    "sound call.m4a nights.0.callSound",
    "sound hum.ogg ambience",
    "sound music.ogg music",
    "sound scream.mp3 animatronics.0.scream.file",
    "sound steps.wav animatronics.0.footsteps",
  ]);
  expect(filesNamedBy(load(bare))).toEqual([]);
});

test("the office is shown wider than a room", () => {
  const sizeOf = (name: string) => filesNamedBy(load(dressed)).find(({ file }) => file === name);
  expect(sizeOf("office.jpg")).toMatchObject({ width: 1600, height: 720, fit: "cover" });
  expect(sizeOf("hall.jpg")).toMatchObject({ width: 1280, height: 720, fit: "cover" });
});

test("an ending given as text is a picture only if it is a picture's name", () => {
  const [words, picture] = ["You go home.", "Last Day.JPG"].map((ending) =>
    load({ ...bare, ending }),
  );
  expect([endingOf(words), filesNamedBy(words)]).toEqual([{ text: "You go home." }, []]);
  expect(endingOf(picture)).toEqual({ picture: "Last Day.JPG" });
  expect(filesNamedBy(picture)).toMatchObject([{ path: ["ending"] }]);
});

test("credits are lines, however they are written", () => {
  for (const credits of ["a\n\nb", ["a", "b"], { text: "a\nb" }]) {
    expect(creditsOf(load({ ...bare, credits }))).toEqual(["a", "b"]);
  }
});

test("a dressed map survives being written out", () => {
  expect(load(toMapFile(load(dressed)))).toEqual(load(dressed));
});

test("an id is made from the name, in any script", () => {
  expect(load(bare).id).toBe("night-school");
  expect(load({ ...bare, id: "v1" }).id).toBe("v1");
  expect(idFromName("Школа № 5")).toBe("школа-5");
  expect(idFromName("🐻")).not.toBe(idFromName("🦊"));
});

test("a night plays the same with and without its files", () => {
  const hashes = [bare, dressed].map((file) => {
    const night = new Night(load(file), { night: 1, seed: 3 });
    for (let tick = 0; tick < 3000; tick++) night.tick();
    return night.hash();
  });
  expect(hashes[1]).toBe(hashes[0]);
});
