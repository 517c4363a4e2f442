/** Union–find over the numbers below `size`. */
export class DisjointSets {
  readonly #parents: Int16Array;

  constructor(size: number) {
    this.#parents = new Int16Array(size);
    for (let item = 0; item < size; item++) this.#parents[item] = item;
  }

  find(item: number): number {
    const parents = this.#parents;
    let root = item;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }

  /** Says false if the two were joined already. */
  join(one: number, other: number): boolean {
    const root = this.find(one);
    const otherRoot = this.find(other);
    this.#parents[root] = otherRoot;
    return root !== otherRoot;
  }
}
