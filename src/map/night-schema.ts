/** The part of the map format that says how each night is played. */
import * as z from "zod/mini";
import { BEHAVIORS } from "../behaviors/registry.ts";
import { BLACKOUTS, MAX_LEVEL } from "../core/vocabulary.ts";
import { animatronicReference, type Fields, MAX_SECONDS, since } from "../engine/fields.ts";
import { type Notes, shapeOf } from "../json/shape.ts";
import {
  between,
  filledText,
  hourly,
  noted,
  optional,
  preset,
  required,
  startRooms,
} from "./schema-kit.ts";
import { OWN_NIGHT_FIELDS } from "./own-schema.ts";
import { toolsSchema } from "./tools.ts";

export const DEFAULT_RULES = {
  hourSeconds: 60,
  drainPerBar: 0.135,
  blackout: "lose",
  endlessHaste: 0,
} as const;

export const rulesSchema = noted(
  z.object({
    hourSeconds: preset(
      hourly(between(1, MAX_SECONDS)),
      DEFAULT_RULES.hourSeconds,
      "How many seconds an hour lasts.",
    ),
    drainPerBar: preset(
      between(0, 100),
      DEFAULT_RULES.drainPerBar,
      "The percent of power that each bar uses in a second.",
    ),
    blackout: preset(
      z.enum(BLACKOUTS),
      DEFAULT_RULES.blackout,
      'At 0% power, "lose" ends the night, and "grace" leaves a last hope of reaching 6 AM.',
    ),
    endlessHaste: since(
      2,
      preset(
        between(0, 100),
        DEFAULT_RULES.endlessHaste,
        "The percent by which everyone speeds up with each hour of an endless shift. Their warnings stay as long.",
      ),
    ),
  }),
  { noun: "set of rules" },
);

/** The same fields with no defaults, so that one that is left out stays as the map has it. */
function asChanges(fields: Fields): Fields {
  const changes = Object.entries(fields).map(([name, field]) => {
    const { innerType } = (field as z.ZodMiniDefault).def;
    const { description = "" } = z.globalRegistry.get(field) as Notes;
    return [name, optional(innerType as z.ZodMiniType, description, "as the map says")];
  });
  return Object.fromEntries(changes) as Fields;
}

/** Every behavior's fields that have a default. Where two share a name, the first one's words stand. */
const behaviorFields = Object.values(BEHAVIORS)
  .flatMap(({ fields }) => Object.entries(fields))
  .filter(([, field]) => shapeOf(field).fallback !== undefined)
  .filter(([name], index, all) => all.findIndex(([other]) => other === name) === index);

export const animatronicChangesSchema = noted(
  z.object({
    start: optional(startRooms, "Where it is at 12 AM.", "as the map says"),
    asleep: optional(
      z.boolean(),
      "Whether it is away until a trigger wakes it.",
      "as the map says",
    ),
    ...asChanges(Object.fromEntries(behaviorFields)),
  }),
  { noun: "set of changes" },
);

const changes = {
  animatronics: since(
    2,
    optional(
      z.record(animatronicReference, animatronicChangesSchema),
      'For each animatronic\'s id, the fields that differ: "start", "asleep", or any of its behavior\'s that has a default.',
    ),
  ),
  tools: since(
    2,
    optional(toolsSchema, "The tools that differ. Each replaces the map's, settings and all."),
  ),
  rules: since(
    2,
    optional(
      noted(z.object(asChanges(rulesSchema.shape)), { noun: "set of rules" }),
      "The rules that differ.",
    ),
  ),
  flags: since(
    2,
    optional(
      noted(z.array(filledText), { expected: "a list of flags" }),
      "Flags that are set from 12 AM, for the triggers.",
    ),
  ),
};

const levels = z.record(animatronicReference, hourly(z.int().check(z.gte(0), z.lte(MAX_LEVEL))));
const LEVELS_HELP =
  "For each animatronic's id, how active it is, from 0 to 20: one number, or six (one an hour).";

export const nightSchema = noted(
  z.object({
    levels: optional(levels, LEVELS_HELP, "3 × the night's number, at most 20"),
    extraBars: preset(between(0, 10), 0, "Bars of power that are always in use this night."),
    call: optional(z.string(), "The words of this night's phone call."),
    ...OWN_NIGHT_FIELDS,
    ...changes,
  }),
  { noun: "night" },
);

export const challengeSchema = noted(
  z.object({
    id: required(filledText, "What saves and tapes call it, so it should never change."),
    name: optional(z.string(), "What the player sees it called.", "from the id"),
    description: optional(z.string(), "What is different, in a sentence."),
    night: optional(z.int().check(z.gte(1)), "The night that it starts from.", "the last"),
    levels: optional(levels, LEVELS_HELP, "that night's"),
    extraBars: optional(between(0, 10), "Bars of power that are always in use.", "that night's"),
    ...changes,
  }),
  { noun: "challenge" },
);
