/** The cabinet's printed pictures and its wear, painted once and handed to CSS. */
import { Random } from "../../../core/random.ts";
import { pose } from "../art/figures.ts";
import { PIZZA } from "../art/props.ts";
import { enlarged, newCanvas, paintSprite, sheet } from "../art/sprite.ts";

const NAME = sheet(`
  ..####.. ####### ######## ####### ######.. ... ##...## .#####. ##...## ######.. .######
  .######. ####### ######## ####### #######. ... ##...## ####### ##...## #######. #######
  ###..### ##..... ...##... ##..... ##...##. ... ##...## ##...## ##...## ##...##. ##.....
  ##....## ##..... ...##... ##..... ##...##. ... ##...## ##...## ##...## ##...##. ##.....
  ##....## #####.. ...##... #####.. #######. ... ####### ##...## ##...## #######. ######.
  ######## #####.. ...##... #####.. ######.. ... ####### ##...## ##...## ######.. .######
  ######## ##..... ...##... ##..... ##.###.. ... ##...## ##...## ##...## ##.###.. .....##
  ##....## ##..... ...##... ##..... ##..###. ... ##...## ##...## ##...## ##..###. .....##
  ##....## ##..... ...##... ####### ##...### ... ##...## ####### ####### ##...### #######
  ##....## ##..... ...##... ####### ##....## ... ##...## .#####. .#####. ##....## ######.
`);

const SUNSET = ["#fffbe0", "#fff3a8", "#ffe566", "#ffd83c", "#ffb62e", "#f58a1f", "#ee5f2c"];
const WEAR_SIDE = 512;

function paintName(pen: CanvasRenderingContext2D, left: number, top: number): void {
  const rows = NAME[0].rows.map((_, row) => NAME.map((letter) => letter.rows[row]).join("."));
  const stamp = (ink: (row: number) => string, right: number, down: number): void =>
    rows.forEach((dots, row) => {
      paintSprite(pen, { rows: [dots], inks: { "#": ink(row) } }, left + right, top + row + down);
    });
  for (const right of [-1, 0, 1, 2]) {
    for (const down of [-1, 0, 1, 2]) stamp(() => "#1c0a26", right, down);
  }
  stamp(() => "#b8205a", 1, 1);
  stamp((row) => SUNSET[Math.floor((row * SUNSET.length) / rows.length)], 0, 0);
}

/** The band chases the guard past the game's name. */
function marquee(): HTMLCanvasElement {
  const pen = newCanvas(224, 15);
  (["fox", "chicken", "rabbit", "bear"] as const).forEach((figure, place) => {
    paintSprite(pen, pose(figure, "right", 1 + (place % 2)), place * 15, 1);
  });
  paintName(pen, 68, 2);
  paintSprite(pen, pose("guard", "right", 2), 166, 1);
  pen.fillStyle = "#ffe9b0";
  for (let x = 184; x < 210; x += 7) pen.fillRect(x, 7, 2, 2);
  paintSprite(pen, PIZZA, 210, 1);
  return enlarged(pen.canvas, 6);
}

/** Stains, scratches and chips, to tile over any surface. */
function wear(): HTMLCanvasElement {
  const pen = newCanvas(WEAR_SIDE, WEAR_SIDE);
  const random = new Random(1987, "wear");
  const place = (margin: number): [number, number] => [
    random.between(margin, WEAR_SIDE - margin),
    random.between(margin, WEAR_SIDE - margin),
  ];
  for (let stain = 0; stain < 46; stain++) {
    const radius = random.between(14, 70);
    const [x, y] = place(radius);
    const fade = pen.createRadialGradient(x, y, 0, x, y, radius);
    fade.addColorStop(0, random.chance(0.7) ? "rgb(14 8 2 / 22%)" : "rgb(230 215 180 / 6%)");
    fade.addColorStop(1, "transparent");
    pen.fillStyle = fade;
    pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
  }
  for (let scratch = 0; scratch < 70; scratch++) {
    const [x, y] = place(0);
    const [across, down] = [random.between(-34, 34), random.between(-16, 16)];
    pen.strokeStyle = `rgb(235 225 205 / ${random.between(4, 17)}%)`;
    pen.lineWidth = 0.4 + random.fraction() * 0.6;
    pen.stroke(new Path2D(`M${x} ${y} q${across / 2} ${random.between(-6, 6)} ${across} ${down}`));
  }
  for (let speck = 0; speck < 2600; speck++) {
    pen.fillStyle = random.chance(0.7) ? "rgb(0 0 0 / 20%)" : "rgb(235 225 205 / 11%)";
    pen.fillRect(...place(0), random.between(1, 2), random.between(1, 2));
  }
  return pen.canvas;
}

let painted: Record<string, string> | undefined;

/** As CSS custom properties. */
export function paintwork(): Record<string, string> {
  return (painted ??= {
    "--marquee-art": `url(${marquee().toDataURL()})`,
    "--wear": `url(${wear().toDataURL()})`,
  });
}
