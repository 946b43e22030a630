/** What the page of an exported game says that it holds. */

export const CONTENTS_ID = "exported-game";

export interface Contents {
  /** The map's, which names the game's storage. */
  id: string;
  /** The map. */
  text: string;
  /** For each path that the map writes, the name of its file. */
  own: [path: string, name: string][];
  /** By name, such as `own/1.webp` or `sounds/office.m4a`. One that ends in `.js` is a wrapped file. */
  addresses: Record<string, string>;
}
