/** The beam: what it falls on is brightened, and a shade takes away the light that it lacks. */
import type { Picture, Rect } from "../../art/art-types.ts";
import { type Door, DOORS } from "../../core/vocabulary.ts";
import type { Sighting } from "../../night/player-view.ts";
import type { MapArt } from "../../view/art/map-art.ts";
import type { Comfort } from "../../view/comfort.ts";
import { litBy } from "../../view/paint/lit.ts";
import { shade } from "../../view/paint/sheet.ts";
import { approach } from "../../view/shots/easing.ts";
import { PLATE } from "../../view/shots/framing.ts";
import { Latch } from "../../view/shots/latch.ts";
import { SOFT_LIGHT_MS } from "../../view/shots/motion.ts";
import { emptyOffice, visitorsAt } from "../../view/shots/office-shot.ts";
import { brightened, centerOf, clipped, drawBlack, drawPlate } from "../../view/shots/shot.ts";
import { drawPicture, faded, finished, FRAME, moved } from "../../view/shots/shot.ts";
import type { Draw, Finish } from "../../view/shots/shot.ts";
import type { PictureContext, ToolPicture } from "../../view/shots/tool-picture.ts";
import { bulbAt, thrownBy } from "./bulb.ts";

type Aim = Door | "camera";

const GAINS = { wall: 4.5, visitor: 2.3, room: 3.8 };
const TREMBLE_PIXELS = 4;
const DRIFT_PIXELS = 26;
/** On a camera it is aimed at the height of a face. */
const ROOM_SPOT = { x: 0, y: 320 - PLATE.width / 2, width: PLATE.width, height: PLATE.width };

/** The square around the beam and its spill, at the height of a visitor's face. */
function spotOn({ office }: MapArt, door: Door): Rect {
  const { slab } = office.doorways[door];
  const reach = Math.min(slab.width, slab.height * 1.15);
  const y = slab.y + Math.max(slab.height * 0.4, reach * 0.45);
  const half = Math.round(0.75 * reach);
  return { x: centerOf(slab).x - half, y: y - half, width: 2 * half, height: 2 * half };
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
        shade(pen, pen.createRadialGradient(x, y, 0, x, y, (spot.width / 2) * across), [
          [0.49, "black"],
          [0.57, "rgb(0 0 0 / 0.3)"],
          [0.98, "rgb(0 0 0 / 0)"],
        ]);
      }
    },
  };
}

/** `lit` shows only around the beam, and only as far as `level`. */
function inDarkDoorway(mapArt: MapArt, door: Door, lit: Draw[], level: number): Draw {
  const { background, vent, doorways } = mapArt.office;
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
  const bulb = new Latch(motion, bulbAt(100));

  const inBeam = (draw: Draw, gain: number): Draw =>
    finished(brightened(draw, gain), litBy(bulb.value.color));
  const shadeOver = (spot: Rect): Draw =>
    finished({ ...drawPicture(mapArt.tools.beam.throw), ...spot }, thrownBy(bulb.value));

  function swayed(draw: Draw, pixels: number, paceMs: number, { lessMotion }: Comfort): Draw {
    const sway = (ms: number): number => Math.round(pixels * Math.sin(motion.nowMs / ms));
    return lessMotion ? draw : moved(draw, sway(paceMs), sway(1.5 * paceMs));
  }

  /** Two sheets of it, which drift past each other. */
  function dustIn(spot: Rect, level: number, comfort: Comfort): Draw[] {
    const { dust } = mapArt.tools.beam;
    const size = Math.min(dust.width, spot.width);
    const center = centerOf(spot);
    const [x, y] = [center.x, center.y].map((middle) => Math.round(middle - size / 2));
    const sheet = { ...drawPicture(dust), x, y, width: size, height: size };
    return [
      swayed(sheet, DRIFT_PIXELS, 1700, comfort),
      swayed(moved({ ...sheet, mirrored: true }, 0, 23), -DRIFT_PIXELS, 2300, comfort),
    ].map((draw) => faded(draw, level * bulb.value.power));
  }

  function beam(door: Door, comfort: Comfort): Draw[] {
    const { lit } = mapArt.office.doorways[door];
    const spot = spotOn(mapArt, door);
    const dust = dustIn(spot, levels[door], comfort).map((draw) => clipped(draw, lit));
    if (motion.doorways[door].light > 0) return dust;
    const draws = [
      drawPicture(lit, bulb.value.color, GAINS.wall),
      ...visitorsAt(mapArt, door, visitors[door]).map((draw) => inBeam(draw, GAINS.visitor)),
      swayed(shadeOver(spot), TREMBLE_PIXELS, 420, comfort),
    ];
    return [inDarkDoorway(mapArt, door, draws, levels[door]), ...dust];
  }

  return {
    follow({ flash, seen, battery = 100 }, elapsedMs, { noFlashes }) {
      const wanted = flash ? { aim: flash, seen: flash === "camera" ? [] : seen } : null;
      if (!shown.value && flash) bulb.value = bulbAt(battery);
      else if (flash) bulb.follow(bulbAt(battery), 0);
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
        ...draws.map((draw) => inBeam(draw, GAINS.room)),
        faded(clipped(shadeOver(ROOM_SPOT), whole), levels.camera),
        { ...drawBlack((1 - levels.camera) * (1 - 1 / GAINS.room)), ...whole },
      ];
    },
    feed: (comfort) => dustIn({ ...FRAME, height: 640 }, levels.camera, comfort),
  };
}
