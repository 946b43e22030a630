/** Works the editor in a page, as a map-maker would. */
import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";

export const control = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

export const room = (page: Page, id: string) => page.locator(`[data-room="${id}"] rect`);

export const tab = (page: Page, name: string) => page.getByRole("tab", { name }).click();

export const problems = (page: Page) => page.getByRole("region", { name: "Problems" });

export async function openEditor(page: Page) {
  await page.goto("./?editor&debug=manual");
  await page.locator(".ed-room").first().waitFor();
}

export async function middleOf(target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page: Page, from: Locator, to: Locator | { x: number; y: number }) {
  const start = await middleOf(from);
  const end = "x" in to ? { x: start.x + to.x, y: start.y + to.y } : await middleOf(to);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

export async function dropFile(page: Page, contents: string | Buffer, fileName = "dropped.json") {
  await page.evaluate(
    ({ bytes, name }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    { bytes: Array.from(Buffer.from(contents)), name: fileName },
  );
}

export async function downloaded(page: Page): Promise<Buffer> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    control(page, "Download").click(),
  ]);
  return readFileSync(await download.path());
}

export const savedMap = async (page: Page) => JSON.parse(String(await downloaded(page)));
