/** Replaces the text from `from` up to `to`. */
export interface Splice {
  from: number;
  to: number;
  insert: string;
}

/** Offsets are all in the given text. Removals may overlap, and insertions at one place keep their order. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  let result = "";
  let done = 0;
  for (const { from, to, insert } of splices.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    result += text.slice(done, Math.max(done, from)) + insert;
    done = Math.max(done, to);
  }
  return result + text.slice(done);
}

/** The one splice that turns `before` into `after`, leaving out what they share at both ends. */
export function spliceBetween(before: string, after: string): Splice {
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head < most && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  let [to, end] = [before.length, after.length];
  while (to > head && end > head && before.charCodeAt(to - 1) === after.charCodeAt(end - 1)) {
    to--;
    end--;
  }
  return { from: head, to, insert: after.slice(head, end) };
}
