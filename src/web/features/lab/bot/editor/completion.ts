/**
 * The list of suggestions. Nothing in it is chosen at first, so Enter still starts a new line.
 * Tab takes the first; the arrows and Enter, or a tap, take any.
 */
import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, tooltips } from "@codemirror/view";
import { editorMessages } from "../../../../../messages/lab/editor.ts";
import { LONGEST_HELPED, tint } from "./extensions.ts";
import { importOf, suggest, type Vocabulary } from "./suggestions.ts";

const theme = EditorView.theme({
  ".cm-tooltip.cm-tooltip-autocomplete": {
    overflow: "hidden",
    border: "2px solid var(--ink)",
    borderRadius: "9px",
    background: "var(--card)",
    color: "var(--ink)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    width: "min(26rem, 78vw)",
    minWidth: "0",
    maxHeight: "15rem",
    fontFamily: "var(--code)",
    whiteSpace: "normal",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "6px 8px" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
    background: tint("blue", 14),
    boxShadow: "inset 4px 0 var(--blue)",
    color: "var(--ink)",
  },
  ".cm-completionLabel": { fontWeight: "700" },
  ".cm-completionDetail": {
    display: "block",
    margin: "2px 0 0",
    font: '600 0.8rem/1.3 "Nunito", sans-serif',
  },
});

function applyHelper(view: EditorView, { label }: Completion, from: number, to: number): void {
  const imported = importOf(label, view.state.doc.toString(), to);
  const changes = view.state.changes([imported ?? [], { from, to, insert: label }]);
  view.dispatch({
    changes,
    selection: { anchor: changes.mapPos(to, 1) },
    userEvent: "input.complete",
  });
}

function takeChosenOrFirst(view: EditorView): boolean {
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

export function completion(vocabulary: () => Vocabulary): Extension {
  function source(context: CompletionContext): CompletionResult | null {
    if (context.state.doc.length > LONGEST_HELPED) return null;
    const word = context.matchBefore(/[\w$]*/)?.text ?? "";
    const from = context.pos - word.length;
    const options = suggest(context.state.sliceDoc(0, from), word, vocabulary()).map(
      ({ name, meaning, isHelper }) => ({
        label: name,
        detail: meaning.replaceAll("`", ""),
        apply: isHelper ? applyHelper : undefined,
      }),
    );
    if (options.length === 0) return null;
    // Narrowing the list at once keeps a quick Tab from meeting a list that is out of date.
    return { from, options, filter: false, update: (_old, _from, _to, next) => source(next) };
  }

  return [
    theme,
    autocompletion({
      override: [source],
      selectOnOpen: false,
      icons: false,
      activateOnTypingDelay: 0,
      interactionDelay: 0,
    }),
    keymap.of([{ key: "Tab", run: takeChosenOrFirst }]),
    // The list covers neither the row of signs nor the keyboard.
    tooltips({ tooltipSpace: (view) => view.scrollDOM.getBoundingClientRect() }),
    EditorState.phrases.of({
      get Completions(): string {
        return editorMessages[vocabulary().language].suggestions;
      },
    }),
  ];
}
