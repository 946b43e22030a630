/** The picture of the game: the office, the monitor and the endings, on one canvas. */
import type { Renderer } from "pixi.js";
import { clamp } from "../core/clamp.ts";
import type { Door } from "../core/vocabulary.ts";
import type { GameMap } from "../building/game-map.ts";
import type { PlayerView } from "../night/player-view.ts";
import type { Rect } from "../art/art-types.ts";
import { pictureUrl } from "../art/built-in.ts";
import { manifest } from "../art/current.ts";
import { reach } from "../art/exported-game.ts";
import { madePictures } from "../art/made.ts";
import { type Button, buttonNear, buttonRect } from "./shots/buttons.ts";
import type { Comfort } from "./comfort.ts";
import { ShotComposer } from "./shots/composer.ts";
import { fetchPicture } from "./art/fetch-picture.ts";
import { filesForEnding, filesForView, firstFiles, laterFiles } from "./shots/needs.ts";
import { Painter } from "./paint/painter.ts";
import { PictureLibrary } from "./art/picture-library.ts";
import { artFor } from "./art/map-art.ts";
import { type RendererKind, startRenderer } from "./paint/renderers.ts";
import { centerOf, FRAME } from "./shots/shot.ts";
import type { NightSoFar } from "./shots/stares.ts";
import type { ToolPictures } from "./shots/tool-picture.ts";
import { pictureBudget } from "./art/picture-budget.ts";

export type { Button, Comfort, RendererKind };

export class Stage {
  private readonly library = new PictureLibrary(loadPicture, pictureBudget());
  /** Everyone who has made a sound tonight, and so may soon need their jumpscare. */
  private readonly heard = new Set<string>();
  private painter: Painter;
  private composer: ShotComposer | null = null;
  private lastView: PlayerView | null = null;
  private contextLost = false;
  private dressedBy = manifest.peek();

  private constructor(host: HTMLElement, renderer: Renderer) {
    this.painter = this.painterFor(renderer);
    host.append(this.painter.canvas);
  }

  /** Fills `host`, a 16:9 box of any size. One stage serves every night. */
  static async create(host: HTMLElement, renderer: RendererKind | null): Promise<Stage> {
    return new Stage(host, await startRenderer(renderer));
  }

  /** Where the guard is turning to: -1 is the left door and 1 the right. */
  get turn(): number {
    return this.composer?.heading ?? 0;
  }

  get endingDone(): boolean {
    return this.composer?.endingDone ?? false;
  }

  /** How many in the watched room had no spot left. */
  get unseen(): number {
    return this.composer?.unseen ?? 0;
  }

  /** Resolves once the office is playable, and loads the rest in the background once `lineFree`. */
  async prepare(map: GameMap, lineFree?: Promise<void>): Promise<void> {
    const art = manifest.peek();
    const mapArt = artFor(map, art);
    await this.library.stock(firstFiles(mapArt), laterFiles(mapArt), lineFree);
    if (art !== manifest.peek()) await this.prepare(map, lineFree);
  }

  /** Resolves once every picture that this map can show has loaded. */
  prepareWhole(map: GameMap): Promise<void> {
    const mapArt = artFor(map, manifest.peek());
    return this.library.stock([...firstFiles(mapArt), ...laterFiles(mapArt)], []);
  }

  /** Hears of a failure in the background. Loading then waits for `retry`. */
  onTrouble(listener: (error: Error) => void): void {
    this.library.onTrouble = listener;
  }

  retry(): void {
    if (this.contextLost) this.fallBackToCanvas();
    this.library.resume();
  }

  /** `map` is the map as played, and `tools` are those of its office. */
  begin(map: GameMap, tools: readonly ToolPictures[] = []): void {
    this.composer = new ShotComposer(
      artFor(map, manifest.peek()),
      this.library.has,
      Math.random,
      tools,
    );
    this.dressedBy = manifest.peek();
    this.lastView = null;
    this.heard.clear();
  }

  /** Call after `begin`, for what the picture draws from the night's seed. */
  followNight(night: NightSoFar): void {
    this.composer?.followNight(night);
  }

  /** `cover` is where the floor plan is, in client coordinates. */
  keepClear(cover: Rect): void {
    const box = this.painter.canvas.getBoundingClientRect();
    if (box.width === 0) return;
    const size = FRAME.width / box.width;
    const [x, y] = [(cover.x - box.x) * size, (cover.y - box.y) * size];
    this.composer?.keepClear({ x, y, width: cover.width * size, height: cover.height * size });
  }

  /** Call after every tick, since a frame may span several. */
  notice(view: PlayerView): void {
    this.composer?.apparitions.notice(view);
  }

  /** False while a picture that this view needs, or soon could, is loading. It then loads next. */
  isReady(view: PlayerView): boolean {
    const { composer } = this;
    if (!composer || this.contextLost) return false;
    for (const { who } of view.cues) this.heard.add(who);
    const { mapArt } = composer;
    // One of the map's own files has turned out bad, so the built-in art takes its place.
    if (this.dressedBy !== manifest.peek()) {
      this.dressedBy = manifest.peek();
      this.library.demand(firstFiles(Object.assign(mapArt, artFor(mapArt.map, this.dressedBy))));
    }
    const ending = composer.endingFor(view);
    return this.library.demand(
      ending
        ? filesForEnding(mapArt, ending)
        : [...filesForView(mapArt, view, this.heard), ...composer.apparitions.files],
    );
  }

  draw(view: PlayerView, elapsedMs: number, comfort: Comfort): void {
    if (!this.composer || this.contextLost) return;
    this.lastView = view;
    this.isReady(view);
    const shot = this.composer.compose(view, Math.max(0, elapsedMs), comfort);
    this.painter.paint(shot, comfort.brightness);
  }

  /** Draws the last moment again under other settings, as a paused night must. */
  redraw(comfort: Comfort): void {
    if (this.lastView) this.draw(this.lastView, 0, comfort);
  }

  turnTo(position: number): void {
    if (this.composer && Number.isFinite(position)) this.composer.heading = clamp(position, -1, 1);
  }

  buttonAt(clientX: number, clientY: number): Button | null {
    if (!this.composer?.buttonsWork) return null;
    const box = this.painter.canvas.getBoundingClientRect();
    const x = ((clientX - box.x) / box.width) * FRAME.width + this.composer.scroll;
    const y = ((clientY - box.y) / box.height) * FRAME.height;
    return buttonNear(this.composer.mapArt, x, y);
  }

  /** In client coordinates. Null if the map lacks that button, or the guard is turned away from it. */
  buttonCenter(door: Door, kind: Button["kind"]): { x: number; y: number } | null {
    const rect = this.composer && buttonRect(this.composer.mapArt, { door, kind });
    if (!this.composer || !rect) return null;
    const box = this.painter.canvas.getBoundingClientRect();
    const { x, y } = centerOf(rect);
    const across = (x - this.composer.scroll) / FRAME.width;
    if (across < 0 || across > 1) return null;
    return { x: box.x + across * box.width, y: box.y + (y / FRAME.height) * box.height };
  }

  private painterFor(renderer: Renderer): Painter {
    const painter = new Painter(renderer, this.library);
    // A plain canvas that the browser restores comes back blank, with all of its textures.
    for (const loss of ["webglcontextlost", "contextrestored"]) {
      painter.canvas.addEventListener(loss, () => this.fallBackToCanvas(), { once: true });
    }
    return painter;
  }

  /** A lost context may never come back, and a plain canvas can take over at once. */
  private fallBackToCanvas(): void {
    this.contextLost = true;
    startRenderer("canvas").then(
      (renderer) => {
        const lost = this.painter;
        this.painter = this.painterFor(renderer);
        lost.canvas.replaceWith(this.painter.canvas);
        lost.destroy();
        this.contextLost = false;
      },
      (cause: unknown) => {
        this.library.onTrouble(new Error("The browser has stopped drawing the game.", { cause }));
      },
    );
  }
}

async function loadPicture(file: string, afresh: boolean): Promise<ImageBitmap> {
  const made = madePictures.peek().get(file);
  if (made) return made.bitmap();
  // It was queued before its file turned out bad, and nothing shows it now.
  if (file.startsWith("own:")) return createImageBitmap(new ImageData(1, 1));
  const url = pictureUrl(file);
  if (!url) throw new Error("it is not part of this build");
  return fetchPicture(await reach(url), afresh);
}
