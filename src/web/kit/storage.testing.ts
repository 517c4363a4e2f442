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

const storageListeners: ((event: { key: null }) => void)[] = [];

function addEventListener(type: string, listener: (typeof storageListeners)[number]): void {
  if (type === "storage") storageListeners.push(listener);
}

/** Replaces all that is stored, as another tab might. Every remembered value is read again. */
export function replaceEntries(texts: Iterable<readonly [key: string, text: string]>): void {
  entries.clear();
  for (const [key, text] of texts) entries.set(key, text);
  for (const listener of storageListeners) listener({ key: null });
}

Object.assign(globalThis, {
  addEventListener,
  localStorage,
  matchMedia: () => ({ matches: false, addEventListener }),
});
// Node has one of its own from version 21.
globalThis.navigator ??= { languages: ["en"] };
