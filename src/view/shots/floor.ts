/** Hands out a room's spots: to each comer, the one where it is best seen and hides the least. */
import type { Rect, Spot } from "../../art/art-types.ts";
import { entryOf } from "../../art/manifest.ts";
import type { Figure, RoomArt } from "../art/map-art.ts";
import { type Body, clash, FACE_LOST } from "./bodies.ts";
import { shareOutOfSight } from "./framing.ts";

/** A spot, and whether it is the mark that the comer's own layer was made for. */
export interface Place {
  spot: Spot;
  own: boolean;
}

export interface Comer {
  figure: Figure;
  /** It needs open floor, since it is not drawn in its layer. */
  whole: boolean;
  bodyAt(place: Place): Body;
  /** Any further reason against a spot. */
  dislike?(spot: Spot): number;
}

const COSTS = { leavingOwnMark: 0.4, othersMark: 0.1, outOfSight: 1.4, smallness: 0.6 };
/** Anyone who is drawn smaller than this takes longer to name. */
const LEGIBLE_PIXELS_PER_METER = 200;

export class Floor {
  readonly bodies: Body[] = [];
  /** Of all that has been handed out. */
  cost = 0;
  private readonly roomArt: RoomArt;
  private readonly plan: Rect;
  private readonly taken = new Set<Spot>();
  private kept = new Set<Spot | undefined>();

  /** `plan` is where the floor plan covers the screen. */
  constructor(roomArt: RoomArt, plan: Rect) {
    this.roomArt = roomArt;
    this.plan = plan;
  }

  /** From now on these figures' marks go to nobody else. */
  keepMarksFor(figures: Figure[]): void {
    const { layers } = this.roomArt.scene;
    this.kept = new Set(figures.map(({ name }) => entryOf(layers, name)?.spot));
  }

  outOfSight({ head, chest }: Body): number {
    const share = [head, chest].reduce(
      (sum, part) => sum + shareOutOfSight(part, this.roomArt, this.plan),
      0,
    );
    return share > 0 ? COSTS.outOfSight + share : 0;
  }

  /** Null if there is no spot left where its face, and everyone else's, would show. */
  admit(comer: Comer): Place | null {
    const offers = this.placesFor(comer).map((place) => this.offer(comer, place));
    // A maker's spots are taken as they were given.
    const [best] = this.roomArt.baked
      ? offers.filter(({ fits }) => fits).sort((a, b) => a.cost - b.cost)
      : offers.sort((a, b) => a.dislike - b.dislike);
    if (!best) return null;
    this.taken.add(best.place.spot);
    this.bodies.push(best.body);
    this.cost += best.cost;
    return best.place;
  }

  private placesFor({ figure, whole }: Comer): Place[] {
    const { scene, openSpots } = this.roomArt;
    const layer = entryOf(scene.layers, figure.name);
    const own = layer && !(whole && layer.screened) ? [{ spot: layer.spot, own: true }] : [];
    const others = openSpots
      .filter((spot) => spot !== layer?.spot && !this.kept.has(spot))
      .map((spot) => ({ spot, own: false }));
    return [...own, ...others].filter(({ spot }) => !this.taken.has(spot));
  }

  private offer(
    comer: Comer,
    place: Place,
  ): { place: Place; body: Body; fits: boolean; dislike: number; cost: number } {
    const { spot, own } = place;
    const body = comer.bodyAt(place);
    const clashes = this.bodies.map((other) => clash(body, other));
    const dislike = comer.dislike?.(spot) ?? 0;
    const smallness = Math.max(0, 1 - spot.pixelsPerMeter / LEGIBLE_PIXELS_PER_METER);
    const held = this.roomArt.heldSpots.includes(spot) ? COSTS.othersMark : 0;
    const strange = own ? 0 : COSTS.leavingOwnMark + held + COSTS.smallness * smallness;
    const cost = clashes.reduce(
      (sum, each) => sum + each,
      dislike + strange + this.outOfSight(body),
    );
    return { place, body, fits: clashes.every((each) => each < FACE_LOST), dislike, cost };
  }
}
