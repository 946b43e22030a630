import { decodeText } from "../json/decode.ts";
import { plainValue } from "../json/json-node.ts";
import { readJson } from "../json/json.ts";
import { checkSave, type Save, SAVE_FORMAT, SaveError } from "./save.ts";

export function looksLikeSave(bytes: Uint8Array): boolean {
  return new RegExp(`"format"\\s*:\\s*"${SAVE_FORMAT}"`).test(decodeText(bytes).text);
}

/**
 * Reads an exported save, in whatever encoding an editor may have left it. Throws a SaveError. With
 * `tell`, a bad setting is reset and told of.
 */
export function importSave(bytes: Uint8Array, tell?: (words: string) => void): Save {
  const report = readJson(bytes);
  if (report.root) return checkSave(plainValue(report.root), tell && { tell });
  const problem = report.diagnostics().find(({ severity }) => severity === "error");
  throw new SaveError(`cannot be read (line ${problem?.line}: ${problem?.message})`);
}
