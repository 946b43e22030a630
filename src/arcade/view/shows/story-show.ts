import { clamp } from "../../../core/clamp.ts";
import type { Spot } from "../../rules/grid.ts";
import { type Mark, STORY_GRID as GRID, TABLES, tileOf } from "../../rules/story-set.ts";
import { Story, wayTo } from "../../rules/story.ts";
import { Darkness } from "../art/darkness.ts";
import { pose, walking } from "../art/figures.ts";
import { CAKE, CLOCK, FLAME, HAT, PHONE, POINTER, TABLE, TABLE_NINE } from "../art/props.ts";
import type { Screen } from "../art/screen.ts";
import { type Sprite, turned } from "../art/sprite.ts";
import { PIZZERIA_DECOR, Walls } from "../art/walls.ts";
import { TUNES } from "../sound/tunes.ts";
import type { Show, Status } from "./show.ts";
import { paintTimeCards } from "./time-cards.ts";

const CARRIED = turned(pose("old-guard", "down"));
const DIMMING_MS = 700;
const DEEPEST_DARK = 0.84;

function spotOf(mark: Mark): Spot {
  return GRID.spotOf(tileOf(mark));
}

function above([column, row]: Spot, tiles: number): Spot {
  return [column, row - tiles];
}

export class StoryShow implements Show {
  readonly quitLabel = "Skip";
  readonly title: string;
  readonly game: Story;
  private readonly night: number;
  private readonly walls = new Walls(GRID, PIZZERIA_DECOR, false);
  private readonly darkness = new Darkness(GRID);
  private readonly wire = [tileOf("phone"), ...wayTo(tileOf("phone"), tileOf("table"))]
    .map((tile) => GRID.spotOf(tile))
    .concat([spotOf("table"), spotOf("seat")]);
  /** From 0 to 1. The lights fade rather than snap. */
  private gloom: number;
  private paintedMs = 0;

  constructor(night: number) {
    this.night = night;
    this.game = new Story(night);
    this.title = this.game.script.title;
    this.gloom = Number(this.game.scenery.dark);
  }

  paint(screen: Screen): void {
    const { guard, scenery, beat } = this.game;
    screen.frame(GRID, { focus: guard.spot, leastTile: 0, rows: GRID.height });
    if (scenery.cards !== null) return paintTimeCards(screen, scenery.cards);
    screen.walls(this.walls);
    this.paintRooms(screen);
    this.paintPeople(screen);
    this.paintDark(screen);
    if (scenery.candle) screen.sprite(FLAME, this.cakeSpot());
    if (beat.goal && !scenery.hold) {
      screen.sprite(
        POINTER,
        above(spotOf(beat.goal), 1.3 + Number(beat.goal === "table") * 0.5 + screen.bob()),
      );
    }
  }

  status(): Status {
    return { readouts: [[`After night ${this.night}`, this.title]], caption: this.game.beat.say };
  }

  music(): ReturnType<Show["music"]> {
    const { dark, asleep } = this.game.scenery;
    return { tune: asleep ? TUNES.morning : TUNES.party, pace: dark ? 0.7 : 1 };
  }

  result(): null {
    return null;
  }

  private cakeSpot(): Spot {
    const { cake } = this.game.scenery;
    if (cake === "carried") return above(this.game.guard.spot, 1);
    return above(spotOf(cake), cake === "table" ? 0.7 : 0);
  }

  private paintRooms(screen: Screen): void {
    const { pen, tilePixels } = screen;
    const rug = (mark: Mark, across: number, color: string): void => {
      const [x, y] = screen.pixelOf(spotOf(mark));
      pen.fillStyle = color;
      pen.fillRect(
        x - (across * tilePixels) / 2,
        y - tilePixels * 1.5,
        across * tilePixels,
        tilePixels * 2.6,
      );
    };
    rug("stage-center", 11, "#4a2a18");
    rug("cove", 4, "#3a1450");
    if (this.game.scenery.wire) screen.line(this.wire, "#ff5a48", 1.5);
    for (const tile of TABLES) screen.sprite(TABLE, GRID.spotOf(tile));
    screen.sprite(TABLE_NINE, spotOf("table"));
    screen.sprite(CLOCK, spotOf("clock"));
    screen.sprite(PHONE, spotOf("phone"));
  }

  private paintPeople(screen: Screen): void {
    const { guard, actors, scenery } = this.game;
    const places = new Map<string | null, Spot>();
    const people: [Sprite, Spot][] = [];
    for (const [role, actor] of actors) {
      people.push([walking(role, actor, scenery.asleep ? "asleep" : "usual"), actor.spot]);
      places.set(role, actor.spot);
    }
    const self = scenery.asOldGuard ? "old-guard" : "guard";
    if (scenery.hold === "carried") people.push([CARRIED, above(guard.spot, 0.5)]);
    else people.push([scenery.hold ? pose(self, "down") : walking(self, guard), guard.spot]);
    places.set("player", guard.spot);
    for (const [sprite, spot] of people) screen.sprite(sprite, spot);
    screen.sprite(CAKE, this.cakeSpot());
    const hatted = places.get(scenery.hat);
    // The bear has a hat of his own, and holds this one out.
    if (hatted && scenery.hat === "bear") screen.sprite(HAT, [hatted[0] + 0.9, hatted[1] + 0.3]);
    else if (hatted) screen.sprite(HAT, above(hatted, 0.5));
  }

  private paintDark(screen: Screen): void {
    const { guard, actors, scenery, playedMs } = this.game;
    const change = ((playedMs - this.paintedMs) / DIMMING_MS) * (scenery.dark ? 1 : -1);
    this.gloom = clamp(this.gloom + change, 0, 1);
    this.paintedMs = playedMs;
    if (this.gloom === 0) return;
    this.darkness.cover(screen, this.gloom * DEEPEST_DARK, () => {
      if (scenery.candle) this.darkness.glow(this.cakeSpot(), 4.5);
      if (scenery.hold) this.darkness.glow(guard.spot, 3.5);
      else this.darkness.flashlight(screen, guard.spot, guard.heading);
    });
    for (const [role, actor] of actors) {
      const inBand = ["bear", "rabbit", "chicken", "fox"].includes(role);
      if (inBand) screen.sprite(walking(role, actor, "eyes"), actor.spot);
    }
  }
}
