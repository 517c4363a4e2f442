/** A browser's storage for unit tests, in place before the modules that read it are imported. */
export const entries = new Map<string, string>();

Object.assign(globalThis, {
  addEventListener: (): void => {},
  localStorage: {
    getItem: (key: string): string | null => entries.get(key) ?? null,
    setItem: (key: string, text: string): unknown => entries.set(key, text),
    removeItem: (key: string): unknown => entries.delete(key),
  },
});
