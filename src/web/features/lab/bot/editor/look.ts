/** The editor's colours are the page's own, so they follow the theme by themselves. */
import { syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";

const tint = (colour: string, percent: number): string => `rgb(var(--${colour}-rgb) / ${percent}%)`;

const highlighter = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: tags.comment, class: "comment" },
  { tag: tags.string, class: "text" },
  { tag: [tags.number, tags.atom, tags.bool], class: "value" },
  { tag: tags.definition(tags.variableName), class: "name" },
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
  ".cm-line[data-problem]": { background: tint("red", 8), boxShadow: "inset 4px 0 var(--red)" },
  ".cm-line[data-problem]::after": {
    content: "attr(data-problem)",
    display: "block",
    padding: "2px 0 4px",
    font: '800 0.85rem/1.3 "Nunito", sans-serif',
  },
});

export const look: Extension = [theme, syntaxHighlighting(highlighter), EditorView.lineWrapping];
