/** A photo as the office: lit, with a light on in an entrance, and in a blackout. */
import { type Entrance, SCREEN } from "../layout.ts";
import { gradeToNight, type Lamp, LAMP_COLORS, washIn } from "../pixels/grade.ts";
import type { OfficePlan, Photo } from "../recipe.ts";
import { doorFrame, JAMB_PIXELS, passage } from "./fittings.ts";
import { framed, underLamp } from "./rooms.ts";
import { black, flood, type Pen, retouch, sheet, withStops } from "./sheet.ts";

const DESK_LAMP: Lamp = {
  x: 0.5,
  y: 0.5,
  reach: [0.42, 0.8],
  color: [1.14, 0.99, 0.74],
  strength: 0.5,
};
const DOOR_LAMP: Lamp = {
  x: 0.5,
  y: 0.35,
  reach: [1.1, 0.8],
  color: LAMP_COLORS.tube,
  strength: 0.36,
};

/** What lies beyond an entrance, with its light on. */
export function lit(photo: Pen, from: Photo, { width }: OfficePlan, entrance: Entrance): Pen {
  const { opening, marked } = entrance;
  const pen = marked ? sheet(opening) : passage(opening);
  if (marked) {
    pen.drawImage(framed(photo, from, { ...SCREEN, width }).canvas, -opening.x, -opening.y);
    if (from.grade !== false) retouch(pen, (pixels) => gradeToNight(pixels, DOOR_LAMP, 4));
  }
  const sides = pen.createLinearGradient(0, 0, opening.width, 0);
  flood(pen, withStops(sides, [0, black(0.8)], [0.1, black(0)], [0.9, black(0)], [1, black(0.8)]));
  const down = pen.createLinearGradient(0, 0, 0, opening.height);
  flood(pen, withStops(down, [0, black(0.8)], [0.08, black(0)], [0.6, black(0)], [1, black(0.5)]));
  return pen;
}

export function office(
  photo: Pen,
  from: Photo,
  plan: OfficePlan,
  drawButtons: (pen: Pen, entrance: Entrance) => void,
): Pen {
  const pen = underLamp(photo, from, { ...SCREEN, width: plan.width }, DESK_LAMP, 2);
  for (const entrance of plan.entrances) {
    const { x, y, width, height } = entrance.opening;
    pen.save();
    pen.shadowColor = "black";
    pen.shadowBlur = 45;
    pen.fillRect(
      x - JAMB_PIXELS,
      y - JAMB_PIXELS,
      width + 2 * JAMB_PIXELS,
      height + 2 * JAMB_PIXELS,
    );
    pen.restore();
    pen.globalAlpha = 0.14;
    pen.drawImage(lit(photo, from, plan, entrance).canvas, x, y);
    pen.globalAlpha = 0.85;
    pen.drawImage(doorFrame(entrance.opening).canvas, x - JAMB_PIXELS, y - JAMB_PIXELS);
    pen.globalAlpha = 1;
  }
  for (const entrance of plan.entrances) drawButtons(pen, entrance);
  return pen;
}

export function moonlit(pen: Pen): Pen {
  return retouch(pen, (pixels) => washIn(pixels, [0.1, 0.125, 0.3]));
}
