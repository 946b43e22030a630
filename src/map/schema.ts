/** The map format. The types, the loader, rooms/map.schema.json and the manual all follow this. */
import * as z from "zod/mini";
import { roomReference, since } from "../engine/fields.ts";
import { BEHAVIOR_NAMES, type BehaviorName, BEHAVIORS } from "../behaviors/registry.ts";
import { DECORS, DOORS, LOOKS, SCENES, SIDES } from "../core/vocabulary.ts";
import { FORMAT_VERSION, LIMITS } from "./limits.ts";
import { triggerSchema } from "../triggers/schema.ts";
import { challengeSchema, nightSchema, rulesSchema } from "./night-schema.ts";
import {
  between,
  filledText,
  noted,
  optional,
  pair,
  preset,
  required,
  startRooms,
} from "./schema-kit.ts";
import { OWN_FIGURE_FIELDS, OWN_GAME_FIELDS, OWN_ROOM_FIELDS } from "./own-schema.ts";
import { toolsSchema } from "./tools.ts";

export const DEFAULT_OFFICE = "office";
export const DEFAULT_NIGHTS = 6;
export const FARTHEST = 1_000_000;

const color = noted(z.string().check(z.regex(/^#?([0-9a-fA-F]{3}){1,2}$/)), {
  expected: 'a color such as "#b04030"',
});

function harmlessSince<T extends z.ZodMiniType>(version: number, schema: T): T {
  return since(version, noted(schema, { ...z.globalRegistry.get(schema), harmless: true }));
}

export const roomSchema = noted(
  z.object({
    id: required(filledText, "What links and animatronics call this room."),
    name: optional(z.string(), "What the player sees it called.", "from the id"),
    camera: optional(
      z.union([z.literal(false), filledText]),
      "Its camera's label, or false for a blind spot.",
      "numbered in order; the office has none",
    ),
    audioOnly: preset(z.boolean(), false, "Whether its camera gives sound and no picture."),
    side: optional(z.enum(SIDES), "Keeps out the animatronics of the other side.", "open to all"),
    scene: optional(
      z.enum(SCENES),
      "Which picture shows it.",
      "guessed from its id, name and links",
    ),
    at: optional(
      pair(between(-FARTHEST, FARTHEST), "[x, y]"),
      "Its center on the floor plan. y grows downward.",
      "laid out automatically",
    ),
    size: optional(
      pair(between(0.001, FARTHEST), "[width, height]"),
      "Its size on the floor plan.",
      "whatever fits",
    ),
    ...OWN_ROOM_FIELDS,
  }),
  { noun: "room" },
);

export const linkSchema = noted(
  z.object({
    from: required(roomReference, "The room at one end."),
    to: required(roomReference, "The room at the other end."),
    door: optional(
      z.enum(DOORS),
      "Which of the office's entrances it is, with or without a door in it. Only on links to the office, and each once.",
      "the free door that best fits the room's side and position",
    ),
    cost: preset(
      z.int().check(z.gte(1), z.lte(FARTHEST)),
      1,
      "How many chances a walker spends on it.",
    ),
    oneWay: preset(z.boolean(), false, 'Whether it leads only from "from" to "to".'),
    sealable: since(2, preset(z.boolean(), false, 'Whether the "seal" tool can shut it.')),
  }),
  { noun: "link" },
);

/** What every animatronic has. Its behavior adds more. */
export const animatronicSchema = z.object({
  id: required(filledText, "What the nights' levels call it."),
  name: optional(z.string(), "What the player sees it called.", "from the id"),
  start: required(
    startRooms,
    "Where it is at 12 AM. From a list, the seed draws one. Never the office.",
  ),
  behavior: required(z.enum(BEHAVIOR_NAMES), "How it moves."),
  look: optional(z.enum(LOOKS), "Which figure shows it.", "by its behavior"),
  tint: optional(color, "A color laid over its figure."),
  side: optional(z.enum(SIDES), "Keeps it out of the rooms of the other side.", "it goes on both"),
  avoid: optional(
    noted(z.array(roomReference), { expected: "a list of rooms' ids" }),
    "Rooms that it never enters.",
  ),
  asleep: since(
    2,
    preset(z.boolean(), false, "Whether it is nowhere to be seen until a trigger wakes it."),
  ),
  ...OWN_FIGURE_FIELDS,
});

function animatronicWith(name: BehaviorName): z.ZodMiniObject {
  const { description, fields } = BEHAVIORS[name];
  const behavior = noted(z.literal(name), { description });
  return z.object({ ...animatronicSchema.shape, behavior, ...fields });
}

const [firstKind, ...otherKinds] = BEHAVIOR_NAMES.map(animatronicWith);
const anyAnimatronic = noted(z.discriminatedUnion("behavior", [firstKind, ...otherKinds]), {
  noun: "animatronic",
}) as unknown as z.ZodMiniType<
  z.output<typeof animatronicSchema> & Record<string, unknown>,
  z.input<typeof animatronicSchema> & Record<string, unknown>
>;

const nights = noted(z.array(nightSchema).check(z.minLength(1), z.maxLength(LIMITS.nights)), {
  expected: "a list of one night or more",
});

export const mapSchema = noted(
  z.object({
    $schema: optional(
      z.string(),
      "Where a text editor finds the schema, to complete and check fields.",
    ),
    formatVersion: preset(z.literal(FORMAT_VERSION), 1, "The version of the map format."),
    name: optional(z.string(), "The building's name."),
    id: harmlessSince(
      2,
      optional(
        z.string(),
        "What an exported game keeps its saves under, so it should never change.",
        "from the name",
      ),
    ),
    author: optional(z.string(), "Who made it."),
    description: optional(z.string(), "A few words about it."),
    office: optional(roomReference, "The room that the player sits in.", `"${DEFAULT_OFFICE}"`),
    decor: harmlessSince(
      2,
      optional(
        z.enum(DECORS),
        "Whose office, ambience, title picture, dawn and last picture it takes.",
        '"pizzeria"',
      ),
    ),
    rules: optional(rulesSchema, "Time and power.", "the usual rules"),
    tools: since(2, optional(toolsSchema, "What the office has.", "doors, lights and power")),
    rooms: required(
      z.array(roomSchema).check(z.maxLength(LIMITS.rooms)),
      "The nodes of the graph.",
    ),
    links: required(
      z.array(linkSchema).check(z.maxLength(LIMITS.links)),
      "The edges of the graph. Up to three lead to the office.",
    ),
    animatronics: required(
      z.array(anyAnimatronic).check(z.maxLength(LIMITS.animatronics)),
      "Who walks at night. It may be empty.",
    ),
    nights: optional(nights, "The nights, in order.", "six nights with no fields"),
    triggers: since(
      2,
      optional(
        z.array(triggerSchema).check(z.maxLength(LIMITS.triggers)),
        "The map's own story: what happens, and when.",
      ),
    ),
    challenges: since(
      2,
      optional(
        z.array(challengeSchema).check(z.maxLength(LIMITS.challenges)),
        "Named nights that change a rule, offered under Custom night.",
      ),
    ),
    ...OWN_GAME_FIELDS,
  }),
  { noun: "map" },
);

/** A map as it is written in a file. */
export type MapFile = z.input<typeof mapSchema>;
export type RoomFile = z.input<typeof roomSchema>;
export type AnimatronicFile = z.input<typeof anyAnimatronic>;
export type NightFile = z.input<typeof nightSchema>;

/** What was sound in a file: any field that had an error is missing. */
export type MapDraft = Partial<
  Omit<
    z.output<typeof mapSchema>,
    "rooms" | "links" | "animatronics" | "nights" | "triggers" | "challenges"
  > & {
    rooms: Partial<z.output<typeof roomSchema>>[];
    links: Partial<z.output<typeof linkSchema>>[];
    animatronics: Partial<z.output<typeof anyAnimatronic>>[];
    nights: Partial<z.output<typeof nightSchema>>[];
    triggers: Partial<z.output<typeof triggerSchema>>[];
    challenges: Partial<z.output<typeof challengeSchema>>[];
  }
>;

export { challengeSchema, DEFAULT_RULES, nightSchema, rulesSchema } from "./night-schema.ts";
