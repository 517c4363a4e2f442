/** What the editor adds to CodeMirror: its look, a faulty line's mark, Tab and outside changes. */

import { indentLess, indentMore } from "@codemirror/commands";
import { syntaxHighlighting } from "@codemirror/language";
import {
  type Extension,
  StateEffect,
  StateField,
  Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { differenceOf } from "./difference.ts";

/** Reading longer code for slips and suggestions would hold up the typing. */
export const LONGEST_HELPED = 100_000;

/** The editor's colours are the page's own, so they follow the theme by themselves. */
export const tint = (colour: string, percent: number): string =>
  `rgb(var(--${colour}-rgb) / ${percent}%)`;

const highlighter = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: tags.comment, class: "comment" },
  { tag: tags.string, class: "text" },
  { tag: [tags.number, tags.atom, tags.bool], class: "value" },
  { tag: tags.definition(tags.variableName), class: "name" },
  { tag: tags.typeName, class: "type" },
]);

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--code)", lineHeight: "1.5", overscrollBehavior: "contain" },
  "&.cm-editor .cm-content": { caretColor: "var(--ink)" },
  "&.cm-editor .cm-gutters": {
    border: "none",
    borderRight: `2px solid ${tint("red", 45)}`,
    background: "var(--card)",
    color: "var(--soft-ink)",
  },
  "&.cm-focused .cm-matchingBracket": { background: tint("blue", 25) },
  ".keyword": { color: "var(--violet)", fontWeight: "700" },
  ".comment": { color: "var(--green)" },
  ".text, .value": { color: "var(--red)" },
  ".name": { color: "var(--blue)" },
  ".type": { color: "var(--violet)", fontStyle: "italic" },
  ".cm-line[data-problem], .cm-line[data-slip]": {
    background: tint("red", 8),
    boxShadow: "inset 4px 0 var(--red)",
  },
  ".cm-line[data-slip]::after": { content: "attr(data-slip)" },
  ".cm-line[data-problem]::after": { content: "attr(data-problem)" },
  ".cm-line[data-problem]::after, .cm-line[data-slip]::after": {
    display: "block",
    padding: "2px 0 4px",
    font: '800 0.85rem/1.3 "Nunito", sans-serif',
  },
});

export const look: Extension = [theme, syntaxHighlighting(highlighter), EditorView.lineWrapping];

export interface Mark {
  readonly line: number;
  readonly reason: string;
}

export const setMark = StateEffect.define<Mark | null>();

/** Marks the line at fault, with the reason under it, until the code is next changed. */
export const problemMark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(setMark));
    if (!effect) return docChanged ? Decoration.none : marks;

    const mark: Mark | null = effect.value;
    if (!mark) return Decoration.none;
    const decoration = Decoration.line({ attributes: { "data-problem": mark.reason } });
    return Decoration.set(decoration.range(newDoc.line(mark.line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Tab indents after a key or a click in the code. Before that, or after Esc, it moves the focus. */
export function smartTab(): Extension {
  let isEditing = false;

  return [
    EditorView.domEventObservers({
      keydown({ key }) {
        if (key !== "Tab" && key !== "Shift") isEditing = key !== "Escape";
      },
      mouseup() {
        isEditing = true;
      },
      blur() {
        isEditing = false;
      },
    }),
    keymap.of([
      {
        key: "Tab",
        run: (view) => isEditing && indentMore(view),
        shift: (view) => isEditing && indentLess(view),
      },
    ]),
  ];
}

/**
 * Turns `before` into `after` without a step to undo. It touches only the part that differs, so
 * the cursor stays in place and the edits around that part can still be undone.
 */
export function outsideChange(before: string, after: string): TransactionSpec {
  return {
    changes: differenceOf(before, after),
    annotations: Transaction.addToHistory.of(false),
  };
}
