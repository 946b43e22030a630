import type { Sighting } from "../engine/senses.ts";
import type { World } from "../engine/world.ts";

/** A camera that gives only sound tells who is there, and how their box plays. */
function asHeard({ who, room, wound }: Sighting): Sighting {
  return wound === undefined ? { who, room, heard: true } : { who, room, heard: true, wound };
}

/** Whoever is on the watched camera, or in a lit room. */
export function sightings(world: World): Sighting[] {
  const { movers } = world;
  let seen: Sighting[] = [];
  for (let i = 0; i < movers.length; i++) {
    const mover = movers[i];
    const onCamera = mover.room === world.watchedRoom;
    if ((!onCamera && !world.isLit(mover.room)) || mover.asleep) continue;
    const sighting = mover.sighting(onCamera ? "camera" : "light");
    if (!sighting) continue;
    const heard = onCamera && world.building.map.rooms[mover.room].audioOnly;
    const shown = heard ? asHeard(sighting) : sighting;
    // Seldom is there a second, and a first `push` makes room for seventeen.
    if (seen.length === 0) seen = [shown];
    else seen.push(shown);
  }
  return seen;
}
