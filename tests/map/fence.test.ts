import { expect, test } from "vitest";
import { loadMap } from "../../src/map/load.ts";
import { loadCleanly, shortMap } from "./samples.ts";

const MAP = shortMap({ description: "Type ``` for code" });

test.each([
  `\`\`\`json\n${MAP}\n\`\`\``,
  `\`\`\`\r\n${MAP}\r\n\`\`\`\r\n`,
  `\`\`\`${MAP}\`\`\``,
  `\`\`\`json\n${MAP}\n`,
  `~~~ jsonc title="mine"\n// Mine\n${MAP}\n~~~`,
  `# My map\n\nHere {it} is:\n\n\`\`\`\`JSON\n${MAP}\n\`\`\`\`\n\nRun:\n\n\`\`\`sh\nnpm start\n\`\`\`\n`,
  `/*\n\`\`\`\n{}\n\`\`\`\n*/\n${MAP}`,
])("fenced map %# is the same map", (text) => {
  expect(loadCleanly(text)).toEqual(loadCleanly(MAP));
});

test("a problem inside a fence has its line in the file", () => {
  const typo = MAP.replace('"to": "hall"', '"to": "hal"');
  const [bare] = loadMap(typo).diagnostics;
  expect(loadMap(`Look:\n\`\`\`json\n${typo}\n\`\`\``).diagnostics).toMatchObject([
    { code: "unknown-room", line: bare.line + 2, column: bare.column },
  ]);
});

test("of several fences the longest is read, with a warning", () => {
  expect(loadMap(`\`\`\`\n{"id": "a"}\n\`\`\`\n\`\`\`\n${MAP}\n\`\`\``)).toMatchObject({
    map: loadCleanly(MAP),
    diagnostics: [{ severity: "warning", code: "several-blocks" }],
  });
});
