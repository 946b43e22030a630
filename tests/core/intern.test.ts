import { expect, test } from "vitest";
import { intern } from "../../src/core/intern.ts";

test.each(["stage", "", "7", "007", "-1", "__proto__", "constructor", "舞台"])(
  "interning %j leaves it as it is",
  (text) => expect(intern(text)).toBe(text),
);
