/**
 * Finds what the oldest supported browsers lack in a built script or style sheet, by MDN's tables.
 * It reads names and not types, so it misses a new method of an element or of another web object.
 */
import { createRequire } from "node:module";
import postcss from "postcss";
import { OLDEST_BROWSERS } from "./targets.ts";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const GLOBALS = { ...api, ...javascript.builtins };

/**
 * @param {any} feature an entry of MDN's tables
 * @returns {boolean}
 */
function isTooNew(feature) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(OLDEST_BROWSERS).some(([browser, oldest]) => {
    const releases = [support[browser === "ios" ? "safari_ios" : browser]].flat();
    return !releases.some(
      (each) =>
        !each.flags && Number.parseFloat(`${each.version_added}`.replace("≤", "")) <= oldest,
    );
  });
}

/** Other objects' new methods, such as `take` or `union`, have names that anybody's class may use. */
const NEW_METHODS = ["Array", "String"].flatMap((owner) =>
  Object.keys(GLOBALS[owner]).filter((name) => isTooNew(GLOBALS[owner][name])),
);

/**
 * @param {string} text
 * @param {RegExp} pattern
 * @param {(...groups: string[]) => boolean} isWanted
 * @returns {string[]}
 */
function matches(text, pattern, isWanted) {
  const wanted = [...text.matchAll(pattern)].filter(([, ...groups]) => isWanted(...groups));
  return wanted.map(([whole]) => whole);
}

/**
 * @param {string} code
 * @returns {string[]}
 */
export function tooNewInScript(code) {
  return [
    ...matches(code, /\(\?<[=!]|\bstatic ?\{|color-mix\(|:has\(/g, () => true),
    ...matches(code, /\.(\w+)\(/g, (name) => NEW_METHODS.includes(name)),
    ...matches(code, /\bnew ([A-Z]\w{3,})/g, (name) => isTooNew(GLOBALS[name])),
    ...matches(code, /\bnavigator\.(\w+)/g, (name) => isTooNew(api.Navigator[name])),
    ...matches(code, /\b([A-Z]\w{2,})\.(\w+)/g, (owner, name) =>
      isTooNew(api[owner]?.[`${name}_static`] ?? javascript.builtins[owner]?.[name]),
    ),
  ];
}

/**
 * @param {string} sheet
 * @returns {string[]}
 */
export function tooNewInStyles(sheet) {
  const { properties, selectors, types } = css;
  /** @type {string[]} */
  const found = [];
  postcss.parse(sheet).walk((node) => {
    if (node.type === "atrule") {
      if (isTooNew(css["at-rules"][node.name])) found.push(`@${node.name}`);
      if (node.name === "media" && /[<>]/.test(node.params)) found.push(`@media ${node.params}`);
    }
    if (node.type === "rule") {
      found.push(...matches(node.selector, /::?(\w[\w-]*)/g, (name) => isTooNew(selectors[name])));
      if (node.selector.includes("&")) found.push("&");
    }
    if (node.type === "decl" && !node.prop.startsWith("-webkit-")) {
      const { prop, value } = node;
      if (isTooNew(properties[prop])) found.push(prop);
      // A phone has no cursor to give a shape to.
      if (prop !== "cursor" && isTooNew(properties[prop]?.[value])) found.push(`${prop}: ${value}`);
      found.push(
        ...matches(value, /([\w-]+)\(/g, (name) => isTooNew(types[name] ?? types.color[name])),
        ...matches(value, /\b[\d.]+([a-z]+)\b/g, (unit) => isTooNew(types.length[unit])),
      );
    }
  });
  return found;
}
