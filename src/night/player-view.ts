import type { BareView } from "../engine/senses.ts";
import type { ViewOf } from "../engine/tool.ts";
import type { ListedTool } from "../tools/registry.ts";
import type { StoryView } from "../triggers/story.ts";

export type { BlackoutPhase, Cue, CueKind, Outcome, Sighting } from "../engine/senses.ts";

/** All that the player can know. The picture, the sound, the captions and the bots read only this. */
export type PlayerView = BareView & ViewOf<ListedTool> & StoryView;
