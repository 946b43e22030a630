/** Fills in what a file leaves out of its rooms. */
import type { Decor, Door } from "../core/vocabulary.ts";
import type { Link, Room } from "../building/game-map.ts";
import { layOut } from "./layout/layout.ts";
import { doorRoomOf } from "./links.ts";
import { quote } from "../json/diagnostic.ts";
import { fold, nameFromId } from "../json/names.ts";
import type { Report } from "../json/report.ts";
import { guessScene } from "./scenes.ts";
import type { RoomFile } from "./schema.ts";

/** Numbers the cameras in order, passing over the labels that the file gives. */
function cameraLabels(rooms: RoomFile[], office: string): (string | null)[] {
  const taken = new Set(rooms.map(({ camera }) => camera));
  let number = 0;
  return rooms.map(({ id, camera }) => {
    if (camera !== undefined) return camera || null;
    if (id === office) return null;
    while (taken.has(String(++number)));
    return String(number);
  });
}

/** The monitor and the captions name a camera by its label alone. */
export function checkCameras(drafts: Partial<RoomFile>[], report: Report): void {
  const firsts = new Map<string, number>();
  for (const [index, { camera }] of drafts.entries()) {
    if (!camera) continue;
    const first = firsts.get(fold(camera)) ?? index;
    firsts.set(fold(camera), first);
    if (first === index) continue;
    report.warn({
      code: "duplicate-camera",
      message: `The room on line ${report.lineOf(["rooms", first])} also has the camera ${quote(camera)}.`,
      hint: "Give each camera a label of its own.",
      path: ["rooms", index, "camera"],
    });
  }
}

export function completeRooms(
  rooms: RoomFile[],
  links: Link[],
  office: string,
  decor: Decor,
): Room[] {
  const places = layOut({ rooms, links, office });
  const cameras = cameraLabels(rooms, office);
  const officeX = places[rooms.findIndex(({ id }) => id === office)].at[0];
  const linkCounts = new Map<string, number>();
  const doors = new Map<string, Door>();
  for (const link of links) {
    for (const id of [link.from, link.to]) linkCounts.set(id, (linkCounts.get(id) ?? 0) + 1);
    if (link.door) doors.set(doorRoomOf(link, office), link.door);
  }
  return rooms.map((room, index) => {
    const { id, side = null, audioOnly = false, picture } = room;
    const { at, size } = places[index];
    const name = room.name || nameFromId(id);
    const scene =
      room.scene ??
      guessScene(
        {
          id,
          name,
          side,
          links: linkCounts.get(id) ?? 0,
          door: doors.get(id) ?? null,
          rightOfOffice: at[0] > officeX,
        },
        decor,
      );
    return {
      id,
      name,
      camera: cameras[index],
      audioOnly,
      side,
      scene,
      at,
      size,
      ...(picture && { picture }),
    };
  });
}
