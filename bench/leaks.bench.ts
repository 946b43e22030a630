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

async function measure(
  devtools: CDPSession,
): Promise<{ heapMb: number; nodes: number; listeners: number }> {
  for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  return { heapMb: usedSize / 1e6, nodes, listeners: jsEventListeners };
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
      { name: "Script heap after warming up", value: before.heapMb, unit: "MB" },
      {
        name: `Growth of the heap ${over}`,
        value: after.heapMb - before.heapMb,
        unit: "MB",
        atMost: 1,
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
