import { expect, test } from "vitest";
import { generateMap } from "../../src/map/generate.ts";
import { loadMap } from "../../src/map/load.ts";
import { toMapFile } from "../../src/map/map-file.ts";
import { mapFrom, SHIPPED_NAMES, shippedText } from "../bots/shipped.ts";
import { EVERY_FIELD, shortMap } from "./samples.ts";

test.each([
  ...SHIPPED_NAMES.map((name) => [name, shippedText(name)]),
  ["a map with every field", EVERY_FIELD],
  ["a map with none to spare", shortMap()],
  ["a generated map", generateMap({ seed: 4, rooms: 60 })],
  ["a map with an odd id", shippedText("pizzeria").replaceAll('"foxy"', '"__proto__"')],
])("%s, written in its file's shape, loads as the same map", (_, text) => {
  const { map, diagnostics } = loadMap(text);
  const again = loadMap(JSON.stringify(toMapFile(map!)));
  expect(again.map).toStrictEqual(map);
  expect(again.diagnostics.map(({ code }) => code)).toEqual(diagnostics.map(({ code }) => code));
});

test("the defaults are filled in, under the file's own names", () => {
  const file = toMapFile(
    mapFrom(`{
      "rooms": [{"id": "west-hall"}, {"id": "office"}],
      "links": [{"from": "west-hall", "to": "office"}],
      "animatronics": [{"id": "bonnie", "start": "west-hall", "behavior": "wanderer"}]
    }`),
  );
  expect(file).toMatchObject({
    office: "office",
    rules: { hourSeconds: [60, 60, 60, 60, 60, 60], drainPerBar: 0.135 },
    rooms: [{ name: "West Hall", camera: "1" }, { camera: false }],
    links: [{ door: "left", cost: 1, oneWay: false }],
    animatronics: [{ name: "Bonnie", everySeconds: 5 }],
  });
  expect(file.nights![1].levels).toEqual({ bonnie: [6, 6, 6, 6, 6, 6] });
  expect(JSON.stringify(file)).not.toMatch(/null|settings/);
});
