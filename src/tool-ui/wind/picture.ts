/** The crank of the watched box goes round while it is wound, and stays where it is let go. */
import type { PictureContext, ToolPicture } from "../../view/shots/tool-picture.ts";

/** Each frame flattens the feed again. */
const FRAME_MS = 100;

export function picture({ mapArt }: PictureContext): ToolPicture {
  const woundMs = new Map<string | null, number>();
  return {
    follow({ winding, camera }, elapsedMs) {
      if (winding) woundMs.set(camera, (woundMs.get(camera) ?? 0) + elapsedMs);
    },
    room(draws, camera) {
      const { cranks } = mapArt.tools.box;
      const { file } = cranks[Math.floor((woundMs.get(camera) ?? 0) / FRAME_MS) % cranks.length];
      return draws.map((draw) =>
        "file" in draw.source && draw.source.file === cranks[0].file
          ? { ...draw, source: { ...draw.source, file } }
          : draw,
      );
    },
  };
}
