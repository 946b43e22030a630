/**
 * Keeps the picture under three flashes a second. A flash is two swings of brightness, there and
 * back, and whatever causes a swing books it here first.
 */

const WINDOW_MS = 1000;
/** Of the six swings that a second may hold, one is kept for an ending, which never waits. */
const MOST_SWINGS = 5;
/** Effects stop sooner, so that they seldom hold up the answer to a key. */
const MOST_SWINGS_WITH_EFFECT = 4;

export class FlashBudget {
  private swingsMs: number[] = [];

  /** Books swings that will be over after these delays: all of them, or none. */
  bookChange(nowMs: number, delaysMs: number[]): boolean {
    return this.book(nowMs, delaysMs, MOST_SWINGS);
  }

  /** The same for a cut, which is one swing with any other that is made in this very frame. */
  bookCut(nowMs: number): boolean {
    return this.swingsMs.includes(nowMs) || this.bookChange(nowMs, [0]);
  }

  /** The same for flicker and static, which the picture can do without. */
  bookEffect(nowMs: number, delaysMs: number[]): boolean {
    return this.book(nowMs, delaysMs, MOST_SWINGS_WITH_EFFECT);
  }

  private book(nowMs: number, delaysMs: number[], most: number): boolean {
    this.swingsMs = this.swingsMs.filter((swingMs) => swingMs >= nowMs - WINDOW_MS);
    if (this.swingsMs.length + delaysMs.length > most) return false;
    this.swingsMs.push(...delaysMs.map((delayMs) => nowMs + delayMs));
    return true;
  }
}
