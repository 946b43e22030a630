/** Mixes the bits of a 32-bit number (the MurmurHash3 finalizer). */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** 32 bits of a text (FNV-1a, scrambled). Integer math only, so every engine agrees. */
export function hashText(text: string, basis = 0x811c9dc5): number {
  let bits = basis;
  for (let i = 0; i < text.length; i++) bits = Math.imul(bits ^ text.charCodeAt(i), 0x01000193);
  return scramble(bits);
}

/** Sixteen hex digits that stand for a JSON value. It tells states apart; it is not for secrets. */
export function digest(value: unknown): string {
  const text = JSON.stringify(value);
  const hex = (bits: number): string => (bits >>> 0).toString(16).padStart(8, "0");
  return hex(hashText(text)) + hex(hashText(text, 0x9e3779b9));
}
