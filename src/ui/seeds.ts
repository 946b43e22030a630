/** A new seed, short enough to read out to a friend. */
export function drawSeed(): number {
  return 1 + Math.floor(Math.random() * 999_999);
}
