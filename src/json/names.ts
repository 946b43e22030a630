import { distance } from "fastest-levenshtein";
import { listOf, quote } from "./diagnostic.ts";
import { normalize } from "./normalize.ts";

/** The one spelling of a text: no stray spaces around it, and composed accents. */
export function tidyText(text: string): string {
  const trimmed = text.trim();
  return /^[ -~]*$/.test(trimmed) ? trimmed : normalize(trimmed, "NFC");
}

/** Equal for two names that differ only in letter case, letter width, spaces or how accents are stored. */
export function fold(name: string): string {
  const bare = normalize(name, "NFKD").replace(/\s+/g, "");
  return normalize(bare.toUpperCase().toLowerCase(), "NFC");
}

const LONGEST_COMPARED = 64;
const LONGEST_FOLDED = 1000;
const MOST_LISTED = 14;

/** A set of fields, fixed words or ids, which finds one however it was typed. */
export class Names<Name extends string = string> {
  private readonly exact: Set<string>;
  private byFold: Map<string, Name[]> | null = null;

  constructor(names: Iterable<Name>) {
    this.exact = new Set(names);
  }

  /** The exact spelling wins. Null when no name fits, or when several fit equally. */
  find(typed: string): Name | null {
    if (this.exact.has(typed)) return typed as Name;
    const tidy = tidyText(typed);
    if (this.exact.has(tidy)) return tidy as Name;
    const alike = this.folded().get(fold(typed));
    return alike?.length === 1 ? alike[0] : null;
  }

  /** The names that a slip of the finger could have turned into this one. */
  nearest(typed: string): Name[] {
    const wanted = fold(typed.slice(0, LONGEST_FOLDED)).slice(0, LONGEST_COMPARED);
    let best: Name[] = [];
    let fewestEdits = Math.max(2, Math.ceil(wanted.length / 3)) + 1;
    for (const [folded, names] of this.folded()) {
      const known = folded.slice(0, LONGEST_COMPARED);
      const edits = editsBetween(wanted, known);
      if (edits >= fewestEdits || edits >= Math.max(wanted.length, known.length)) continue;
      [best, fewestEdits] = [names, edits];
    }
    return best;
  }

  /** "Did you mean…?", or else the choices when they are few. */
  hint(typed: string): string | undefined {
    const nearest = this.nearest(typed).slice(0, MOST_LISTED);
    if (nearest.length > 0) return `Did you mean ${listOf(nearest.map(quote))}?`;
    if (this.exact.size === 0 || this.exact.size > MOST_LISTED) return undefined;
    return `Choose from ${listOf([...this.exact].map(quote))}.`;
  }

  private folded(): Map<string, Name[]> {
    if (this.byFold) return this.byFold;
    const byFold = new Map<string, Name[]>();
    for (const name of this.exact) {
      const key = fold(name);
      const alike = byFold.get(key) ?? [];
      alike.push(name as Name);
      byFold.set(key, alike);
    }
    return (this.byFold = byFold);
  }
}

/** A name that was cut short, or run on, is near however many letters differ. */
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  const begun = Math.min(a.length, b.length) >= 3 && (a.startsWith(b) || b.startsWith(a));
  return begun ? Math.min(edits, 3) - 0.5 : edits;
}

/** "West Hall" for `west-hall`, `west_hall` or `westHall`. */
export function nameFromId(id: string): string {
  const words = id.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").split(/[\s_-]+/);
  const name = words.map((word) => word.replace(/^\p{Ll}/u, (first) => first.toUpperCase()));
  return name.join(" ").trim() || id;
}
