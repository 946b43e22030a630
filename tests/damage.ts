/** Seeded ways to spoil a sound file, for the tests that every reader gives a verdict. */
import fc from "fast-check";

const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(
    null,
    undefined,
    "",
    0,
    -1,
    0.001,
    1e6,
    1e300,
    [],
    {},
    [[]],
    [1e6, 1e6],
    [0.001, 0.001],
    true,
    false,
  ),
  fc.constantFrom(
    "hall",
    "booth",
    "duct",
    "a",
    "b",
    "__proto__",
    "left",
    "vent",
    "runner",
    "route",
    "ambusher",
  ),
);

/** A sound file with a few values, at any depth, replaced. */
export function damaged(original: unknown) {
  return fc.array(fc.tuple(fc.nat(), oddValue), { minLength: 1, maxLength: 4 }).map((changes) => {
    const copy = structuredClone(original);
    for (const [pick, value] of changes) {
      const slots: [any, string][] = [];
      const visit = (parent: any) => {
        for (const key of typeof parent === "object" && parent ? Object.keys(parent) : []) {
          slots.push([parent, key]);
          visit(parent[key]);
        }
      };
      visit(copy);
      const [parent, key] = slots[pick % slots.length];
      parent[key] = structuredClone(value);
    }
    return JSON.stringify(copy);
  });
}

/** A sound text with a stretch of it replaced. */
export function mistyped(original: string) {
  const typed = fc.string({ unit: fc.constantFrom(...'{}[]",:/*\\ \n0-e.x'.split("")) });
  return fc
    .tuple(fc.nat(original.length), fc.nat(40), typed)
    .map(([at, cut, text]) => original.slice(0, at) + text + original.slice(at + cut));
}
