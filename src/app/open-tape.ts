import { MAX_TAPE_BYTES, readTape } from "../replay/tape.ts";
import { bytesOf, pickFile } from "../ui/kit/files.ts";
import { go } from "./flow.ts";

/** Asks for a saved tape, and plays it. Rejects with what is wrong with the file. */
export async function openTape(): Promise<void> {
  const file = await pickFile(".json,.tape,application/json");
  if (!file) return;
  // One byte past the limit is enough for the reader to refuse it.
  go({ type: "review", tape: readTape(await bytesOf(file.slice(0, MAX_TAPE_BYTES + 1))) });
}
