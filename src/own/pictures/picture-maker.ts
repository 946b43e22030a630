/** Makes the game's pictures from a maker's files, one at a time. It runs on any thread. */
import { type Entrance, officeWidth, SCREEN } from "../layout.ts";
import type { Size } from "../pixels/planes.ts";
import type { Drawing, FigureRecipe, FittingRecipe, PhotoRecipe, Recipe } from "../recipe.ts";
import { decode } from "./decode.ts";
import { closeUp, cutOut, faceOf, type Figure, portrait, standing, visitor } from "./figures.ts";
import { button, slab } from "./fittings.ts";
import { lit, moonlit, office } from "./office.ts";
import { dawn, ending, glimpse, room, title, veil } from "./rooms.ts";
import { scareFrame } from "./scare.ts";
import { type Pen, sheet } from "./sheet.ts";

/** A file's bytes, and a name that changes whenever they do. */
export interface Source {
  key: string;
  blob: Blob;
}

const FIGURE_PIXELS = 1280;
/** Each is up to 8 MB. */
const MOST_KEPT = 8;

function fitting(recipe: FittingRecipe): Pen {
  if (recipe.make === "blank") return sheet({ width: 1, height: 1 });
  return recipe.make === "slab"
    ? slab(recipe.size)
    : button(recipe.size, recipe.kind, recipe.glowing);
}

function drawButtons(pen: Pen, entrance: Entrance): void {
  for (const kind of ["door", "light"] as const) {
    const rect = entrance[`${kind}Button`];
    pen.drawImage(button(rect, kind, false).canvas, rect.x, rect.y);
  }
}

function fromPhoto(recipe: PhotoRecipe, photo: Pen): Pen {
  const { from } = recipe;
  switch (recipe.make) {
    case "room":
    case "veil":
      return { room, veil }[recipe.make](photo, from, recipe.seed, recipe.lampX);
    case "office":
      return office(photo, from, recipe.office, drawButtons);
    case "blackout":
      return moonlit(office(photo, from, recipe.office, drawButtons));
    case "lit":
      return lit(photo, from, recipe.office, recipe.entrance);
    default:
      return { title, glimpse, ending, dawn }[recipe.make](photo, from);
  }
}

function isOfFigure(recipe: PhotoRecipe | FigureRecipe): recipe is FigureRecipe {
  return ["standing", "face", "portrait", "visitor", "lurker", "scare"].includes(recipe.make);
}

export class PictureMaker {
  /** What is half made, from the least recently used to the most. */
  private readonly kept = new Map<string, unknown>();
  private last: Promise<unknown> = Promise.resolve();

  /** How wide an office this photo makes. Like `develop`, it rejects with the cause. */
  measureOffice(source: Source): Promise<number> {
    return this.inTurn(async () => officeWidth((await this.photo(source)).canvas));
  }

  develop(recipe: Recipe, source: Source | null): Promise<ImageBitmap> {
    return this.inTurn(async () =>
      (await this.paint(recipe, source)).canvas.transferToImageBitmap(),
    );
  }

  /** The same as a file, for the menus. */
  print(recipe: Recipe, source: Source | null): Promise<Blob> {
    return this.inTurn(async () => {
      const type = ["face", "standing", "veil"].includes(recipe.make) ? "image/png" : "image/jpeg";
      return (await this.paint(recipe, source)).canvas.convertToBlob({ type, quality: 0.92 });
    });
  }

  /** A decoded photo can take 200 MB, so there is never more than one. */
  private inTurn<T>(job: () => Promise<T>): Promise<T> {
    const done = this.last.then(job);
    this.last = done.catch(() => undefined);
    return done;
  }

  private async paint(recipe: Recipe, given: Source | null): Promise<Pen> {
    if (!recipe.from) return fitting(recipe);
    const source = given as Source;
    if (!isOfFigure(recipe)) return fromPhoto(recipe, await this.photo(source));
    const figure = await this.figure(source, recipe.from);
    switch (recipe.make) {
      case "portrait":
        return portrait(figure, recipe.twitch);
      case "visitor":
      case "lurker":
        return visitor(figure, recipe.size, recipe.make === "lurker");
      case "scare": {
        const close = await this.keep(["close", source.key, recipe.from], () => closeUp(figure));
        return scareFrame(close, recipe.frame);
      }
      default:
        return recipe.make === "face" ? faceOf(figure) : standing(figure);
    }
  }

  private photo({ key, blob }: Source): Promise<Pen> {
    const covering = (size: Size): number =>
      Math.max(
        Math.min(officeWidth(size) / size.width, (2 * SCREEN.height) / size.height),
        SCREEN.height / size.height,
      );
    return this.keep(["photo", key], () => decode(blob, covering));
  }

  private figure({ key, blob }: Source, drawing: Drawing): Promise<Figure> {
    const within = ({ width, height }: Size): number => FIGURE_PIXELS / Math.max(width, height);
    return this.keep(["figure", key, drawing], async () =>
      cutOut(await decode(blob, within), drawing),
    );
  }

  private async keep<T>(name: unknown[], make: () => T | Promise<T>): Promise<T> {
    const key = JSON.stringify(name);
    const made = (this.kept.get(key) as T | undefined) ?? (await make());
    this.kept.delete(key);
    this.kept.set(key, made);
    for (const old of [...this.kept.keys()].slice(0, -MOST_KEPT)) this.kept.delete(old);
    return made;
  }
}
