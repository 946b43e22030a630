/** CodeMirror on the map's text. It keeps no history of its own: the editor's serves for all. */
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { diagnosticCount, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { itemAtOffset } from "../../model/items.ts";
import { IdFollower } from "../../model/typed-ids.ts";
import {
  applyShownSplices,
  fileOffset,
  shownOffset,
  shownText,
} from "../../../json/edit/line-ends.ts";
import { applySplices, type Splice, spliceBetween } from "../../../json/edit/splice.ts";
import type { MapEditor } from "../map-editor.ts";
import { mapLanguage } from "./language.ts";

/** More would only slow the typing. The list of problems has the rest. */
const MOST_UNDERLINES = 100;

const fromEditor = Annotation.define<true>();

function write(editor: MapEditor, ids: IdFollower, update: ViewUpdate): void {
  const splices: Splice[] = [];
  update.changes.iterChanges((from, to, _, __, inserted) => {
    splices.push({ from, to, insert: inserted.toString() });
  });
  const typed = applyShownSplices(editor.text, splices);
  const references = ids.follow(editor.text, typed);
  if (references.length > 0) {
    const changes = references.map(({ from, to, insert }) => ({
      from: shownOffset(typed, from),
      to: shownOffset(typed, to),
      insert: shownText(insert),
    }));
    update.view.dispatch({ changes, annotations: fromEditor.of(true) });
  }
  editor.write(applySplices(typed, references), "typing");
}

function passOn(editor: MapEditor, ids: IdFollower, update: ViewUpdate): void {
  if (update.transactions.some((transaction) => transaction.annotation(fromEditor))) return;
  if (update.docChanged) write(editor, ids, update);
  const { sheet } = editor.reading.value;
  if (!update.selectionSet || !sheet) return;
  editor.selection.value = itemAtOffset(
    sheet,
    fileOffset(editor.text, update.view.state.selection.main.head),
  );
}

function extensions(editor: MapEditor): Extension {
  const ids = new IdFollower();
  return [
    mapLanguage,
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({ icons: false }),
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
    ]),
    EditorView.lineWrapping,
    EditorView.darkTheme.of(true),
    EditorView.contentAttributes.of({ "aria-label": "The map's text", tabindex: "0" }),
    EditorView.updateListener.of((update) => passOn(editor, ids, update)),
  ];
}

function catchUp(view: EditorView, editor: MapEditor): void {
  const { text, diagnostics } = editor.reading.value;
  const [shown, wanted] = [view.state.doc.toString(), shownText(text)];
  if (shown !== wanted) {
    const changes = spliceBetween(shown, wanted);
    const selection = { anchor: changes.from + changes.insert.length };
    view.dispatch({ changes, selection, scrollIntoView: true, annotations: fromEditor.of(true) });
  }
  if (diagnostics.length === 0 && diagnosticCount(view.state) === 0) return;
  const underlines = diagnostics.slice(0, MOST_UNDERLINES).map((diagnostic) => ({
    severity: diagnostic.severity,
    message: diagnostic.message,
    from: shownOffset(text, diagnostic.offset),
    to: shownOffset(text, diagnostic.offset + diagnostic.length),
  }));
  view.dispatch(setDiagnostics(view.state, underlines));
}

function showSpotlight(view: EditorView, editor: MapEditor): void {
  const spot = editor.spotlight.value;
  if (!spot) return;
  const anchor = shownOffset(editor.text, spot.offset);
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    annotations: fromEditor.of(true),
  });
  if (spot.focus) view.focus();
  editor.spotlight.value = null;
}

export function TextTab({ editor }: { editor: MapEditor }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  useLayoutEffect(() => {
    const parent = element.current as HTMLElement;
    view.current = new EditorView({
      parent,
      doc: shownText(editor.text),
      extensions: extensions(editor),
    });
    return () => view.current?.destroy();
  }, [editor]);
  useLayoutEffect(() => catchUp(view.current as EditorView, editor), [editor.reading.value]);
  useLayoutEffect(
    () => showSpotlight(view.current as EditorView, editor),
    [editor.spotlight.value],
  );
  return <div class="ed-text" ref={element} />;
}
