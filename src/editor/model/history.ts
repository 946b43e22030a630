/** Edits of one kind that come this close together are undone as one, like the letters of a word. */
const MERGE_MS = 900;
/** The oldest steps are forgotten once the history holds this many letters. */
const MOST_LETTERS = 50_000_000;

/** Names a run of small edits, such as typing in one field. */
export interface Run {
  name: string;
  nowMs: number;
}

/** Undo by snapshot. The plan, the forms and the text all edit one text, so they share one history. */
export class History {
  text: string;
  private readonly past: string[] = [];
  private future: string[] = [];
  private run: Run | null = null;

  constructor(text: string) {
    this.text = text;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  record(text: string, run: Run | null = null): void {
    if (text === this.text) return;
    const merges = run && run.name === this.run?.name && run.nowMs - this.run.nowMs < MERGE_MS;
    if (!merges) this.past.push(this.text);
    let letters = this.past.reduce((sum, { length }) => sum + length, 0);
    while (letters > MOST_LETTERS) letters -= this.past.shift()?.length ?? letters;
    this.text = text;
    this.future = [];
    this.run = run;
  }

  /** Returns to a text of a moment ago, and leaves no step to undo or redo for what came since. */
  takeBack(text: string): void {
    if (text === this.text) return;
    const place = this.past.lastIndexOf(text);
    if (place >= 0) this.past.length = place;
    this.text = text;
    this.run = null;
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: string[], to: string[]): void {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.text = text;
    this.run = null;
  }
}
