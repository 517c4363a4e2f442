/** As much of a browser as unit tests need, in place before the modules that read it are imported. */
export const entries = new Map<string, string>();

const methods = {
  getItem: (key: string): string | null => entries.get(key) ?? null,
  setItem: (key: string, text: string): unknown => entries.set(key, text),
  removeItem: (key: string): unknown => entries.delete(key),
  clear: (): void => entries.clear(),
};

/** As in a browser, `Object.keys` lists the entries. */
const localStorage = new Proxy(methods, {
  ownKeys: () => [...entries.keys()],
  getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true, writable: true }),
});

const addEventListener = (): void => {};
Object.assign(globalThis, {
  addEventListener,
  localStorage,
  matchMedia: () => ({ matches: false, addEventListener }),
});
// Node has one of its own from version 21.
globalThis.navigator ??= { languages: ["en"] };
