/** Lets a trigger show or play one of the maker's own files. */
import type { JSX } from "preact";
import type { FileKind } from "../../../games/formats.ts";
import { nodeAt, setField } from "../../../json/edit/json-edit.ts";
import { plainValue } from "../../../json/json-node.ts";
import { asText } from "../../../json/scalars.ts";
import { EditError, type Sheet } from "../../model/sheet.ts";
import type { Clause } from "../../model/triggers.ts";
import type { FormProps } from "../forms/field.tsx";
import { IconButton } from "../icon.tsx";
import { Sources } from "./file-field.tsx";
import { takeFile } from "./intake.ts";
import { useUrl } from "./stills.tsx";

const KINDS: Record<string, FileKind> = { picture: "picture", ending: "picture", sound: "sound" };

/** Nothing, for a clause that takes no file. */
export function ClauseFile({
  editor,
  sheet,
  clause,
}: FormProps & { clause: Clause }): JSX.Element | null {
  const isEnding = clause.name === "ending";
  const path = isEnding ? [...clause.path, "picture"] : clause.path;
  const kind = clause.half === "then" ? KINDS[clause.name] : undefined;
  const file = kind && asText(nodeAt(sheet.root, path));
  const url = useUrl(file ? editor.files.bytesOf(file) : undefined);
  if (!kind) return null;

  function put(now: Sheet, taken: string): string {
    const [before, after] = [sheet, now].map(({ root }) => {
      const node = nodeAt(root, clause.path);
      return node && JSON.stringify(plainValue(node));
    });
    if (before !== after) throw new EditError("That action has changed. Add its file again.");
    return setField(now, path, taken);
  }

  return (
    <div class="ed-chips ed-pose ed-clause-file">
      {url &&
        (kind === "sound" ? (
          <audio controls src={url} aria-label={file} />
        ) : (
          <img src={url} alt={file} />
        ))}
      <Sources
        kind={kind}
        filled={url !== undefined}
        name="story"
        onFile={(given) => void takeFile(editor, given, kind, put)}
      />
      {isEnding && file && (
        <IconButton
          icon="remove"
          label={`Remove ${file}`}
          onClick={() => editor.edit((now) => setField(now, path, undefined))}
        />
      )}
    </div>
  );
}
