/** Today's code beside the first release, in turns, so that both meet the same machine. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { hostSite } from "../scripts/static-host.ts";
import { withBrowser } from "./browser.ts";
import { firstVisit } from "./bytes.bench.ts";
import type { Figure } from "./figure.ts";
import { frameRates } from "./frames.bench.ts";

const RELEASE = "243f2f8";
const TODAY = resolve(import.meta.dirname, "..");
const THEN = join(TODAY, ".cache", `release-${RELEASE}`);
/** The compiler settles a little differently in each process, so each side gets several. */
const PROCESSES = 7;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

function node(folder: string, ...rest: string[]): string {
  return execFileSync(process.execPath, ["--import", "tsx", ...rest], {
    cwd: folder,
    encoding: "utf8",
  });
}

/** From git's history, with today's packages. */
function buildRelease(): void {
  if (existsSync(join(THEN, "dist", "web", "index.html"))) return;
  mkdirSync(THEN, { recursive: true });
  const archive = join(THEN, "source.tar");
  execFileSync("git", ["archive", "--output", archive, RELEASE], { cwd: TODAY });
  execFileSync("tar", ["-xf", archive], { cwd: THEN });
  const packages = join(THEN, "node_modules");
  if (!existsSync(packages)) symlinkSync(join(TODAY, "node_modules"), packages, "junction");
  node(THEN, "scripts/build.ts");
}

/** The expert on night 6 of the release's pizzeria, by processor time. */
function nightsPerSecond(folder: string): number {
  const source = (path: string): string => JSON.stringify(pathToFileURL(join(folder, "src", path)));
  const script = `
    import { readFileSync } from "node:fs";
    import { playNight } from ${source("bots/play.ts")};
    import { loadMap } from ${source("map/load.ts")};
    const { map } = loadMap(readFileSync(${JSON.stringify(join(THEN, "rooms", "pizzeria.json"))}));
    const play = (from, to) => { for (let seed = from; seed < to; seed++) playNight(map, { night: 6, seed }, "expert"); };
    play(0, 4000);
    const before = process.cpuUsage();
    play(4000, 8000);
    const { user, system } = process.cpuUsage(before);
    console.log(4000e6 / (user + system));`;
  return Number(node(folder, "--input-type=module", "--eval", script));
}

function compared(
  name: string,
  unit: string,
  [then, today]: number[],
  bound: Partial<Figure>,
): Figure[] {
  return [
    { name: `${name}, at ${RELEASE}`, value: then, unit },
    { name: "  today", value: today, unit },
    { name: "  today against then", value: (100 * today) / then, unit: "%", ...bound },
  ];
}

export async function run(): Promise<Figure[]> {
  buildRelease();
  const turns = Array.from({ length: PROCESSES }, () => [THEN, TODAY].map(nightsPerSecond));
  const nights = [0, 1].map((side) => median(turns.map((turn) => turn[side])));
  return withBrowser(async ({ url, newPage }) => {
    const release = await hostSite(join(THEN, "dist", "web"));
    const sides = [];
    for (const site of [release.url, url]) {
      const [first, second] = [await newPage(site), await newPage(site)];
      const { office: kilobytes } = await firstVisit(first);
      await first.close();
      sides.push({ kilobytes, ...(await frameRates(second)) });
      await second.close();
    }
    release.close();
    return [
      ...compared("The expert", "nights/s", nights, { atLeast: 95 }),
      ...compared(
        "To a playable office",
        "kB",
        sides.map((side) => side.kilobytes),
        { atMost: 105 },
      ),
      ...compared(
        "The office",
        "frames/s",
        sides.map((side) => side.office),
        { atLeast: 95 },
      ),
      ...compared(
        "The monitor",
        "frames/s",
        sides.map((side) => side.monitor),
        { atLeast: 95 },
      ),
    ];
  });
}
