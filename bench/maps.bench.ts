/** How long a map takes to load and check, with its own floor plan and with none. */
import { generateMap } from "../src/map/generate.ts";
import { importGraph } from "../src/import/import.ts";
import { loadMap } from "../src/map/load.ts";
import type { MapFile } from "../src/map/schema.ts";
import type { Figure } from "./figure.ts";

const SEEDS = Array.from({ length: 21 }, (_, seed) => seed);

/** The median over the inputs, after one round to warm up. */
async function medianMs<T>(inputs: T[], work: (input: T) => unknown): Promise<number> {
  const times: number[] = [];
  // The first round only warms up.
  for (const input of [...inputs, ...inputs]) {
    const startMs = performance.now();
    if (!(await work(input))) throw new Error("The benchmark's input was refused.");
    times.push(performance.now() - startMs);
  }
  return times.slice(inputs.length).sort((a, b) => a - b)[inputs.length >> 1];
}

function withoutPlan(text: string): string {
  return text.replace(/, "(at|size)": \[.*?\]/g, "");
}

function asNodeLink(text: string): string {
  const { rooms, links } = JSON.parse(text) as MapFile;
  return JSON.stringify({ nodes: rooms, links });
}

export async function run(): Promise<Figure[]> {
  const generate = (rooms: number): string[] => SEEDS.map((seed) => generateMap({ seed, rooms }));
  const [small, large] = [generate(50), generate(500)];
  const loading = async (verb: string, change: (text: string) => string): Promise<Figure[]> => {
    const load = (text: string): unknown => loadMap(text).map;
    const smallMs = await medianMs(small.map(change), load);
    const largeMs = await medianMs(large.map(change), load);
    return [
      { name: `${verb} 50 rooms`, value: smallMs, unit: "ms", atMost: 1000 },
      { name: `${verb} 500 rooms`, value: largeMs, unit: "ms", atMost: 1000 },
      { name: "  growth for ten times the rooms", value: largeMs / smallMs, unit: "×", atMost: 20 },
    ];
  };
  return [
    ...(await loading("load and check", (text) => text)),
    ...(await loading("load, lay out and check", withoutPlan)),
    {
      name: "generate 500 rooms",
      value: await medianMs(SEEDS, (seed) => generateMap({ seed, rooms: 500 })),
      unit: "ms",
    },
    {
      name: "import 500 rooms",
      value: await medianMs(large.map(asNodeLink), async (text) => (await importGraph(text)).text),
      unit: "ms",
    },
  ];
}
