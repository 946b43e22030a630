import { expect, test } from "vitest";
import { whyNotServed } from "../../src/art/served.ts";

test.each([
  [200, "image/webp", null],
  [200, "text/html; charset=utf-8", "there is no such file"],
  [404, "text/plain", "there is no such file"],
  [503, "text/html", "the server answered 503"],
])("an answer of %i, as %s, gives %s", (status, type, cause) => {
  const response = new Response("", { status, headers: { "Content-Type": type } });
  expect(whyNotServed(response)).toBe(cause);
});
