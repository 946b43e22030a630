/** The sheets of the cameras: each scene with every look, and each building at a glance. */
import { BUILT_IN } from "../../src/art/baked.ts";
import { type Decor, type Look, LOOKS, type Scene, SCENES_OF } from "../../src/core/vocabulary.ts";
import type { PlayerView } from "../../src/night/player-view.ts";
import { building, type Cell, cell, secondOf, type Sheet, watching } from "./cells.ts";

const STAGES = [0, 1, 2];

/** A camera that opens the night is steady from its first frame. */
function still(label: string, view: Partial<PlayerView>): Cell {
  return cell(label, view, 0);
}

/** Those who have a layer in it, and those who have none. */
function castOf(scene: Scene): [Look[], Look[]] {
  const layers = BUILT_IN.scenes[scene]?.layers ?? {};
  return [LOOKS.filter((look) => look in layers), LOOKS.filter((look) => !(look in layers))];
}

function staring(scene: Scene, look: Look, ...others: Look[]): Cell {
  return { ...still(`${look} staring`, watching(scene, [look, ...others])), staring: look };
}

function stirring(scene: Scene, look: Look, stage: number): Cell {
  return still(`${look}, stage ${stage}`, watching(scene, [secondOf(look)], { stage }));
}

function crowds(scene: Scene): Cell[] {
  const [cast, strangers] = castOf(scene);
  return [
    still(`${scene}: its cast`, watching(scene, cast)),
    still("the other looks", watching(scene, strangers)),
    still("used twice, with all", watching(`${scene} again`, LOOKS)),
  ];
}

export function sceneSheet(scene: Scene): Sheet {
  const [[first = "bear"]] = castOf(scene);
  const cells = [
    ...LOOKS.map((look) => still(`${scene}: ${look}`, watching(scene, [look]))),
    ...LOOKS.map((look) => staring(scene, look)),
    ...STAGES.flatMap((stage) => LOOKS.map((look) => stirring(scene, look, stage))),
    ...crowds(scene),
    still("two of a look", watching(scene, [first, secondOf(first)])),
    ...LOOKS.filter((look) => look !== first)
      .slice(0, 3)
      .map((look) => staring(scene, look, first)),
  ];
  return { name: scene, map: building([scene]), columns: LOOKS.length, cellWidth: 400, cells };
}

/** A row for each scene. The looks take turns at staring and stirring. */
export function overviewSheet(decor: Decor): Sheet {
  const scenes: readonly Scene[] = SCENES_OF[decor];
  const cells = scenes.flatMap((scene, row) => {
    const turn = (ahead: number): Look => LOOKS[(row + ahead) % LOOKS.length];
    return [
      ...crowds(scene),
      staring(scene, turn(0), turn(1)),
      stirring(scene, turn(2), row % STAGES.length),
    ];
  });
  return { name: `${decor}-overview`, map: building(scenes), columns: 5, cellWidth: 480, cells };
}

/** Each look as a sleeper, as its box runs down. */
export function sleeperSheet(): Sheet {
  const animatronics = LOOKS.map((id) => ({
    id,
    look: id,
    behavior: "sleeper",
    start: "dining again",
  }));
  const cells = [100, 55, 10].flatMap((wound) =>
    LOOKS.map((look) => still(`${look}, ${wound}%`, watching("dining", [look], { wound }))),
  );
  const map = building(["dining"], { animatronics, tools: { wind: true } });
  return { name: "sleepers", map, columns: LOOKS.length, cellWidth: 400, cells };
}
