/** A copy of the list with one item replaced. Chrome 109 does not have the arrays' own `with`. */
export function withItem<Item>(list: readonly Item[], index: number, item: Item): Item[] {
  const copy = [...list];
  copy[index] = item;
  return copy;
}
