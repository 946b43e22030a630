import { STOPPERS } from "../core/vocabulary.ts";
import { since, wordList } from "../engine/fields.ts";

/** The field that walkers and runners share. */
export const stoppedBy = since(
  2,
  wordList(
    STOPPERS,
    ["door"],
    "What turns it away at an entrance. With none, it must never be let near.",
  ),
);
