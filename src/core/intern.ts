/**
 * The same text, as the one copy that is kept of every property's name. Two such strings compare by
 * address, where one read from a file is compared letter by letter.
 */
export function intern<Text extends string>(text: Text): Text {
  return Object.keys({ __proto__: null, [text]: 0 })[0] as Text;
}
