/** Marks a syntax slip while the code is typed, once the typist has had time to finish. */
import { completionStatus } from "@codemirror/autocomplete";
import { isolateHistory } from "@codemirror/commands";
import { type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from "@codemirror/view";
import { findPasted } from "../../../../../botCode/pasted.ts";
import {
  findArrowInCondition,
  findSyntaxProblem,
  isFromDocument,
  type SyntaxProblem,
} from "../../../../../botCode/syntaxProblem.ts";
import { editorMessages } from "../../../../../messages/lab/editor.ts";
import { describeSyntaxProblem } from "../../../../../messages/lab/syntax.ts";
import { inLanguage, language } from "../../../../kit/settings.ts";
import { LONGEST_HELPED, tint } from "./extensions.ts";

const PAUSE_MS = 600;
/** The further wait before marking what the next keys may well mend. */
const PATIENCE_MS = 2500;

const theme = EditorView.theme({
  ".slip": { background: tint("red", 14), borderBottom: "2px solid var(--red)" },
  ".replace-pasted": { padding: "4px 6px" },
  ".replace-pasted button": {
    minHeight: "44px",
    padding: "0 12px",
    border: "2px solid var(--ink)",
    borderRadius: "9px",
    background: "var(--card)",
    color: "var(--ink)",
    font: '800 0.85rem "Nunito", sans-serif',
    cursor: "pointer",
  },
});

export function replacePasted(view: EditorView): void {
  view.dispatch({
    changes: findPasted(view.state.doc.toString()),
    annotations: isolateHistory.of("full"),
  });
}

class ReplaceButton extends WidgetType {
  override eq(): boolean {
    return true;
  }

  toDOM(view: EditorView): HTMLElement {
    const row = document.createElement("div");
    row.className = "replace-pasted";
    const button = row.appendChild(document.createElement("button"));
    button.textContent = inLanguage(editorMessages).replacePasted;
    button.onclick = () => {
      replacePasted(view);
      view.focus();
    };
    return row;
  }
}

function marksOf(problem: SyntaxProblem, doc: Text): DecorationSet {
  const line = doc.lineAt(problem.from);
  const reason = describeSyntaxProblem(problem, language.value).replaceAll("`", "");
  const marks = [Decoration.line({ attributes: { "data-slip": reason } }).range(line.from)];
  const to = Math.min(problem.to, line.to);
  if (to > problem.from) marks.push(Decoration.mark({ class: "slip" }).range(problem.from, to));
  if (isFromDocument(problem)) {
    marks.push(
      Decoration.widget({ widget: new ReplaceButton(), block: true, side: 1 }).range(line.to),
    );
  }
  return Decoration.set(marks, true);
}

const showProblem = StateEffect.define<SyntaxProblem | null>();

/** A mark goes at once if its own line is edited, and else stays until the next check. */
const shownMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, startState, newDoc }) {
    const effect = effects.find((each) => each.is(showProblem));
    if (effect) return effect.value ? marksOf(effect.value, newDoc) : Decoration.none;
    if (marks.size === 0) return marks;

    const line = startState.doc.lineAt(marks.iter().from);
    return changes.touchesRange(line.from, line.to) ? Decoration.none : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

class Checker {
  readonly #view: EditorView;
  #timer = 0;
  #wasTyped = false;

  constructor(view: EditorView) {
    this.#view = view;
    this.#after(PAUSE_MS, () => this.#check());
  }

  update({ docChanged, transactions }: ViewUpdate): void {
    if (!docChanged) return;
    this.#wasTyped = transactions.some(
      (each) =>
        each.isUserEvent("delete") ||
        (each.isUserEvent("input") && !each.isUserEvent("input.paste")),
    );
    this.#after(PAUSE_MS, () => this.#check());
  }

  destroy(): void {
    clearTimeout(this.#timer);
  }

  #after(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, delay);
  }

  #check(): void {
    const { doc } = this.#view.state;
    const code = doc.length > LONGEST_HELPED ? "" : doc.toString();
    const problem = findSyntaxProblem(code) ?? findArrowInCondition(code);
    if (!problem || !this.#wasTyped || isFromDocument(problem)) this.#show(problem);
    else this.#after(PATIENCE_MS, () => this.#show(problem));
  }

  #show(problem: SyntaxProblem | null): void {
    // Someone who is reading the suggestions has not finished the word.
    if (problem && completionStatus(this.#view.state) === "active") {
      this.#after(PAUSE_MS, () => this.#show(problem));
    } else if (problem || this.#view.state.field(shownMarks).size > 0) {
      this.#view.dispatch({ effects: showProblem.of(problem) });
    }
  }
}

export const liveSyntax: Extension = [theme, shownMarks, ViewPlugin.fromClass(Checker)];
