import type { OpenMap } from "./night-request.ts";

/**
 * The pizzeria's phone calls tell a story, which the cabinet carries on. The id alone
 * would also match anyone's own building in a file called pizzeria.json.
 */
export function tellsTheStory({ id, map }: OpenMap): boolean {
  return id === "pizzeria" && map.name === "The Pizzeria";
}
