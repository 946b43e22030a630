/** Fills in a file's rules, nights and challenges. */
import type {
  Animatronic,
  Changes,
  MapChallenge,
  MapNight,
  MapRules,
} from "../building/game-map.ts";
import { HOURS_IN_NIGHT, MAX_LEVEL } from "../core/vocabulary.ts";
import { quote } from "../json/diagnostic.ts";
import { nameFromId } from "../json/names.ts";
import type { Report } from "../json/report.ts";
import { DEFAULT_NIGHTS, DEFAULT_RULES, type MapDraft } from "./schema.ts";
import { changedTools } from "./tools.ts";

type NightDraft = NonNullable<MapDraft["nights"]>[number];

const LEVELS_PER_NIGHT = 3;

export function forEachHour(value: number | number[]): number[] {
  return Array.isArray(value) ? value : Array.from({ length: HOURS_IN_NIGHT }, () => value);
}

export function completeRules(draft: MapDraft["rules"]): MapRules {
  const rules = draft ?? DEFAULT_RULES;
  return { ...rules, hourSeconds: forEachHour(rules.hourSeconds) };
}

function changesIn(
  draft: Pick<NightDraft, "animatronics" | "tools" | "rules" | "flags">,
): Changes | null {
  const { animatronics = {}, tools = {}, rules = {}, flags = [] } = draft;
  if ([animatronics, tools, rules, flags].every((part) => Object.keys(part).length === 0))
    return null;
  const { hourSeconds } = rules as { hourSeconds?: number | number[] };
  return {
    animatronics: animatronics as Changes["animatronics"],
    tools: changedTools(tools),
    rules: {
      ...rules,
      ...(hourSeconds !== undefined && { hourSeconds: forEachHour(hourSeconds) }),
    },
    flags,
  };
}

function levelsIn(
  given: NightDraft["levels"] = {},
  cast: Animatronic[],
  otherwise: (index: number) => number | number[],
): number[][] {
  return cast.map(({ id }, index) =>
    forEachHour(Object.hasOwn(given, id) ? given[id] : otherwise(index)),
  );
}

export function completeNights(drafts: MapDraft["nights"], cast: Animatronic[]): MapNight[] {
  const nights: typeof drafts = drafts ?? Array.from({ length: DEFAULT_NIGHTS }, () => ({}));
  return nights.map((draft, index) => ({
    levels: levelsIn(draft.levels, cast, () => Math.min(MAX_LEVEL, LEVELS_PER_NIGHT * (index + 1))),
    extraBars: draft.extraBars ?? 0,
    call: draft.call || null,
    ...(draft.callSound && { callSound: draft.callSound }),
    changes: changesIn(draft),
  }));
}

export function completeChallenges(
  drafts: MapDraft["challenges"] = [],
  nights: MapNight[],
  cast: Animatronic[],
  report: Report,
): MapChallenge[] {
  return drafts.map((draft, index) => {
    const { id = "", night: given = nights.length } = draft;
    const night = Math.min(given, nights.length);
    if (given > night) {
      const message = `There is no night ${given}: this map has nights 1 to ${night}.`;
      report.error({ code: "out-of-range", message, path: ["challenges", index, "night"] });
    }
    if (id && drafts.findIndex((other) => other.id === id) < index) {
      const message = `Two challenges have the id ${quote(id)}.`;
      report.error({ code: "duplicate-id", message, path: ["challenges", index, "id"] });
    }
    return {
      id,
      name: draft.name || nameFromId(id),
      description: draft.description || null,
      night,
      levels: levelsIn(draft.levels, cast, (who) => nights[night - 1].levels[who]),
      extraBars: draft.extraBars ?? nights[night - 1].extraBars,
      changes: changesIn(draft),
    };
  });
}
