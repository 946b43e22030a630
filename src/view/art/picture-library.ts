/** Loads and holds the pictures of one map at a time. */

export type Decoded = Pick<ImageBitmap, "width" | "height" | "close">;

/** What the decoded pictures may hold, and how to make one smaller. */
export interface Budget<Image> {
  bytes: number;
  shrink: (image: Image) => Promise<Image>;
}

/** Few enough that an urgent picture soon has most of a slow line to itself. */
const BACKGROUND_LANES = 3;
const FIRST_FAVOR = 8;

function bytesOf({ width, height }: Decoded): number {
  return width * height * 4;
}

export class PictureLibrary<Image extends Decoded = ImageBitmap> {
  onTrouble: (error: Error) => void = () => {};
  private readonly fetch: (file: string, afresh: boolean) => Promise<Image>;
  private readonly images = new Map<string, Image>();
  private readonly loading = new Map<string, Promise<void>>();
  private readonly failed = new Set<string>();
  private wanted = new Set<string>();
  private queue: string[] = [];
  private readonly budget: Budget<Image> | undefined;
  /** The office, which is on the screen the most, is the last to lose sharpness. */
  private first = new Set<string>();
  private fitting = Promise.resolve();
  /** The background stops at its first failure, and until the first pictures are in. */
  private stopped = true;

  constructor(fetch: (file: string, afresh: boolean) => Promise<Image>, budget?: Budget<Image>) {
    this.fetch = fetch;
    this.budget = budget;
  }

  readonly has = (file: string): boolean => this.images.has(file);

  get(file: string): Image | undefined {
    return this.images.get(file);
  }

  /**
   * Resolves once `first` have loaded. It goes on with `later`, but until `lineFree` resolves only
   * with those that are demanded. All others are freed.
   */
  async stock(first: string[], later: string[], lineFree?: Promise<void>): Promise<void> {
    const wanted = new Set([...first, ...later]);
    this.wanted = wanted;
    this.first = new Set(first);
    this.queue = lineFree ? [] : [...wanted];
    void lineFree?.then(() => {
      if (this.wanted !== wanted) return;
      this.queue = [...new Set([...this.queue, ...wanted])];
      this.fillLanes();
    });
    this.stopped = true;
    for (const [file, image] of this.images) {
      if (wanted.has(file)) continue;
      image.close();
      this.images.delete(file);
    }
    await Promise.all(first.map((file) => this.load(file)));
    if (this.wanted === wanted) this.resume();
  }

  /** Moves whichever of these are missing to the head of the queue. True if none is. */
  demand(files: string[]): boolean {
    const missing = files.filter((file) => !this.has(file));
    if (missing.length === 0) return true;
    for (const file of missing) this.wanted.add(file);
    this.queue = [...new Set([...missing, ...this.queue])];
    this.fillLanes();
    return false;
  }

  resume(): void {
    this.stopped = false;
    this.fillLanes();
  }

  private fillLanes(): void {
    this.queue = this.queue.filter((file) => !this.has(file));
    for (const file of this.queue) {
      if (this.stopped || this.loading.size >= BACKGROUND_LANES) return;
      if (this.loading.has(file)) continue;
      this.load(file).catch((error: Error) => this.fail(file, error));
    }
  }

  private fail(file: string, error: Error): void {
    if (!this.wanted.has(file)) return this.fillLanes();
    if (this.stopped) return;
    this.stopped = true;
    this.onTrouble(error);
  }

  private load(file: string): Promise<void> {
    if (this.has(file)) return Promise.resolve();
    const loading = this.loading.get(file) ?? this.take(file);
    this.loading.set(file, loading);
    return loading;
  }

  private async take(file: string): Promise<void> {
    const image = await this.fetch(file, this.failed.has(file)).catch((cause: Error) => {
      this.loading.delete(file);
      this.failed.add(file);
      throw new Error(`The picture ${file} did not load: ${cause.message}.`, { cause });
    });
    this.loading.delete(file);
    if (this.wanted.has(file)) this.images.set(file, image);
    else image.close();
    this.fillLanes();
    // A picture that cannot be shrunk is still better than none.
    this.fitting = this.fitting.then(() => this.fit()).catch(() => undefined);
  }

  /** Shrinks the largest picture, again and again, until all of them fit the budget. */
  private async fit(): Promise<void> {
    const { budget, images } = this;
    const held = (): number => [...images.values()].reduce((sum, each) => sum + bytesOf(each), 0);
    const excess = ([file, image]: [string, Image]): number =>
      bytesOf(image) / (this.first.has(file) ? FIRST_FAVOR : 1);
    while (budget && held() > budget.bytes) {
      const [file, image] = [...images].reduce((a, b) => (excess(b) > excess(a) ? b : a));
      const smaller = await budget.shrink(image);
      const stillHeld = images.get(file) === image;
      if (stillHeld) images.set(file, smaller);
      (stillHeld ? image : smaller).close();
    }
  }
}
