/** The beam: on an entrance it cuts a circle out of the dark, and on a camera it lifts the room. */
import type { Picture, Rect } from "../../art/art-types.ts";
import { type Door, DOORS } from "../../core/vocabulary.ts";
import type { Sighting } from "../../night/player-view.ts";
import type { MapArt } from "../../view/art/map-art.ts";
import type { Comfort } from "../../view/comfort.ts";
import { shade } from "../../view/paint/sheet.ts";
import { approach } from "../../view/shots/easing.ts";
import { Latch } from "../../view/shots/latch.ts";
import { PLATE } from "../../view/shots/monitor-shot.ts";
import { SOFT_LIGHT_MS } from "../../view/shots/motion.ts";
import { emptyOffice, visitorsAt } from "../../view/shots/office-shot.ts";
import { brightened, centerOf, drawBlack, drawPlate } from "../../view/shots/shot.ts";
import { drawPicture, drawSketch, faded, finished, moved } from "../../view/shots/shot.ts";
import type { Draw, Finish, Sketch } from "../../view/shots/shot.ts";
import type { PictureContext, ToolPicture } from "../../view/shots/tool-picture.ts";

type Aim = Door | "camera";

const WALL = { tint: "#e0c890", gain: 2.3 };
const VISITOR_GAIN = 1.4;
const ROOM_GAIN = 2.8;
const TREMBLE_PIXELS = 5;

/** Dust in the beam, and the rings that a cheap reflector throws. */
const GLARE: Sketch = {
  name: "glare",
  width: 440,
  height: 440,
  paint(pen) {
    const rings = [
      [0, 0.15],
      [0.3, 0.09],
      [0.42, 0.03],
      [0.66, 0.035],
      [0.72, 0.075],
      [0.8, 0.02],
      [1, 0],
    ];
    const stops = rings.map(([at, alpha]): [number, string] => [at, `rgb(255 238 200 / ${alpha})`]);
    shade(pen, pen.createRadialGradient(220, 220, 0, 220, 220, 220), stops);
  },
};

/** Takes the room back down to its own light, outside the beam. */
const SURROUND: Sketch = {
  name: "surround",
  width: PLATE.width / 4,
  height: PLATE.height / 4,
  paint(pen) {
    const { x, y } = centerOf({ x: 0, y: 0, width: pen.canvas.width, height: pen.canvas.height });
    shade(pen, pen.createRadialGradient(x, y, 0, x, y, 112), [
      [0, "rgb(255 240 205 / 0.13)"],
      [0.6, "rgb(255 240 205 / 0.04)"],
      [0.68, "rgb(255 240 205 / 0.08)"],
      [0.72, "rgb(0 0 0 / 0.12)"],
      [0.84, "rgb(0 0 0 / 0.66)"],
      [1, "rgb(0 0 0 / 0.74)"],
    ]);
  },
};

/** The square around the beam, at the height of a visitor's face. */
function spotOn({ office }: MapArt, door: Door): Rect {
  const { slab } = office.doorways[door];
  const size = Math.min(slab.width, slab.height * 1.15);
  const y = slab.y + Math.max(slab.height * 0.42, size * 0.45);
  return { x: centerOf(slab).x - size / 2, y: y - size / 2, width: size, height: size };
}

/** Cuts these spots out of a picture of the dark office. */
function pierced(picture: Picture, spots: Rect[]): Finish {
  return {
    name: `pierced ${JSON.stringify(spots)}`,
    apply(pen) {
      const across = pen.canvas.width / picture.width;
      pen.globalCompositeOperation = "destination-out";
      for (const spot of spots) {
        const center = centerOf(spot);
        const [x, y] = [(center.x - picture.x) * across, (center.y - picture.y) * across];
        shade(pen, pen.createRadialGradient(x, y, 0, x, y, spot.width * 0.85 * across), [
          [0.36, "black"],
          [0.44, "rgb(0 0 0 / 0.8)"],
          [0.52, "rgb(0 0 0 / 0.22)"],
          [1, "rgb(0 0 0 / 0)"],
        ]);
      }
    },
  };
}

function lightInBeam(mapArt: MapArt, door: Door, seen: Sighting[], level: number): Draw {
  const { background, vent, doorways } = mapArt.office;
  const lit = [
    drawPicture(doorways[door].lit, WALL.tint, WALL.gain),
    ...visitorsAt(mapArt, door, seen).map((draw) => brightened(draw, VISITOR_GAIN)),
  ];
  const dark = door === "vent" ? vent : background;
  const sharing = mapArt.doors.filter((other) => (other === "vent") === (door === "vent"));
  const holes = pierced(
    dark,
    sharing.map((other) => spotOn(mapArt, other)),
  );
  const covers = [finished(drawPicture(dark), holes), faded(emptyOffice(mapArt), 1 - level)];
  const { x, y, width, height } = doorways[door].lit;
  const draws = [emptyOffice(mapArt), ...lit, ...covers].map((draw) => moved(draw, -x, -y));
  return moved(drawPlate({ name: `beam-${door}`, width, height, draws }), x, y);
}

export function picture({ mapArt, motion }: PictureContext): ToolPicture {
  const shown = new Latch<{ aim: Aim; seen: Sighting[] } | null>(motion, null);
  const levels: Record<Aim, number> = { left: 0, right: 0, vent: 0, camera: 0 };
  /** They stay while the beam fades. */
  const visitors: Record<Aim, Sighting[]> = { left: [], right: [], vent: [], camera: [] };

  function beam(door: Door, { lessMotion }: Comfort): Draw[] {
    const sway = (periodMs: number): number =>
      lessMotion ? 0 : Math.round(TREMBLE_PIXELS * Math.sin(motion.nowMs / periodMs));
    const glare = moved(drawSketch(GLARE, spotOn(mapArt, door)), sway(310), sway(470));
    const alreadyLit = motion.doorways[door].light > 0;
    return [
      ...(alreadyLit ? [] : [lightInBeam(mapArt, door, visitors[door], levels[door])]),
      faded(glare, levels[door]),
    ];
  }

  return {
    follow({ flash, seen }, elapsedMs, { noFlashes }) {
      const wanted = flash ? { aim: flash, seen: flash === "camera" ? [] : seen } : null;
      shown.follow(wanted, noFlashes ? SOFT_LIGHT_MS : 0);
      if (shown.value) visitors[shown.value.aim] = shown.value.seen;
      for (const aim of [...DOORS, "camera"] as const) {
        const step = noFlashes ? elapsedMs / SOFT_LIGHT_MS : 1;
        levels[aim] = approach(levels[aim], shown.value?.aim === aim ? 1 : 0, step);
      }
    },
    doorways: (comfort) =>
      mapArt.doors.flatMap((door) => (levels[door] > 0 ? beam(door, comfort) : [])),
    room(draws) {
      if (levels.camera === 0 || draws.length === 0) return draws;
      const whole = { x: 0, y: 0, ...PLATE };
      return [
        ...draws.map((draw) => brightened(draw, ROOM_GAIN)),
        drawSketch(SURROUND, whole),
        { ...drawBlack((1 - levels.camera) * (1 - 1 / ROOM_GAIN)), ...whole },
      ];
    },
  };
}
