/**
 * The oldest browsers that the arcade supports. Chrome 109 and Firefox 115 are the last for
 * Windows 7. `src/web/support.css` turns away anything older.
 */
export const OLDEST_BROWSERS = { chrome: 109, firefox: 115, safari: 16, ios: 16 };

/** For every build that a browser runs: newer syntax in scripts and styles is rewritten. */
export const BUILD_TARGET = Object.entries(OLDEST_BROWSERS).map(
  ([name, version]) => name + version,
);
