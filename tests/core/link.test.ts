import fc from "fast-check";
import { expect, test } from "vitest";
import { LinkError, packLink, unpackLink } from "../../src/core/link.ts";
import { pizzeriaText } from "../pizzeria.ts";

const LIMIT = 2 * 1024 * 1024;

test("any text comes back from its link unchanged", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: "binary" }),
      (text) => unpackLink(packLink(text), LIMIT) === text,
    ),
  );
  expect(unpackLink(packLink("\uFEFF{}\r\n"), LIMIT)).toBe("\uFEFF{}\r\n");
});

test("a link needs no escaping in an address", () => {
  expect(packLink(pizzeriaText)).toMatch(/^1\.[0-9a-f]{8}\.[\w-]+$/);
});

test("a link that mail has wrapped, or that ends a sentence, still opens", () => {
  const wrapped = packLink(pizzeriaText).replace(/.{70}/g, "$&%0A");
  expect(unpackLink(`${wrapped}).`, LIMIT)).toBe(pizzeriaText);
});

test("a link cut off anywhere, or with a letter changed, is refused", () => {
  const link = packLink(pizzeriaText);
  fc.assert(
    fc.property(fc.nat(link.length - 1), (at) => {
      const changed = link.slice(0, at) + (link[at] === "a" ? "b" : "a") + link.slice(at + 1);
      expect(() => unpackLink(link.slice(0, at), LIMIT)).toThrow(/cut off or damaged/);
      expect(() => unpackLink(changed, LIMIT)).toThrow(LinkError);
    }),
  );
});

test("a link that unpacks past the limit names the limit", () => {
  expect(() => unpackLink(packLink(" ".repeat(3 * LIMIT)), LIMIT)).toThrow(/limit of 2 MB/);
});

test("a link from a newer version says so", () => {
  expect(() => unpackLink("2.00000000.AAAA", LIMIT)).toThrow(/newer version/);
});
