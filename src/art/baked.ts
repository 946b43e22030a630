/** The art that comes with the game. A scene or a look that the bake has not made is a type error. */
import office from "../../assets/pictures/office.json";
import portraits from "../../assets/pictures/portraits.json";
import rooms from "../../assets/pictures/scenes.json";
import calls from "../../assets/sounds/calls.json";
import { type Door, type Look, LOOKS, type Scene } from "../core/vocabulary.ts";
import type { FigureArt, Layer, Picture, SceneArt } from "./art-types.ts";
import type { Manifest } from "./manifest.ts";

const scenes: Record<Scene, SceneArt & { thumbnail: string; layers: Record<Look, Layer> }> =
  rooms.scenes;
const doorways = office.doorways satisfies Record<Door, { visitors: Record<Look, Picture> }>;

export const BUILT_IN: Manifest = {
  scenes,
  figures: Object.fromEntries(LOOKS.map((look) => [look, figureOf(look)])),
  offices: { pizzeria: { ...office, doorways, blackoutFigure: "bear" } },
  voices: Object.fromEntries(
    Object.entries(calls).map(([name, lines]) => [name, { sound: name, lines }]),
  ),
  title: portraits.title,
  uses: {
    office: "pizzeria",
    rooms: {},
    animatronics: {},
    calls: Object.fromEntries(Object.keys(calls).map((name) => [name.replace("call-", ""), name])),
  },
};

function figureOf(look: Look): FigureArt {
  return {
    face: portraits.faces[look],
    // No furniture hides anyone in this hall.
    standing: scenes["hall-right"]?.layers?.[look],
    jumpscare: portraits.jumpscares[look],
  };
}
