/** Whether anything piles up over twenty nights in one page. */
import type { CDPSession, Page } from "@playwright/test";
import { withBrowser } from "./browser.ts";
import type { Figure } from "./figure.ts";

/** The first nights fill caches and compile code, which is not growth. */
const WARM_UP_NIGHTS = 6;
const NIGHTS = 20;

interface Hook {
  send(command: object): void;
  advance(seconds: number): void;
}

async function playNights(page: Page, count: number): Promise<void> {
  for (let night = 0; night < count; night++) {
    await page.locator(".post:not([inert])").waitFor();
    await page.evaluate(async () => {
      const { untilSix } = window as unknown as { untilSix: Hook };
      untilSix.send({ type: "monitor", up: true });
      for (const room of ["dining", "cove", "west-hall", "kitchen", "east-corner"]) {
        untilSix.send({ type: "camera", room });
        untilSix.advance(2);
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      untilSix.advance(360);
    });
    await page.getByRole("button", { name: "Retry" }).click();
  }
  await page.locator(".post:not([inert])").waitFor();
}

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/** The engine goes on compiling hot code for many nights, so that is weighed apart from the data. */
async function weighHeap(devtools: CDPSession): Promise<{ dataMb: number; codeMb: number }> {
  const chunks: string[] = [];
  const collect = ({ chunk }: { chunk: string }): void => void chunks.push(chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", collect);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", collect);
  const { snapshot, nodes } = JSON.parse(chunks.join("")) as HeapSnapshot;
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const weight = { dataMb: 0, codeMb: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const isCode = types[0][nodes[at + fields.indexOf("type")]] === "code";
    weight[isCode ? "codeMb" : "dataMb"] += nodes[at + fields.indexOf("self_size")] / 1e6;
  }
  return weight;
}

async function measure(
  devtools: CDPSession,
): Promise<Record<"dataMb" | "codeMb" | "nodes" | "listeners", number>> {
  for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  return { ...(await weighHeap(devtools)), nodes, listeners: jsEventListeners };
}

export function run(): Promise<Figure[]> {
  return withBrowser(async ({ newPage }) => {
    const page = await newPage();
    const devtools = await page.context().newCDPSession(page);
    await page.goto("./?night=6&debug=manual");
    await playNights(page, WARM_UP_NIGHTS);
    const before = await measure(devtools);
    await playNights(page, NIGHTS);
    const after = await measure(devtools);
    const over = `over ${NIGHTS} nights`;
    return [
      {
        name: `Growth of the heap's data ${over}`,
        value: after.dataMb - before.dataMb,
        unit: "MB",
        atMost: 0.5,
      },
      {
        name: `Growth of its compiled code ${over}`,
        value: after.codeMb - before.codeMb,
        unit: "MB",
      },
      {
        name: `Growth in DOM nodes ${over}`,
        value: after.nodes - before.nodes,
        unit: "nodes",
        atMost: 20,
      },
      {
        name: `Growth in listeners ${over}`,
        value: after.listeners - before.listeners,
        unit: "listeners",
        atMost: 5,
      },
    ];
  });
}
