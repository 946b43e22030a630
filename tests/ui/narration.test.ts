import { expect, test } from "vitest";
import { Night } from "../../src/night/night.ts";
import { narrate } from "../../src/ui/hud/narration.ts";
import { pizzeria } from "../pizzeria.ts";
import { FIRST_TOOLS } from "../tool-ui/screens.ts";

test("a screen reader hears each change once", () => {
  const night = new Night(pizzeria);
  const after = (change) => {
    const before = night.view();
    change();
    return narrate(pizzeria, before, night.view(), FIRST_TOOLS);
  };
  expect(after(() => night.send({ type: "door", door: "left", shut: true }))).toEqual([
    "Left door shut",
  ]);
  expect(after(() => night.send({ type: "light", door: "right", on: true }))).toEqual([
    "Right light: nobody",
  ]);
  expect(after(() => night.send({ type: "monitor", up: true }))).toEqual([
    "Show Stage: Freddy and Bonnie and Chica",
  ]);
  expect(after(() => night.tick())).toEqual([]);
});
