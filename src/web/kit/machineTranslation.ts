/**
 * A browser that translates the page swaps its text nodes for nodes of its own. Preact goes on
 * writing to the old ones, so a score would stop changing. Whenever Preact changes something in
 * such an element, this puts Preact's nodes back, and the browser translates them again.
 */
import { options, type VNode } from "preact";

/** The links that Preact keeps in a virtual node, under the names of its published build. */
interface Rendered {
  readonly type: VNode["type"] | null;
  /** Its node in the page. */
  readonly __e: ChildNode | null;
  /** Its children. */
  readonly __k: readonly (Rendered | null)[] | null;
  /** Its parent. */
  readonly __: Rendered | null;
}

/** What each node in the page was last drawn from. */
const sources = new WeakMap<Node, Rendered>();
/** The nodes that the present render has made. */
const added: Node[] = [];

export function surviveMachineTranslation(): void {
  // An observer also hears of signals, which write to their text nodes with no render.
  const texts = new MutationObserver((records) => {
    for (const { target } of records) restoreIfSwapped(homeOf(sources.get(target)));
  });

  const { diffed, unmount } = options;
  options.diffed = (vnode) => {
    const source = vnode as unknown as Rendered;
    const node = nodeOf(source);
    if (node && !sources.has(node)) {
      if (node instanceof Text) texts.observe(node, { characterData: true });
      if (added.length === 0) queueMicrotask(checkAdded);
      added.push(node);
    }
    if (node) sources.set(node, source);
    diffed?.(vnode);
  };

  options.unmount = (vnode) => {
    const source = vnode as unknown as Rendered;
    const [node, home] = [nodeOf(source), homeOf(source)];
    // The translation of a removed node would stay on show.
    if (node && home && !node.isConnected) queueMicrotask(() => restore(home));
    unmount?.(vnode);
  };
}

/** Among swapped nodes, Preact cannot find the place for a new one. */
function checkAdded(): void {
  const elements = new Set(added.splice(0).map((node) => node.parentNode));
  for (const element of elements) restoreIfSwapped(element);
}

/** A component has no node of its own. */
function nodeOf(source: Rendered): ChildNode | null {
  return typeof source.type === "function" ? null : source.__e;
}

/** The element that Preact put it in. */
function homeOf(source: Rendered | undefined): Node | null {
  const parent = source?.__;
  if (!parent) return null;
  return typeof parent.type === "function" ? homeOf(parent) : parent.__e;
}

function childrenOf(source: Rendered | undefined): ChildNode[] {
  return (source?.__k ?? []).flatMap((child) => {
    if (typeof child?.type === "function") return childrenOf(child);
    return child?.__e ?? [];
  });
}

function restoreIfSwapped(element: Node | null): void {
  if (!element) return;
  if (childrenOf(sources.get(element)).some((node) => !node.isConnected)) restore(element);
}

/** Nodes that are still in place are not moved, so that a button keeps its focus. */
function restore(element: Node): void {
  const source = sources.get(element);
  if (!source?.__e) return;

  const own = childrenOf(source);
  for (const node of [...element.childNodes]) {
    if (!own.includes(node)) node.remove();
  }
  for (const [index, node] of own.entries()) {
    const present = element.childNodes[index] ?? null;
    if (present !== node) element.insertBefore(node, present);
  }

  // To reorder a sentence, a translator may also swap elements inside it, such as a <strong>.
  if (!element.isConnected) restoreIfSwapped(homeOf(source));
}
