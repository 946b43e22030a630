import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { emptyFolder, FROM_SOURCE, untilSix } from "../cli/until-six.ts";
import { advance, atPost, inspect, test, view } from "./guard.ts";

const mapWith = (hall: string, guest: string) => `{
  "rooms": [{ "id": "stage" }, { "id": "hall" }, { "id": "office" }],
  "links": [{ "from": "stage", "to": "${hall}" }, { "from": "hall", "to": "office" }],
  "animatronics": [{ "id": "${guest}", "start": "stage", "behavior": "hunter" }]
}`;

test("saving a broken map shows its errors with their lines, and mending it brings the game back", async ({
  page,
}) => {
  const folder = emptyFolder();
  const file = join(folder, "mine.json");
  writeFileSync(file, mapWith("hall", "freddy"));
  const server = await untilSix(FROM_SOURCE, folder).serve("mine.json", "--port", "0");
  try {
    await page.goto(`${server.url}?map=mine&night=1&seed=1&debug=manual`);
    await atPost(page);
    const problems = page.getByRole("alert").filter({ hasText: "mine.json" });
    const message = 'mine.json:3:38 error  There is no room "hal". Did you mean "hall"?';

    writeFileSync(file, mapWith("hal", "freddy"));
    await expect(problems).toContainText(message);
    await expect.poll(server.errors).toContain(message);
    expect((await inspect(page)).animatronics[0].id).toBe("freddy");

    // As Vim and JetBrains editors save.
    writeFileSync(`${file}~`, mapWith("hall", "newcomer"));
    renameSync(`${file}~`, file);
    await expect(problems).toBeHidden();
    await expect.poll(async () => (await inspect(page)).animatronics[0].id).toBe("newcomer");
    await atPost(page);
    await advance(page, 2);
    expect((await view(page)).seconds).toBe(2);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
});
