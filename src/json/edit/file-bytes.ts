/** A file goes out in the encoding that it came in, so an unchanged one has the same bytes. */
import { strToU8 } from "fflate";
import { decodeText } from "../decode.ts";

export interface TextFile {
  text: string;
  /** Its name, then the bytes of any byte-order mark: "utf-16le 255 254". */
  encoding: string;
}

export const PLAIN = "utf-8";

function toUtf16(text: string, littleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let i = 0; i < text.length; i++) view.setUint16(i * 2, text.charCodeAt(i), littleEndian);
  return new Uint8Array(view.buffer);
}

function toWindows1252(text: string): Uint8Array {
  const upperHalf = decodeText(Uint8Array.from({ length: 128 }, (_, i) => 128 + i)).text;
  return Uint8Array.from(text, (letter) =>
    letter < "\x80" ? letter.charCodeAt(0) : 128 + upperHalf.indexOf(letter),
  );
}

function encode(text: string, name: string): Uint8Array {
  if (name === "windows-1252") return toWindows1252(text);
  return name.startsWith("utf-16") ? toUtf16(text, name === "utf-16le") : strToU8(text);
}

export function fromBytes(bytes: Uint8Array): TextFile {
  const { text, encoding } = decodeText(bytes);
  const mark = bytes.subarray(0, bytes.length - encode(text, encoding).length);
  return { text, encoding: [encoding, ...mark].join(" ") };
}

/** A text that its old encoding can no longer hold becomes UTF-8. */
export function toBytes({ text, encoding }: TextFile): Uint8Array<ArrayBuffer> {
  const [name, ...mark] = encoding.split(" ");
  const body = encode(text, name);
  const bytes = new Uint8Array(mark.length + body.length);
  bytes.set(mark.map(Number));
  bytes.set(body, mark.length);
  return decodeText(bytes).text === text ? bytes : Uint8Array.from(strToU8(text));
}

export function fileNameFor(mapName: string): string {
  const words = mapName.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["map"];
  return `${Array.from(words.join("-")).slice(0, 60).join("")}.json`;
}
