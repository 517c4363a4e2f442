/** Measures the text on a screen: none may be too small to read, cut short, or off the screen. */
import { expect } from "./arcade.ts";

/** Has the page note the size of all text painted on a canvas. A dot must be one CSS pixel. */
export function watchCanvases(page) {
  return page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      const { a, b } = this.getTransform();
      const size = Number(this.font.match(/([\d.]+)px/)[1]) * Math.hypot(a, b);
      window.paintedText = { ...window.paintedText, [text]: size };
      fillText.call(this, text, ...place);
    };
  });
}

/** Runs in the page. Text that a scroll would bring into sight is not cut. */
function findFaults() {
  const SMALLEST_PX = 12;
  const SLACK_PX = 1.5;
  /** Text for screen readers, a value's one-line summary, and the thumbnail beside a mission's code. */
  const EXEMPT = ".unseen, samp, [data-pane=code] .mission-board";

  function sizeOf(element) {
    const matrix = element.getScreenCTM?.();
    const scale = matrix ? Math.hypot(matrix.a, matrix.b) : 1;
    return Number.parseFloat(getComputedStyle(element).fontSize) * scale;
  }

  function isCut(element, text, axis) {
    const [start, end] = axis === "X" ? ["left", "right"] : ["top", "bottom"];
    // A line's box is taller than its letters.
    const slack = axis === "X" ? SLACK_PX : sizeOf(element) / 3;
    const leaves = (box) => text[start] < box[start] - slack || text[end] > box[end] + slack;

    for (let parent = element; parent !== document.body; parent = parent.parentElement) {
      const style = getComputedStyle(parent);
      const overflow = style[`overflow${axis}`];
      if (overflow === "auto" || overflow === "scroll") return false;
      const bounds = overflow !== "visible" || parent.matches(".button, .card");
      if (bounds && leaves(parent.getBoundingClientRect())) return true;
      if (style.position === "fixed" && leaves(screenBox)) return true;
    }
    return axis === "X" && leaves(screenBox);
  }

  const screenBox = new DOMRect(0, 0, visualViewport.width * visualViewport.scale, innerHeight);
  const root = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const faults = new Set();
  let measured = 0;

  while (walker.nextNode()) {
    const { parentElement: element, data } = walker.currentNode;
    const range = new Range();
    range.selectNodeContents(walker.currentNode);
    const box = range.getBoundingClientRect();
    const isShown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!data.trim() || !isShown || box.width === 0 || element.closest(EXEMPT)) continue;

    measured++;
    const name = `${element.localName}.${element.classList} "${data.trim().slice(0, 30)}"`;
    if (sizeOf(element) < SMALLEST_PX - 0.05)
      faults.add(`${sizeOf(element).toFixed(1)} px: ${name}`);
    if (isCut(element, box, "X") || isCut(element, box, "Y")) faults.add(`Cut: ${name}`);
  }
  for (const [text, size] of Object.entries(window.paintedText ?? {})) {
    if (size < SMALLEST_PX - 0.05) faults.add(`${size.toFixed(1)} px: canvas "${text}"`);
  }
  return measured === 0 ? ["The screen shows no text at all."] : [...faults];
}

export async function faultsIn(page) {
  await page.evaluate(() => document.fonts.ready);
  return page.evaluate(findFaults);
}

/** Checks the open dialog, or else the page. The test goes on after a fault, to list them all. */
export async function expectLegible(page, screen) {
  expect.soft(await faultsIn(page), screen).toEqual([]);
}
