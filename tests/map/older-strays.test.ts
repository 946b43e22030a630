import { expect, test } from "vitest";
import { loadMap } from "../../src/map/load.ts";

const HALL = {
  rooms: [{ id: "office" }, { id: "hall" }],
  links: [{ from: "hall", to: "office" }],
  animatronics: [],
};
const load = (fields: object) => loadMap(JSON.stringify({ ...HALL, ...fields }));

test.each([
  { music: [] },
  { music: "" },
  { ambience: true },
  { credits: { art: "me" } },
  { credits: [{ name: "me" }] },
  { ending: ["good", "bad"] },
  { id: { major: 1 } },
  { decor: "spooky" },
  { rooms: [{ id: "office" }, { id: "hall", picture: { url: "hall.png" } }] },
])("a map that used a newer field's name for %j opens, with a warning", (fields) => {
  const { map, diagnostics } = load(fields);
  expect(diagnostics).toMatchObject([{ severity: "warning", code: "unknown-field" }]);
  expect(map).toEqual(load({}).map);
});

test("a mistyped decor is told the right word, and a mistake inside a real field is an error", () => {
  expect(load({ decor: "showbot" }).diagnostics[0].hint).toContain('"showboat"');
  expect(load({ music: { file: "a.ogg", volume: 7 } }).map).toBeNull();
});
