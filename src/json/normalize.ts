/**
 * `String.normalize`, in near-linear time. Engines put a letter's accents in order by insertion, which
 * takes minutes for a few hundred thousand of them. They are quick on accents that are in order.
 */

/** Whatever can decompose into accents alone: marks, and two half-width ones that count as letters. */
const MARK = "[\\p{M}\\uff9e\\uff9f]";
/** A bounded repeat, since an engine keeps a way back for each turn of an open one. */
const LONG_RUN = new RegExp(`${MARK}{32}`, "gu");
const NOT_MARK = new RegExp(`[^${MARK.slice(1)}`, "gu");

/** The accents of the lowest and the highest combining class. */
const [FIRST_ACCENT, LAST_ACCENT] = ["\u0334", "\u0345"];

function goesAfter(a: string, b: string): boolean {
  return (a + b).normalize("NFD") !== a + b;
}

/** Stands in for the combining classes, which JavaScript does not tell. Other letters have none. */
function ranksOf(letters: Set<string>): Map<string, number> {
  const accents = [...letters]
    .filter((letter) => goesAfter(letter, FIRST_ACCENT) || goesAfter(LAST_ACCENT, letter))
    .sort((a, b) => Number(goesAfter(a, b)) - Number(goesAfter(b, a)));
  let rank = 0;
  return new Map(
    accents.map((accent, i) => [
      accent,
      i > 0 && goesAfter(accent, accents[i - 1]) ? ++rank : rank,
    ]),
  );
}

function inOrder(marks: string, form: "NFD" | "NFKD"): string {
  const parts = new Map([...new Set(marks)].map((mark) => [mark, mark.normalize(form)]));
  const decomposed = Array.from(marks, (mark) => parts.get(mark)).join("");
  const ranks = ranksOf(new Set(decomposed));
  const ordered: string[] = [];
  let byRank: string[][] = [];
  const finishLetter = (): void => {
    if (byRank.length > 0) ordered.push(byRank.flat().join(""));
    byRank = [];
  };
  for (const letter of decomposed) {
    const rank = ranks.get(letter);
    if (rank !== undefined) {
      (byRank[rank] ??= []).push(letter);
    } else {
      finishLetter();
      ordered.push(letter);
    }
  }
  finishLetter();
  return ordered.join("");
}

function nextMatch(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}

export function normalize(text: string, form: "NFC" | "NFKD"): string {
  let ordered = "";
  for (let at = 0; at < text.length;) {
    const start = nextMatch(LONG_RUN, text, at);
    ordered += text.slice(at, start);
    if (start === text.length) break;
    at = nextMatch(NOT_MARK, text, start);
    ordered += inOrder(text.slice(start, at), form === "NFC" ? "NFD" : form);
  }
  return ordered.normalize(form);
}
