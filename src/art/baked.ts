/** The art that comes with the game. A scene or a look that the bake has not made is a type error. */
import clockTower from "../../assets/pictures/clock-tower.json";
import ghostTrain from "../../assets/pictures/ghost-train.json";
import office from "../../assets/pictures/office.json";
import portraits from "../../assets/pictures/portraits.json";
import poses from "../../assets/pictures/poses.json";
import rarities from "../../assets/pictures/rarities.json";
import rooms from "../../assets/pictures/scenes.json";
import showboat from "../../assets/pictures/showboat.json";
import tools from "../../assets/pictures/tools.json";
import warehouse from "../../assets/pictures/warehouse.json";
import { DECORS, type Decor, type Look, LOOKS } from "../core/vocabulary.ts";
import type { DecorArt, FigureArt, OfficeArt, SceneArt } from "./art-types.ts";
import type { Manifest } from "./manifest.ts";

interface BuildingArt extends DecorArt {
  scenes: Record<string, SceneArt>;
  office: OfficeArt;
}

const pizzeria: BuildingArt = {
  scenes: rooms.scenes,
  office: { blackoutFigure: "bear", ...(office as Omit<OfficeArt, "blackoutFigure">) },
  title: portraits.title,
};

// The pizzeria's art stands in for what is not baked yet.
function filled(baked: object): BuildingArt {
  const part = baked as Partial<BuildingArt>;
  return {
    ...pizzeria,
    ...part,
    office: part.office?.background
      ? ({ dawn: office.dawn, ...(part.office as object) } as OfficeArt)
      : pizzeria.office,
  };
}

const BUILDINGS: Record<Decor, BuildingArt> = {
  pizzeria,
  warehouse: filled(warehouse),
  showboat: filled(showboat),
  "clock-tower": filled(clockTower),
  "ghost-train": filled(ghostTrain),
};

function byDecor<Part>(pick: (building: BuildingArt) => Part): Record<string, Part> {
  return Object.fromEntries(DECORS.map((decor) => [decor, pick(BUILDINGS[decor])]));
}

export const BUILT_IN: Manifest = {
  scenes: Object.fromEntries(DECORS.flatMap((decor) => Object.entries(BUILDINGS[decor].scenes))),
  figures: Object.fromEntries(LOOKS.map((look) => [look, figureOf(look)])),
  offices: byDecor((building) => building.office),
  // The built-in calls are found by their words, in audio/baked-voices.ts.
  voices: {},
  title: pizzeria.title,
  rarities,
  tools,
  decors: byDecor(({ title, ending }) => ({ title, ending })),
  uses: {
    office: "pizzeria",
    rooms: {},
    animatronics: {},
    calls: {},
  },
};

function figureOf(look: Look): FigureArt {
  return {
    face: portraits.faces[look],
    ...poses[look],
    jumpscare: portraits.jumpscares[look],
  };
}
