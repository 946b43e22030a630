/** JSON with comments, which CodeMirror's own JSON grammar rejects. */
import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import {
  HighlightStyle,
  StreamLanguage,
  type StringStream,
  syntaxHighlighting,
} from "@codemirror/language";
import type { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { suggestionsAt } from "../../model/completion.ts";

interface Scan {
  inComment: boolean;
}

function token(stream: StringStream, scan: Scan): string | null {
  if (scan.inComment || stream.match("/*")) {
    scan.inComment = !stream.match(/^.*?\*\//);
    if (scan.inComment) stream.skipToEnd();
    return "comment";
  }
  if (stream.match(/^\/\/.*/)) return "comment";
  if (stream.match(/^"(?:[^"\\]|\\.)*"?/)) {
    return stream.match(/^\s*:/, false) ? "propertyName" : "string";
  }
  if (stream.match(/^(?:-?\d[\d.eE+-]*|true|false|null)/)) return "number";
  stream.next();
  return null;
}

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const line = state.doc.lineAt(pos);
  const before = line.text.slice(0, pos - line.from);
  const unclosed = before.replace(/^(?:[^"]|"(?:[^"\\]|\\.)*")*/, "");
  const begun = unclosed || (/\w*$/.exec(before)?.[0] ?? "");
  if (begun === "" && !explicit) return null;
  const after = line.text.slice(pos - line.from);
  const rest = /^[^",:{}[\]]*"/.exec(unclosed ? after : "")?.[0] ?? "";
  const hasColon = /^\s*:/.test(after.slice(rest.length));
  const options = suggestionsAt(state.doc.toString(), pos).map(({ label, isKey, help }) => ({
    label,
    info: help,
    apply(view: EditorView, _: unknown, from: number, to: number): void {
      const insert = isKey && !hasColon ? `${label}: ` : label;
      const changes = { from, to: to + rest.length, insert };
      view.dispatch({
        changes,
        selection: { anchor: from + insert.length },
        userEvent: "input.complete",
      });
    },
  }));
  return { from: pos - begun.length, options };
}

export const mapLanguage = [
  StreamLanguage.define<Scan>({
    startState: () => ({ inComment: false }),
    token,
    languageData: {
      autocomplete: complete,
      commentTokens: { line: "//" },
      closeBrackets: { brackets: ["[", "{", '"'] },
    },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: "var(--ink)" },
      { tag: tags.string, color: "var(--phosphor)" },
      { tag: tags.number, color: "var(--amber)" },
      { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
    ]),
  ),
];
