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

  /** Books one swing now, if there is room. */
  bookChange(nowMs: number): boolean {
    return this.book(nowMs, [0], MOST_SWINGS);
  }

  /** Books a swing after each of the delays, or none of them. */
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
