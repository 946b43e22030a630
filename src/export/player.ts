/** The game's code as an export carries it, and the built-in art that an export may take along. */
import { whyNotServed } from "../art/served.ts";

/** Beside the site's page. Nothing asks for it until someone exports a game. */
export const PLAYER_FILE = "player.json";

export interface BuiltPlayer {
  /** One classic script, since a page on a disk or in a sandbox may load no module. */
  script: string;
  /** With its fonts inside. */
  style: string;
  licenses: string;
  /** From `pictures/office/fan-0.webp` or `sounds/office.m4a`, to its path from the site's page. */
  baked: Record<string, string>;
}

export interface Player extends BuiltPlayer {
  /** Takes one of the paths in `baked`. */
  read(path: string): Promise<Uint8Array>;
}

async function fetchPart(path: string, cache: RequestCache): Promise<Uint8Array> {
  const refuse = (cause: string): never => {
    throw new Error(`Could not fetch ${path}, which an export needs: ${cause}.`);
  };
  const noAnswer = (): never => refuse("the server does not answer");
  const response = await fetch(`./${path}`, { cache }).catch(noAnswer);
  const cause = whyNotServed(response);
  return cause ? refuse(cause) : new Uint8Array(await response.arrayBuffer().catch(noAnswer));
}

/** From the site that the page is on, built or under `npm start`. Rejects with a sentence. */
export async function fetchPlayer(): Promise<Player> {
  const text = new TextDecoder().decode(await fetchPart(PLAYER_FILE, "no-cache"));
  return { ...(JSON.parse(text) as BuiltPlayer), read: (path) => fetchPart(path, "default") };
}
