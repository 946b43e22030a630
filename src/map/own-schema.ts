/** The part of the map format that names a game's own pictures, sounds and closing words. */
import * as z from "zod/mini";
import {
  animatronicReference,
  filePath,
  roomReference,
  SCREEN_PICTURE,
  since,
} from "../engine/fields.ts";
import type { FileNote } from "../json/shape.ts";
import { between, filledText, noted, optional, pair, required } from "./schema-kit.ts";

const MOST_SPOTS = 12;
const MOST_STAGES = 10;

/** A jumpscare closes in on a part of it. */
const FIGURE: FileNote = { kind: "picture", width: 1280, height: 1280, fit: "contain" };
const SOUND: FileNote = { kind: "sound" };

type Text = z.ZodMiniString<string>;
type Shape = Record<string, z.ZodMiniType>;
type PathOrMore<More extends Shape> = z.ZodMiniUnion<
  readonly [Text, z.ZodMiniObject<{ file: Text } & More>]
>;

function pathOr<More extends Shape>(file: FileNote, more: More): PathOrMore<More> {
  const fields = { file: required(filePath(file), "Its path, from the map's folder."), ...more };
  return z.union([filePath(file), noted(z.object(fields), { noun: file.kind })]);
}

function own<T extends z.ZodMiniType>(
  schema: T,
  description: string,
  otherwise?: string,
): z.ZodMiniOptional<T> {
  const notes = { description, own: true, harmless: true, ...(otherwise && { otherwise }) };
  return since(2, noted(z.optional(schema), notes));
}

const place = pair(between(0, 1), "[x, y], each from 0 to 1");

const backdrop = {
  grade: optional(
    z.boolean(),
    "Whether it is graded to look like night. The ending's looks like dawn.",
    "true",
  ),
  focus: optional(
    place,
    "The part that is kept when it is cropped to the screen's shape.",
    "just below the middle",
  ),
};

export const spotSchema = noted(
  z.object({
    at: required(
      pair(between(-0.5, 2), "[x, y], each from -0.5 to 2"),
      "Where its feet are. Past 1, they are below the screen.",
    ),
    height: optional(between(0.05, 3), "How tall it is, in heights of the screen.", "0.6"),
    for: optional(animatronicReference, "The one animatronic that stands here.", "anyone"),
  }),
  { noun: "spot" },
);

export const entranceSchema = noted(
  z.object({
    at: required(place, "Its center."),
    size: optional(
      pair(between(0.03, 1), "[width, height], each from 0.03 to 1"),
      "Its size.",
      "that of a door, or of a vent",
    ),
  }),
  { noun: "entrance" },
);

const entrance = (which: string): z.ZodMiniOptional<typeof entranceSchema> =>
  optional(entranceSchema, `The ${which}.`);

export const roomPictureSchema = pathOr(SCREEN_PICTURE, {
  ...backdrop,
  spots: optional(
    noted(z.array(spotSchema).check(z.maxLength(MOST_SPOTS)), { expected: "a list of spots" }),
    "Where figures stand, in the order in which they take them.",
    "close to the camera",
  ),
  entrances: optional(
    noted(
      z.object({
        left: entrance("left doorway"),
        right: entrance("right doorway"),
        vent: entrance("vent"),
      }),
      { noun: "set of entrances" },
    ),
    "In the office: where its `left`, `right` and `vent` are.",
    "at either side, and high in the middle",
  ),
});

const cutout = {
  grade: optional(z.boolean(), "Whether it is lit and shadowed to sit in the dark.", "true"),
  removeBackground: optional(
    z.boolean(),
    "Whether the paper or plain wall around it is cut away.",
    "only if it has no transparency and is on white",
  ),
  face: optional(place, "Where its face is, for the jumpscare to close in on.", "near its top"),
};

export const figurePictureSchema = pathOr(FIGURE, {
  ...cutout,
  rooms: optional(
    z.record(roomReference, filePath(FIGURE)),
    "For a room's id, another picture of it to show there.",
  ),
  stages: optional(
    noted(z.array(filePath(FIGURE)).check(z.maxLength(MOST_STAGES)), {
      expected: "a list of paths",
    }),
    "Pictures of a runner or a sleeper as it stirs, from first to last.",
    "it looms larger",
  ),
});

export const jumpscareSchema = pathOr(FIGURE, cutout);
export const backdropSchema = pathOr(SCREEN_PICTURE, backdrop);

export const soundSchema = pathOr(SOUND, {
  volume: optional(between(0, 1), "Turns it down, after it has been leveled to the mix.", "1"),
});

export const endingSchema = noted(
  z.object({
    title: optional(z.string(), "Its heading.", '"You clock out"'),
    text: optional(z.string(), "Its words. Each line is a paragraph."),
    card: optional(
      z.record(filledText, z.string()),
      "The rows of the time card, each under its label.",
      "the building, the hour and the nights worked",
    ),
    picture: optional(backdropSchema, "Shown behind the words."),
  }),
  { noun: "ending" },
);

export const OWN_ROOM_FIELDS = {
  picture: own(roomPictureSchema, "Your own picture of it, in place of its scene."),
};

export const OWN_FIGURE_FIELDS = {
  picture: own(figurePictureSchema, "Your own picture of it, in place of its look."),
  jumpscare: own(jumpscareSchema, "One still, which the game animates.", "made from its picture"),
  scream: own(soundSchema, "The sound of its jumpscare.", "its look's"),
  footsteps: own(soundSchema, "The sound of its steps.", "its look's"),
};

export const OWN_NIGHT_FIELDS = {
  callSound: own(soundSchema, 'A recording of the call. The words in "call" are its subtitles.'),
};

export const OWN_GAME_FIELDS = {
  titlePicture: own(backdropSchema, "Shown behind the title's menu."),
  music: own(soundSchema, "Plays in a loop on the title screen."),
  ambience: own(soundSchema, "Plays in a loop all night."),
  ending: own(
    z.union([
      noted(z.string(), {
        file: SCREEN_PICTURE,
        orWords: true,
        expected: "its words, a picture's path",
      }),
      endingSchema,
    ]),
    "What is shown after the last night.",
  ),
  credits: own(
    z.union([
      z.string(),
      noted(z.array(z.string()), { expected: "a list of lines" }),
      z.object({ text: required(z.string(), "The lines.") }),
    ]),
    "Who made the game's pictures, sounds and words.",
  ),
};
