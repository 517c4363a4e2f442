/** On a touch screen, a row of the signs that its keyboard hides, kept just above that keyboard. */
import type { Extension } from "@codemirror/state";
import { EditorView, type Panel, showPanel } from "@codemirror/view";
import { editorMessages } from "../../../../../messages/lab/editor.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { tint } from "./extensions.ts";

const SIGNS = `( ) { } ; = " . [ ] < > ! && || + - * / % & | , : ? _ ' \``.split(" ");

/** The row and two lines of code, which the editor keeps however high the keyboard is. */
const LEAST_HEIGHT = 96;

const theme = EditorView.theme({
  "&": { boxSizing: "border-box" },
  ".cm-scroller": { minHeight: "0" },
  ".cm-panels.cm-panels-bottom": { position: "static", border: "none", background: "none" },
  ".signs": {
    display: "none",
    overflowX: "auto",
    overscrollBehavior: "contain",
    borderTop: `2px solid ${tint("soft-ink", 45)}`,
  },
  ".signs button": {
    flex: "1 0 40px",
    height: "44px",
    padding: "0",
    border: "none",
    borderRight: `1px solid ${tint("soft-ink", 30)}`,
    background: tint("soft-ink", 10),
    color: "var(--ink)",
    font: "700 1.1rem var(--code)",
    fontVariantLigatures: "none",
    touchAction: "manipulation",
  },
  ".signs button:active": { background: tint("blue", 30) },
  "@media (pointer: coarse)": { ".signs": { display: "flex" } },
});

function signButton(view: EditorView, sign: string): HTMLElement {
  const button = document.createElement("button");
  button.textContent = sign;
  button.tabIndex = -1;
  button.onclick = () => {
    view.focus();
    view.dispatch(view.state.replaceSelection(sign), {
      userEvent: "input.type",
      scrollIntoView: true,
    });
  };
  return button;
}

/** A phone's keyboard lies over the page without making it shorter, so the editor gives way itself. */
function avoidKeyboard(view: EditorView, visible: VisualViewport): void {
  const { bottom, height } = view.dom.getBoundingClientRect();
  const covered = Math.min(bottom - visible.offsetTop - visible.height, height - LEAST_HEIGHT);
  const isTyping = view.hasFocus && matchMedia("(pointer: coarse)").matches;
  const padding = isTyping && covered > 0 ? `${Math.round(covered)}px` : "";
  if (view.dom.style.paddingBottom === padding) return;

  view.dom.style.paddingBottom = padding;
  if (padding)
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head) });
}

function createRow(view: EditorView): Panel {
  const dom = document.createElement("div");
  dom.className = "signs";
  dom.tabIndex = 0;
  dom.setAttribute("role", "group");
  dom.setAttribute("aria-label", inLanguage(editorMessages).signs);
  dom.append(...SIGNS.map((sign) => signButton(view, sign)));
  // If the code lost the focus, the keyboard would close.
  dom.onmousedown = (event) => event.preventDefault();

  const stop = new AbortController();
  const visible = window.visualViewport;
  for (const type of ["resize", "scroll"]) {
    visible?.addEventListener(type, () => avoidKeyboard(view, visible), { signal: stop.signal });
  }
  return { dom, destroy: () => stop.abort() };
}

export const signRow: Extension = [theme, showPanel.of(createRow)];
