import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { BUILT, PACKAGE } from "./built.ts";
import { untilSix } from "./until-six.ts";

const PAGE = "0123456789".repeat(100);
let server: Awaited<ReturnType<ReturnType<typeof untilSix>["serve"]>>;

beforeAll(async () => {
  mkdirSync(join(PACKAGE, "dist/web"));
  writeFileSync(join(PACKAGE, "dist/web/index.html"), PAGE);
  writeFileSync(join(PACKAGE, "dist/web/empty.txt"), "");
  server = await untilSix(BUILT, PACKAGE).serve("play", "--port", "0");
});
afterAll(() => server.stop());

test.each([
  ["bytes=500-100", 200, PAGE],
  ["bytes=-5", 200, PAGE],
  ["bytes=1-2,5-6", 200, PAGE],
  ["bytes=2-4", 206, "234"],
  ["bytes=997-", 206, "789"],
  ["bytes=5000-", 416, ""],
])("Range: %s is answered with %i", async (range, status, body) => {
  const response = await fetch(server.url, { headers: { range } });
  expect([response.status, await response.text()]).toEqual([status, body]);
});

/** As typed, which `fetch` would tidy or refuse. */
async function ask(request: string) {
  const { hostname, port } = new URL(server.url);
  const socket = connect(Number(port), hostname);
  socket.write(request);
  const [answer] = await Promise.race([once(socket, "data"), once(socket, "close")]);
  socket.destroy();
  return String(answer);
}

test("every request, however odd, gets an answer", async () => {
  const made = (...pieces: string[]) => fc.string({ unit: fc.constantFrom(...pieces) });
  const path = made(..."/ % %00 %2e .. ? # \\ é rooms/ empty.txt index.html .json".split(" "));
  const range = made(..."bytes= 0 5 999 99999999999999999999 - , x".split(" "));
  const method = fc.constantFrom("GET", "HEAD", "POST", "OPTIONS");
  await fc.assert(
    fc.asyncProperty(method, path, range, async (method, path, range) => {
      const headers = `Host: localhost\r\nRange: bytes=${range}`;
      expect(await ask(`${method} /${path} HTTP/1.1\r\n${headers}\r\n\r\n`)).toMatch(
        /^HTTP\/1.1 [24]\d\d/,
      );
    }),
    { numRuns: 300 },
  );
  expect((await fetch(server.url)).status).toBe(200);
});
