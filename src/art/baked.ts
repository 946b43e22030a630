/** The art that comes with the game. An office or a look that the bake has not made is a type error. */
import clockTower from "../../assets/pictures/clock-tower.json" with { type: "json" };
import ghostTrain from "../../assets/pictures/ghost-train.json" with { type: "json" };
import office from "../../assets/pictures/office.json" with { type: "json" };
import portraits from "../../assets/pictures/portraits.json" with { type: "json" };
import poses from "../../assets/pictures/poses.json" with { type: "json" };
import rarities from "../../assets/pictures/rarities.json" with { type: "json" };
import rooms from "../../assets/pictures/scenes.json" with { type: "json" };
import showboat from "../../assets/pictures/showboat.json" with { type: "json" };
import tools from "../../assets/pictures/tools.json" with { type: "json" };
import warehouse from "../../assets/pictures/warehouse.json" with { type: "json" };
import { DECORS, type Decor, type Look, LOOKS } from "../core/vocabulary.ts";
import type { DecorArt, FigureArt, OfficeArt, SceneArt } from "./art-types.ts";
import type { Manifest } from "./manifest.ts";

interface BuildingArt extends DecorArt {
  scenes: Record<string, SceneArt>;
  office: OfficeArt;
}

const pizzeria: BuildingArt = { scenes: rooms.scenes, office, title: portraits.title };

function withGloom(building: BuildingArt, gloom: number): BuildingArt {
  const scenes = Object.entries(building.scenes).map(([name, scene]) => [
    name,
    { ...scene, gloom },
  ]);
  return { ...building, scenes: Object.fromEntries(scenes) as BuildingArt["scenes"] };
}

const BUILDINGS: Record<Decor, BuildingArt> = {
  pizzeria,
  warehouse: withGloom(warehouse, 0.6),
  showboat: withGloom(showboat, 0.5),
  "clock-tower": withGloom(clockTower, 0.3),
  "ghost-train": withGloom(ghostTrain, 0.8),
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
