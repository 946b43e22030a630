import { bar } from "../analysis/text-charts.ts";

/** A terminal gets one line that moves, and a log a line now and then. `done` is from 0 to 1. */
export function progressBar(label: string, percentToALine = 25): (done: number) => void {
  const { stderr } = process;
  const step = stderr.isTTY ? 1 : percentToALine;
  let shown = -1;
  return (done) => {
    const percent = Math.floor((done * 100) / step) * step;
    if (percent <= shown) return;
    shown = percent;
    stderr.write(stderr.isTTY ? `\r${label} ${bar(done)} ${percent}%` : `${label} ${percent}%\n`);
  };
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
}
