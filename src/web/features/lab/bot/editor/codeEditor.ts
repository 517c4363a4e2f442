/** The code editor, built on CodeMirror. */
import {
  history,
  historyKeymap,
  isolateHistory,
  redo,
  redoDepth,
  standardKeymap,
  toggleComment,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { bracketMatching, indentOnInput, StreamLanguage } from "@codemirror/language";
import { typescript } from "@codemirror/legacy-modes/mode/javascript";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { signal } from "@preact/signals";
import { completion } from "./completion.ts";
import { look, type Mark, outsideChange, problemMark, setMark, smartTab } from "./extensions.ts";
import { liveSyntax, replacePasted } from "./liveSyntax.ts";
import { signRow } from "./signRow.ts";
import type { Vocabulary } from "./suggestions.ts";

export interface EditorOptions {
  /** What a screen reader calls the editor. */
  label(): string;
  /** Asked before each change. */
  accepts(code: string): boolean;
  onChange(code: string): void;
  onRun(): void;
  /** What to suggest while typing, in the page's language. Without it nothing is suggested. */
  readonly vocabulary?: () => Vocabulary;
}

/** Chromium would give the new text an inline style, which the page's security policy refuses. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
}

export class CodeEditor {
  /** It can leave the page and come back, with its history. */
  readonly element = document.createElement("div");
  readonly canUndo = signal(false);
  readonly canRedo = signal(false);
  readonly #view: EditorView;

  constructor(code: string, options: EditorOptions) {
    // A shadow root keeps the page's styles and the editor's apart.
    const root = this.element.attachShadow({ mode: "open" });
    const extensions = this.#extensions(options);
    this.#view = new EditorView({ doc: code, root, parent: root, extensions });
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  /** It is one step to undo. */
  replace(code: string): void {
    this.#view.dispatch({
      changes: { from: 0, to: this.#view.state.doc.length, insert: code },
      selection: { anchor: 0 },
      annotations: isolateHistory.of("full"),
      scrollIntoView: true,
    });
  }

  /** Shows a change that was made elsewhere, as in another tab. Undo leaves that change alone. */
  follow(code: string): void {
    this.#view.dispatch(outsideChange(this.code, code));
  }

  /** Replaces curly quotes and other characters from a document, as one step to undo. */
  replacePasted(): void {
    replacePasted(this.#view);
  }

  mark(mark: Mark | null): void {
    this.#view.dispatch({ effects: setMark.of(mark) });
    if (mark) this.#view.dispatch({ effects: this.#scrollTo(mark.line) });
  }

  goTo(line: number): void {
    this.#view.dispatch({
      selection: { anchor: this.#endOf(line) },
      effects: this.#scrollTo(line),
    });
    this.#view.focus();
  }

  undo(): void {
    undo(this.#view);
  }

  redo(): void {
    redo(this.#view);
  }

  destroy(): void {
    this.#view.destroy();
  }

  #endOf(line: number): number {
    const { doc } = this.#view.state;
    return doc.line(Math.min(line, doc.lines)).to;
  }

  #scrollTo(line: number): ReturnType<typeof EditorView.scrollIntoView> {
    return EditorView.scrollIntoView(this.#endOf(line), { y: "center" });
  }

  #extensions(options: EditorOptions): Extension {
    const run = (): boolean => {
      options.onRun();
      return true;
    };
    return [
      // It colours JavaScript just as well.
      StreamLanguage.define(typescript),
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      look,
      problemMark,
      liveSyntax,
      signRow,
      options.vocabulary ? completion(options.vocabulary) : [],
      smartTab(),
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Mod-/", run: toggleComment },
        // It is saved already, and the browser would offer to save the page.
        { key: "Mod-s", run: () => true },
        ...standardKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of(() => ({ "aria-label": options.label(), tabindex: "0" })),
      EditorView.domEventHandlers({
        beforeinput: typeOverSelection,
        // A dropped file is imported by the page, and must not also be pasted here.
        drop: ({ dataTransfer }) => !!dataTransfer?.files.length,
      }),
      EditorState.changeFilter.of(
        ({ docChanged, newDoc }) => !docChanged || options.accepts(newDoc.toString()),
      ),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        this.canUndo.value = undoDepth(state) > 0;
        this.canRedo.value = redoDepth(state) > 0;
        options.onChange(this.code);
      }),
    ];
  }
}
