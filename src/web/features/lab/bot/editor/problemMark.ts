/** Marks the line at fault, with the reason under it, until the code is next changed. */
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export interface Mark {
  readonly line: number;
  readonly reason: string;
}

export const setMark = StateEffect.define<Mark | null>();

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
