/** Who stands where in a watched room, in the scene's own coordinates. */
import type { Layer, Picture, Rect, Spot } from "../../art/art-types.ts";
import { entryOf } from "../../art/manifest.ts";
import { clamp } from "../../core/clamp.ts";
import type { Sighting } from "../../night/player-view.ts";
import type { Figure, MapArt, RoomArt } from "../art/map-art.ts";
import { type Body, bodyOn, metersTall, shareBehind } from "./bodies.ts";
import { type Comer, Floor, type Place } from "./floor.ts";
import { USUAL_PLAN } from "./framing.ts";
import { gloomBehind } from "./gloom.ts";
import { staringPhantom } from "./phantom.ts";
import { FIGURE_GAIN, fitted, inRoom, nearer, standOn, unmirrored, wholeIn } from "./poses.ts";
import { type Draw, drawBlack, drawPicture, FRAME, mirrored, moved } from "./shot.ts";
import { boxAt, RISEN_METERS, sleeperInBox } from "./sleeper.ts";

export interface Placement {
  /** The background and all who stand still, back to front. */
  still: Draw[];
  /** Runners, in front of everything. */
  rushing: Draw[];
  /** Of everyone in `still`, and of a lair. */
  bodies: Body[];
  /** How many had no spot left. */
  unseen: number;
  /** False if whoever was to stare could not without hiding someone, and stands as usual. */
  stares: boolean;
}

export interface Staging {
  /** Where the floor plan covers the screen. */
  plan?: Rect;
  /** The id of one who has come up to the lens. */
  staring?: string | null;
}

type Guest = Sighting & { figure: Figure };
type Crowd = Pick<Placement, "bodies" | "unseen"> & { draws: Draw[]; cost: number };

const RUN_FRAME_MS = 150;
const RUSH_MS = 1100;
/** Any nearer, and the frame would cut off most of a box, or of someone slumped. */
const LOWEST_WHOLE_Y = 680;
const CROPPING_COST = 0.7;
/** A box that stands further left has its sleeper behind its gauge. */
const GAUGE = { right: 380, cost: 0.5 };
/** How much larger a runner is at its last stage. One that has pictures of its stages needs less. */
const GROWTH = { posed: 0.3, plain: 0.7 };
/** A stage must be read at a glance, and the first is a dark one. */
const STIRRING_GAIN = 1.55;
const GLOOM_GAIN = 0.5;
/** Where a staring face may be, from the best place to the worst. */
const STARE_XS = [600, 700, 500, 800, 400, 900, 300, 1000, 220];
const STARING_FACE = { x: -170, y: 180, width: 340, height: 400 };
/** Alone at the lens, it keeps some of the light from the camera. */
const STARE_SHADE = 0.3;

/** `ageMs` is how long this company has been on the screen. */
export function placeFigures(
  mapArt: MapArt,
  roomArt: RoomArt,
  seen: Sighting[],
  ageMs: number,
  { plan = USUAL_PLAN, staring = null }: Staging = {},
): Placement {
  const { scene, resident, wash } = roomArt;
  const guests = seen.flatMap((sighting) => {
    const figure = mapArt.figures.get(sighting.who);
    return figure ? [{ ...sighting, figure }] : [];
  });
  const staying = guests.filter(
    ({ figure, phantom, running }) => !phantom && !running && figure !== resident?.figure,
  );
  const starer = staying.find(({ who }) => who === staring);
  const stared = starer && crowdBehind(starer, staying, roomArt, plan);
  const { draws, bodies, unseen } = stared ?? crowdOf(staying, roomArt, plan);
  const phantoms = guests
    .flatMap(({ figure, phantom }) => (phantom ? staringPhantom(figure) : []))
    .map((draw) => unmirrored(draw, FRAME.width / 2, roomArt));
  const still = [
    drawPicture(scene.background, wash),
    ...lairPatch(roomArt, seen),
    ...gloomBehind(bodies, scene),
    ...draws,
    ...(scene.veil ? [drawPicture(scene.veil)] : []),
    ...phantoms,
  ];
  const rushing = guests.flatMap(({ figure, running }) =>
    running ? [rush(roomArt, figure, ageMs, plan)] : [],
  );
  return { still, rushing, bodies, unseen, stares: stared !== undefined };
}

/** Boxes and then runners choose first, so that they keep their places whoever comes. */
function crowdOf(guests: Guest[], roomArt: RoomArt, plan: Rect, inFront: Body[] = []): Crowd {
  const floor = new Floor(roomArt, plan);
  floor.bodies.push(...inFront, ...lairBody(roomArt));
  const placed: { draws: Draw[]; nearness: number }[] = [];
  let unseen = 0;
  const admit = (comer: Comer, drawsAt: (place: Place) => Draw[], counts = true): void => {
    const place = floor.admit(comer);
    if (place) placed.push({ draws: drawsAt(place), nearness: comer.bodyAt(place).nearness });
    else if (counts) unseen++;
  };
  // A box stays behind when its sleeper has left it.
  const sleeping = guests.filter(({ wound }) => wound !== undefined);
  for (const figure of new Set([...roomArt.boxes, ...sleeping.map((guest) => guest.figure)])) {
    const wound = sleeping.find((guest) => guest.figure === figure)?.wound;
    admit(
      boxComer(figure, roomArt),
      ({ spot }) => box(figure, roomArt, spot, wound),
      wound !== undefined,
    );
  }
  const awake = guests.filter(({ wound }) => wound === undefined);
  for (const { figure, stage } of awake) {
    if (stage === undefined) continue;
    const drawsAt = ({ spot }: Place): Draw[] => [
      stirring(figure, roomArt, spot, progressOf(figure, stage)),
    ];
    admit(runnerComer(figure, roomArt), drawsAt);
  }
  const walkers = awake.filter(({ stage }) => stage === undefined).map(({ figure }) => figure);
  const holders = walkers.filter(
    (figure) =>
      entryOf(roomArt.scene.layers, figure.name) &&
      walkers.find(({ name }) => name === figure.name) === figure,
  );
  for (const [turn, figure] of [...new Set([...holders, ...walkers])].entries()) {
    floor.keepMarksFor(holders.slice(turn + 1));
    admit(walkerComer(figure, roomArt), (place) => [walker(figure, roomArt, place)]);
  }
  const draws = placed.sort((a, b) => a.nearness - b.nearness).flatMap((each) => each.draws);
  return { draws, bodies: floor.bodies, unseen, cost: floor.cost };
}

/** Undefined if it has no such picture, or if wherever it stood it would hide someone. */
function crowdBehind(
  starer: Guest,
  guests: Guest[],
  roomArt: RoomArt,
  plan: Rect,
): Crowd | undefined {
  const { figure } = starer;
  const { staring } = figure.art;
  if (!staring) return undefined;
  const others = guests.filter((guest) => guest !== starer);
  const usual = crowdOf(guests, roomArt, plan);
  const sight = new Floor(roomArt, plan);
  const lost = ({ bodies }: Crowd): number =>
    bodies.filter((body) => sight.outOfSight(body) > 0).length;
  const crowds = STARE_XS.flatMap((x) => {
    const draw = atLens(figure, staring, roomArt, x);
    const face = { ...STARING_FACE, x: x + STARING_FACE.x };
    const front: Body = { head: face, chest: face, bulk: [draw], nearness: Infinity };
    if (sight.outOfSight(front) > 0) return [];
    const crowd = crowdOf(others, roomArt, plan, [front]);
    const hides = crowd.bodies.some((body) => body !== front && shareBehind(body.head, front) > 0);
    if (hides || crowd.unseen > 0 || lost(crowd) > lost(usual)) return [];
    const shade = crowd.bodies.length === 1 ? [drawBlack(STARE_SHADE)] : [];
    return [{ ...crowd, draws: [...crowd.draws, ...shade, draw] }];
  });
  return crowds.sort((a, b) => a.cost - b.cost)[0];
}

function atLens({ tint }: Figure, picture: Picture, roomArt: RoomArt, x: number): Draw {
  return inRoom(moved(drawPicture(picture, tint, FIGURE_GAIN), x - FRAME.width / 2, 0), x, roomArt);
}

/** A layer is cut by the furniture around its mark, so it is shown nowhere else. */
function poseAt(figure: Figure, roomArt: RoomArt, { spot, own }: Place): [Layer, Spot] {
  const layer = own ? entryOf(roomArt.scene.layers, figure.name) : undefined;
  if (layer) return [layer, spot];
  const whole = wholeIn(roomArt, figure);
  return [whole, fitted(spot, whole, roomArt)];
}

function walkerComer(figure: Figure, roomArt: RoomArt): Comer {
  const bodyAt = (place: Place): Body => {
    const [layer, spot] = poseAt(figure, roomArt, place);
    return bodyOn(spot, metersTall(layer));
  };
  return { figure, whole: false, bodyAt };
}

function walker(figure: Figure, roomArt: RoomArt, place: Place): Draw {
  const [layer, spot] = poseAt(figure, roomArt, place);
  const gain = FIGURE_GAIN + GLOOM_GAIN * (roomArt.scene.gloom ?? 0);
  const draw = standOn(layer, spot, figure.tint, gain);
  return place.own ? draw : inRoom(draw, spot.x, roomArt);
}

/** From 0 at a runner's first stage to 1 at its last. */
function progressOf({ stages }: Figure, stage: number): number {
  return clamp(stage / Math.max(1, (stages ?? 1) - 1));
}

function stirringPose(
  figure: Figure,
  roomArt: RoomArt,
  spot: Spot,
  progress: number,
): [Layer, Spot] {
  const layer = wholeIn(roomArt, figure, progress);
  const growth = figure.art.stages?.includes(layer) ? GROWTH.posed : GROWTH.plain;
  return [layer, nearer(fitted(spot, layer, roomArt), layer, 1 + growth * progress)];
}

/** It takes the room that its last stage needs. */
function runnerComer(figure: Figure, roomArt: RoomArt): Comer {
  const bodyAt = ({ spot }: Place): Body => {
    const [layer, grown] = stirringPose(figure, roomArt, spot, 1);
    return { ...bodyOn(grown, metersTall(layer)), nearness: spot.pixelsPerMeter };
  };
  return { figure, whole: true, bodyAt, dislike: roomArt.baked ? cropping : undefined };
}

function stirring(figure: Figure, roomArt: RoomArt, spot: Spot, progress: number): Draw {
  const [layer, grown] = stirringPose(figure, roomArt, spot, progress);
  return inRoom(standOn(layer, grown, figure.tint, STIRRING_GAIN), spot.x, roomArt);
}

function cropping({ y }: Spot): number {
  return y > LOWEST_WHOLE_Y ? CROPPING_COST : 0;
}

function boxComer(figure: Figure, roomArt: RoomArt): Comer {
  return {
    figure,
    whole: true,
    bodyAt: ({ spot }) => bodyOn(fitted(spot, figure.art.standing, roomArt), RISEN_METERS),
    dislike: (spot) => {
      const x = roomArt.mirrored ? FRAME.width - spot.x : spot.x;
      return cropping(spot) + (roomArt.baked && x < GAUGE.right ? GAUGE.cost : 0);
    },
  };
}

function box(figure: Figure, roomArt: RoomArt, given: Spot, wound: number | undefined): Draw[] {
  const spot = fitted(given, figure.art.standing, roomArt);
  return wound === undefined ? boxAt(spot, roomArt) : sleeperInBox(figure, roomArt, spot, wound);
}

/** The middle of a lair tells how soon its runner will leave, so nobody may stand before it. */
function lairBody({ resident }: RoomArt): Body[] {
  if (!resident) return [];
  const { x, y, width, height } = resident.lair.gone;
  const head = {
    x: x + 0.32 * width,
    y: y + 0.25 * height,
    width: 0.36 * width,
    height: 0.4 * height,
  };
  return [{ head, chest: head, bulk: [], nearness: 0 }];
}

function lairPatch({ resident, wash }: RoomArt, seen: Sighting[]): Draw[] {
  if (!resident) return [];
  const { figure, lair } = resident;
  const stage = seen.find(({ who }) => who === figure.id)?.stage;
  if (stage === undefined) return [drawPicture(lair.gone, wash)];
  const shown = Math.ceil(progressOf(figure, stage) * (lair.stages.length - 1));
  return [drawPicture(lair.stages[shown], shown === 0 ? wash : (figure.tint ?? wash))];
}

/** A scene with no run for this figure makes its last stage grow and bob. */
function rush(roomArt: RoomArt, figure: Figure, ageMs: number, plan: Rect): Draw {
  const { scene } = roomArt;
  const run = entryOf(scene.runs, figure.name);
  if (run) {
    const frame = run.frames[Math.min(Math.floor(ageMs / RUN_FRAME_MS), run.frames.length - 1)];
    const draw = drawPicture(frame, figure.tint);
    return run.mirrored ? mirrored(draw) : draw;
  }
  const start =
    new Floor(roomArt, plan).admit(runnerComer(figure, roomArt))?.spot ?? scene.spares[0];
  const layer = wholeIn(roomArt, figure, 1);
  const along = clamp(ageMs / RUSH_MS);
  const spot = nearer(fitted(start, layer, roomArt), layer, 1 / (1 - 0.6 * along));
  const stride = Math.abs(Math.sin(along * Math.PI * 3)) * 0.08 * spot.pixelsPerMeter;
  return inRoom(moved(standOn(layer, spot, figure.tint, FIGURE_GAIN), 0, stride), spot.x, roomArt);
}
