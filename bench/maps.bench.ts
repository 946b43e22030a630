/** How long a map takes to load and check, with its own floor plan and with none. */
import { generateMap } from "../src/map/generate.ts";
import { importGraph } from "../src/map/import.ts";
import { loadMap } from "../src/map/load.ts";
import type { MapFile } from "../src/map/schema.ts";
import type { Figure } from "./figure.ts";

const SEEDS = Array.from({ length: 21 }, (_, seed) => seed);

/** The median over the inputs, after one round to warm up. */
function medianMs<T>(inputs: T[], work: (input: T) => unknown): number {
  const time = (input: T): number => {
    const startMs = performance.now();
    if (!work(input)) throw new Error("The benchmark's input was refused.");
    return performance.now() - startMs;
  };
  inputs.forEach(time);
  return inputs.map(time).sort((a, b) => a - b)[inputs.length >> 1];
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
  const loading = (verb: string, change: (text: string) => string): Figure[] => {
    const [smallMs, largeMs] = [small, large].map((texts) =>
      medianMs(texts.map(change), (text) => loadMap(text).map),
    );
    return [
      { name: `${verb} 50 rooms`, value: smallMs, unit: "ms", atMost: 1000 },
      { name: `${verb} 500 rooms`, value: largeMs, unit: "ms", atMost: 1000 },
      { name: "  growth for ten times the rooms", value: largeMs / smallMs, unit: "×", atMost: 20 },
    ];
  };
  return [
    ...loading("load and check", (text) => text),
    ...loading("load, lay out and check", withoutPlan),
    {
      name: "generate 500 rooms",
      value: medianMs(SEEDS, (seed) => generateMap({ seed, rooms: 500 })),
      unit: "ms",
    },
    {
      name: "import 500 rooms",
      value: medianMs(large.map(asNodeLink), (text) => importGraph(text).text),
      unit: "ms",
    },
  ];
}
