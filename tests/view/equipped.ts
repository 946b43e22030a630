/** A small building that can be given any tools, cast and triggers. */
import { loadMap } from "../../src/map/load.ts";

export const SLEEPER = { id: "sleeper", behavior: "sleeper", start: "backstage" };
export const PHANTOM = { id: "phantom", behavior: "phantom", start: "stage" };
export const WALKER = { id: "bonnie", behavior: "wanderer", start: "stage" };

export function equippedText(fields: Record<string, any> = {}) {
  const animatronics: { id: string }[] = fields.animatronics ?? [WALKER];
  const levels = animatronics.map(({ id }) => [id, id === WALKER.id ? 0 : 20]);
  const rooms = ["stage", "dining", "backstage", "corner-left", "corner-right"];
  return JSON.stringify({
    rooms: [...rooms.map((id) => ({ id, scene: id })), { id: "office" }],
    links: [
      { from: "stage", to: "dining", sealable: true },
      ...rooms.slice(2).map((to) => ({ from: "dining", to })),
      { from: "corner-left", to: "office", door: "left" },
      { from: "corner-right", to: "office", door: "right" },
    ],
    animatronics,
    nights: [{ levels: Object.fromEntries(levels) }],
    ...fields,
  });
}

export function equipped(fields: object = {}) {
  const { map, diagnostics } = loadMap(equippedText(fields));
  if (!map) throw new Error(diagnostics.map(({ message }) => message).join("\n"));
  return map;
}
