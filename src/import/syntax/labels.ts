import { tidyText } from "../../json/names.ts";

const ENTITIES = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " }),
);

/** A diagram's label as one line of plain text. Mermaid writes `#quot;` for `&quot;`. */
export function plainLabel(label: string): string {
  const bare = label
    .replace(/<br\s?\/?>|<\/t[dr]>|\\[nlr]/gi, " ")
    .replace(/<\/?[a-z][^<>]*>/gi, "");
  const decoded = bare.replace(/(?:&#?|#)(\w{1,7});/g, (whole, name: string) =>
    /^\d{2,5}$/.test(name) ? String.fromCodePoint(Number(name)) : (ENTITIES.get(name) ?? whole),
  );
  return tidyText(decoded.replace(/\s+/g, " "));
}
