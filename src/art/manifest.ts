/** All the art that the game can show, by name, and which of it each part of a map uses. */
import type {
  DecorArt,
  FigureArt,
  OfficeArt,
  Picture,
  SceneArt,
  TitleArt,
  ToolArt,
  VoiceArt,
} from "./art-types.ts";

/** Names of art. A room or an animatronic that is not here uses its `scene` or its `look`. */
export interface Uses {
  office: string;
  /** A scene, by the room's id. */
  rooms: Record<string, string>;
  /** A figure, by the animatronic's id. */
  animatronics: Record<string, string>;
  /** A voice, by the night's number. */
  calls: Record<number, string>;
}

export interface Manifest {
  scenes: Record<string, SceneArt>;
  figures: Record<string, FigureArt>;
  offices: Record<string, OfficeArt>;
  voices: Record<string, VoiceArt>;
  tools: ToolArt;
  title: TitleArt;
  ending?: Picture;
  /** By the name that a map gives as its `decor`, which is also the name of its office. */
  decors?: Record<string, DecorArt>;
  /** The rare sights that are baked, by name. */
  rarities?: Record<string, Picture>;
  /** What the triggers show, and what is behind an ending's words, by the paths that the map gives. */
  glimpses?: Record<string, Picture>;
  endings?: Record<string, Picture>;
  uses: Uses;
}

/** What a map brings of its own. An entry replaces one of the same name, whole. */
export type Extension = Partial<Omit<Manifest, "uses">> & { uses?: Partial<Uses> };

/** With one building's office, title and ending in force. */
export function inDecor(base: Manifest, decor: string): Manifest {
  const art = entryOf(base.decors, decor);
  return art ? { ...base, ...art, uses: { ...base.uses, office: decor } } : base;
}

export function extended(base: Manifest, extension: Extension): Manifest {
  const { uses = {} } = extension;
  return {
    scenes: { ...base.scenes, ...extension.scenes },
    figures: { ...base.figures, ...extension.figures },
    offices: { ...base.offices, ...extension.offices },
    voices: { ...base.voices, ...extension.voices },
    title: extension.title ?? base.title,
    ending: base.ending,
    rarities: base.rarities,
    tools: base.tools,
    glimpses: extension.glimpses,
    endings: extension.endings,
    uses: {
      office: uses.office ?? base.uses.office,
      rooms: { ...base.uses.rooms, ...uses.rooms },
      animatronics: { ...base.uses.animatronics, ...uses.animatronics },
      calls: { ...base.uses.calls, ...uses.calls },
    },
  };
}

/** Names and ids are a maker's own text, and may be `constructor`. */
export function entryOf<Entry>(
  entries: Record<string, Entry> | undefined,
  name: string | number,
): Entry | undefined {
  return entries && Object.hasOwn(entries, name) ? entries[name] : undefined;
}

export function sceneNameOf({ uses }: Manifest, room: { id?: string; scene: string }): string {
  return (room.id === undefined ? undefined : entryOf(uses.rooms, room.id)) ?? room.scene;
}

export function figureNameOf({ uses }: Manifest, who: { id?: string; look: string }): string {
  return (who.id === undefined ? undefined : entryOf(uses.animatronics, who.id)) ?? who.look;
}
