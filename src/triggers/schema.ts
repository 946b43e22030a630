/** How a map file writes a trigger. */
import * as z from "zod/mini";
import type { Trigger } from "../building/trigger.ts";
import { NEVER_MS } from "../core/time.ts";
import { LOOKS, MAX_LEVEL, SCENES, STORY_SOUNDS, SYSTEMS } from "../core/vocabulary.ts";
import {
  animatronicReference,
  described,
  filePath,
  SCREEN_PICTURE,
  MAX_SECONDS,
  roomReference,
} from "../engine/fields.ts";

const MOST_DEEDS = 20;
const LATEST_SECONDS = NEVER_MS / 1000 - 1;

function maybe<T extends z.ZodMiniType>(schema: T, description: string): z.ZodMiniOptional<T> {
  return described(z.optional(schema), description);
}

function expecting<T extends z.ZodMiniType>(schema: T, expected: string): T {
  z.globalRegistry.add(schema, { expected });
  return schema;
}

const between = (least: number, most: number): z.ZodMiniNumber =>
  z.number().check(z.gte(least), z.lte(most));
const nightNumber = z.int().check(z.gte(1));
const filledText = z.string().check(z.minLength(1));
const ends = expecting(z.tuple([roomReference, roomReference]), "[one room, the other]");

const endingPicture = z.optional(filePath(SCREEN_PICTURE));
z.globalRegistry.add(endingPicture, { own: true });

export const whenSchema = z.object({
  night: maybe(
    z.union([nightNumber, expecting(z.array(nightNumber), "a list of them")]),
    "Only on this night, or on these. An endless shift counts as the last.",
  ),
  hour: maybe(z.int().check(z.gte(0), z.lte(1000)), "From this hour on. 0 is 12 AM."),
  seconds: maybe(between(0, LATEST_SECONDS), "From this many seconds into the night."),
  watched: maybe(
    expecting(
      z.object({ room: roomReference, seconds: z._default(between(0.05, MAX_SECONDS), 1) }),
      '{ "room", "seconds" }',
    ),
    "A room has been watched for this long in all.",
  ),
  in: maybe(
    expecting(z.object({ who: animatronicReference, room: roomReference }), '{ "who", "room" }'),
    "Someone is in a room.",
  ),
  powerBelow: maybe(between(0, 100), "The power is below this percent."),
  flag: maybe(filledText, "This flag is set."),
  notFlag: maybe(filledText, "This flag is not set."),
  won: maybe(z.boolean(), "At 6 AM, if the night is won."),
  chance: maybe(between(0, 1), "Once all else holds, it fires with this chance, or else is spent."),
  every: maybe(
    between(1, LATEST_SECONDS),
    "It is never spent, and can fire again after this many seconds.",
  ),
});

export const deedSchema = z.object({
  open: maybe(ends, "Opens a link that a trigger has cut."),
  cut: maybe(ends, "Cuts a link, both ways."),
  level: maybe(
    expecting(
      z.object({ who: animatronicReference, to: z.int().check(z.gte(0), z.lte(MAX_LEVEL)) }),
      '{ "who", "to" }',
    ),
    "Sets someone's level for the rest of the night.",
  ),
  wake: maybe(
    animatronicReference,
    'Brings in one who is "asleep", or runs down a sleeper\'s box.',
  ),
  move: maybe(
    expecting(z.object({ who: animatronicReference, to: roomReference }), '{ "who", "to" }'),
    "Puts a walker in a room, where it gives its tell.",
  ),
  fail: maybe(z.enum(SYSTEMS), "Fails a system, in an office that can reboot it."),
  clear: maybe(filledText, "Clears a flag."),
  set: maybe(filledText, "Sets a flag, for the rest of the night."),
  message: maybe(filledText, "Shows these words."),
  picture: maybe(
    z.union([z.enum([...LOOKS, ...SCENES]), filePath(SCREEN_PICTURE, true)]),
    "Shows a figure's face, a scene or your own picture, for a moment.",
  ),
  sound: maybe(
    z.union([z.enum(STORY_SOUNDS), filePath({ kind: "sound" }, true)]),
    "Plays a sound.",
  ),
  ending: maybe(
    expecting(
      z.object({
        title: filledText,
        text: filledText,
        picture: endingPicture,
      }),
      '{ "title", "text" }, and perhaps a "picture"',
    ),
    "Chooses the ending that is shown if the night is won.",
  ),
});

export const triggerSchema = z.object({
  when: described(z.clone(whenSchema), "What must all hold. With nothing, it fires at 12 AM."),
  then: described(z.array(deedSchema).check(z.maxLength(MOST_DEEDS)), "What happens, in order."),
}) satisfies z.ZodMiniType<Trigger>;

z.globalRegistry.add(triggerSchema.shape.when, {
  ...z.globalRegistry.get(triggerSchema.shape.when),
  noun: "condition",
});
z.globalRegistry.add(deedSchema, { noun: "deed" });
z.globalRegistry.add(triggerSchema, { noun: "trigger" });
