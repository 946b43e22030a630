const TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let bits = byte;
  for (let turn = 0; turn < 8; turn++) bits = bits & 1 ? 0xedb88320 ^ (bits >>> 1) : bits >>> 1;
  return bits;
});

/** The checksum of zip and PNG. */
export function crc32(bytes: Uint8Array): number {
  let bits = -1;
  for (let at = 0; at < bytes.length; at++) bits = TABLE[(bits ^ bytes[at]) & 0xff] ^ (bits >>> 8);
  return ~bits >>> 0;
}
