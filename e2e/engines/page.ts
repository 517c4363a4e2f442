/** A page as a player meets it: things have a role and a name, and the keys and mouse are real. */
import { expect, vi } from "vitest";

const PATIENCE = { timeout: 60_000, interval: 100 };

/** WebDriver's codes for the keys that are not characters. */
export const KEYS = { control: "\uE009", enter: "\uE007", up: "\uE013" };

/** Runs in the page. Gives the first such element that can be used, and where to click it. */
function findInPage(role, pattern) {
  const tags = {
    button: "button",
    heading: "h1, h2, h3",
    img: "img",
    link: "a[href]",
    radio: "input[type=radio]",
    textbox: "input, textarea",
  };
  const root = document.querySelector("dialog[open]") ?? document;
  // The code editor is in a shadow root.
  const shadows = [...root.querySelectorAll("div")].flatMap((each) => each.shadowRoot ?? []);
  const selector = `${tags[role]}, [role=${role}]`;
  for (const element of [root, ...shadows].flatMap((each) => [
    ...each.querySelectorAll(selector),
  ])) {
    const name = element.getAttribute("aria-label") ?? (element.labels?.[0] ?? element).textContent;
    const usable = element.getClientRects().length > 0 && !element.closest(":disabled, [inert]");
    if (!usable || !new RegExp(pattern).test(name.trim())) continue;

    element.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = (
      element.getRootNode().host ?? element
    ).getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
    return { name, value: element.value ?? element.textContent, x, y };
  }
  return null;
}

/** Runs in the page. */
function noteFaults() {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
}

export function pageOf(send) {
  function evaluate(action, ...args) {
    return send("ExecuteScript", { script: `return (${action})(...arguments)`, args });
  }

  // biome-ignore lint/performance/useDomNodeTextContent: only the text that is shown counts.
  const text = () => evaluate(() => document.body.innerText.replace(/\s+/g, " "));

  async function findNow(role, name) {
    const found = await evaluate(findInPage, role, name.source ?? `^${name}$`);
    if (!found) throw new Error(`No ${role} is named ${name}. The page says: ${await text()}`);
    return found;
  }

  const find = (role, name) => vi.waitFor(() => findNow(role, name), PATIENCE);

  /** A dialog that is opening or a board that is being laid out would move from under the click. */
  function findAtRest(role, name) {
    let before = null;
    return vi.waitFor(async () => {
      const earlier = before;
      before = await findNow(role, name);
      expect(before).toEqual(earlier);
      return before;
    }, PATIENCE);
  }

  function keyboard(actions) {
    return send("PerformActions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** Presses at the first point and lets go at the last. */
  function mouse(...points) {
    const [first, ...rest] = points.map(({ x, y }) => ({ type: "pointerMove", x, y }));
    const actions = [
      first,
      { type: "pointerDown", button: 0 },
      ...rest,
      { type: "pointerUp", button: 0 },
    ];
    return send("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  const down = (value) => ({ type: "keyDown", value });
  const up = (value) => ({ type: "keyUp", value });

  return {
    evaluate,
    find,
    text,
    faults: () => evaluate(() => window.faults ?? []),
    expectText: (wanted) => expect.poll(text).toMatch(wanted),
    type: (keys) => keyboard([...keys].flatMap((key) => [down(key), up(key)])),
    control: (key) => keyboard([down(KEYS.control), down(key), up(key), up(KEYS.control)]),
    click: async (role, name) => mouse(await findAtRest(role, name)),

    async drag(role, name, by) {
      const from = await findAtRest(role, name);
      await mouse(from, { x: from.x + by.x, y: from.y + by.y });
    },

    /** Loads the page afresh, even where only the hash differs. */
    async open(url) {
      expect(await this.faults()).toEqual([]);
      await send("Navigate", { url: "about:blank" });
      await send("Navigate", { url });
      await evaluate(noteFaults);
    },

    async inNewWindow(work) {
      const first = await send("GetWindowHandle");
      const { handle } = await send("NewWindow", { type: "window" });
      await send("SwitchToWindow", { handle });
      try {
        await work();
      } finally {
        await send("CloseWindow");
        await send("SwitchToWindow", { handle: first });
      }
    },
  };
}
