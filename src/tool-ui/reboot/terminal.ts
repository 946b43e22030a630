/** The service terminal, which the guard must hold while a system reboots. */
import type { ToolArt } from "../../art/art-types.ts";
import { clipped, type Draw, drawPicture } from "../../view/shots/shot.ts";

const BAR = { x: 340, y: 378, width: 600, height: 22 };
const BLOCKS = 20;
const REPORT_LINES = 6;
const PHOSPHOR = "#78dc90";

/** `done` is from 0 to 1. */
export function terminal({ case: body, report }: ToolArt["terminal"], done: number): Draw[] {
  const upTo = (steps: number): number => Math.ceil(done * steps) / steps;
  return [
    drawPicture(body),
    clipped(drawPicture(report), { ...report, height: report.height * upTo(REPORT_LINES) }),
    { source: { color: PHOSPHOR }, ...BAR, width: BAR.width * upTo(BLOCKS), alpha: 0.8 },
  ];
}
